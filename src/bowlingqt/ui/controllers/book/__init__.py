"""The controllers of saving, backups and restoring."""
