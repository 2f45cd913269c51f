"""What the program keeps on disk: the book and its backups."""
