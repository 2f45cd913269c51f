"""What scripts/train_cells.py trains on."""
