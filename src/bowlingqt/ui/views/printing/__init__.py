"""The widgets of printing."""
