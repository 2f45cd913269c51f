"""A league's standings, schedule and export, and its changes in words."""
