"""The widgets of the score sheet."""
