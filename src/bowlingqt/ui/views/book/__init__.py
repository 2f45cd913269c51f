"""The widgets of saving, backups and restoring."""
