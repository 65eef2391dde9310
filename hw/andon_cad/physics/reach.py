"""How far players must reach to lay a card."""

import math

from andon_hw import layout

TABLES = {4: 900.0, 7: 1350.0}  # the diameter of a round table that gives each seat 600 mm or more


def reaches(seats: int) -> list[float]:
    """For each seat, from the table's edge to the middle of the furthest slot.

    The board lies in the middle, and the first seat faces its near edge.
    """
    radius = TABLES[seats] / 2
    angles = (math.tau * seat / seats for seat in range(seats))
    edges = [
        (layout.WIDTH / 2 + radius * math.sin(a), layout.DEPTH / 2 + radius * math.cos(a))
        for a in angles
    ]
    return [max(math.dist(edge, (slot.x, slot.y)) for slot in layout.SLOTS) for edge in edges]
