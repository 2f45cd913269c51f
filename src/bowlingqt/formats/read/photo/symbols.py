"""What a cell can hold, and how it is cut out. The cell model is trained to these."""

NOTHING = "_"
OTHER = "?"
"""A letter, a picture, or whatever hides the cell."""
RINGED = "①②③④⑤⑥⑦⑧"
PLAIN = NOTHING + "0123456789X/-F" + OTHER
SYMBOLS = PLAIN + RINGED

CROP_HEIGHT = 32
CROP_WIDTH = 80
TEXT_HEIGHT = 18
CELL_WIDTH = 64
"""A crop shows what lies round its cell, which tells a grid line from a 1."""
