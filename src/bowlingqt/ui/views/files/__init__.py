"""The widgets of opening, importing and exporting files."""
