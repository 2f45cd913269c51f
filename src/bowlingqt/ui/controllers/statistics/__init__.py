"""The controllers of Statistics."""
