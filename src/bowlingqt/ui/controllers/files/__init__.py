"""The controllers of opening, importing and exporting files."""
