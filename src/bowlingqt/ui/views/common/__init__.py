"""Widgets, colours and strokes that every page uses."""
