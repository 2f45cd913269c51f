"""Bowling itself: frozen values and pure functions. Frames, balls and lines count from 0."""
