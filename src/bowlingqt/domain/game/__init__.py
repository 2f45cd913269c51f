"""One game: its rules, pins, balls, frames, score and marks."""
