"""The laser-cut layers, and what must fit between them."""
