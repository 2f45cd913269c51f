"""All that the window puts into words, in the user's language."""
