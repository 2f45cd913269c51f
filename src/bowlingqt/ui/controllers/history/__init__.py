"""The controllers of History."""
