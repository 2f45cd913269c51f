"""The widgets of Statistics."""
