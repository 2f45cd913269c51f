"""The controllers of printing."""
