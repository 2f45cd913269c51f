"""The review of photos."""
