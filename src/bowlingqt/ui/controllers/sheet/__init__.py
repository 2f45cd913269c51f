"""The controllers of the score sheet."""
