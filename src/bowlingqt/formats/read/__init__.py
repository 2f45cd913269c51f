"""Lenient readers, which give games together with their problems."""
