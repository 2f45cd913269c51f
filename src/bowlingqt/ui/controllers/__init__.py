"""What joins keys, menus and the book to the models."""
