"""Turns the layout in `andon_hw` into the files that a maker orders from: `make hw`."""
