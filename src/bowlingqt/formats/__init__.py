"""Games as files and text: lenient readers, and writers."""
