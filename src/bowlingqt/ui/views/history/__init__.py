"""The widgets of History."""
