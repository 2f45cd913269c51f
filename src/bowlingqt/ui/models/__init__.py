"""Qt models over the domain and the book."""
