"""Flat shapes in the layout's frame: millimetres, with y toward player A."""

from collections.abc import Iterable
from itertools import pairwise

import shapely
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from andon_hw import layout

Shape = BaseGeometry
XY = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


def disc(x: float, y: float, diameter: float) -> Shape:
    return Point(x, y).buffer(diameter / 2, quad_segs=16 if diameter > 6 else 8)


def rectangle(x: float, y: float, width: float, depth: float, radius: float = 0) -> Shape:
    across, down = width / 2 - radius, depth / 2 - radius
    core = shapely.box(x - across, y - down, x + across, y + down)
    return core.buffer(radius, quad_segs=12) if radius else core


def panel(place: layout.Panel, margin: float = 0, radius: float = 0) -> Shape:
    return rectangle(place.x, place.y, place.width + 2 * margin, place.depth + 2 * margin, radius)


def hollow(place: layout.Hollow, size: float) -> Shape:
    if place.shape == "round":
        return disc(place.x, place.y, size)
    return rectangle(place.x, place.y, size, size, size * 0.17)


def union(shapes: Iterable[Shape]) -> Shape:
    return shapely.union_all(list(shapes))


def polygons(shape: Shape) -> list[Polygon]:
    """Its separate pieces, in an order that depends on their places alone."""
    parts = shapely.get_parts(shapely.normalize(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def rings(shape: Shape) -> list[list[XY]]:
    """Its contours to a hundredth, each piece's holes before its edge, as a laser must cut them."""
    return [
        [(round(x, 2) + 0.0, round(y, 2) + 0.0) for x, y in ring.coords[:-1]]
        for piece in polygons(shape.simplify(0.012))
        for ring in (*piece.interiors, piece.exterior)
    ]


def path(shape: Shape) -> str:
    """As SVG path data, to be filled by the even-odd rule."""
    return path_of(rings(shape))


def path_of(contours: Iterable[list[XY]]) -> str:
    def steps(ring: list[XY]) -> str:
        moves = ((round(b[0] - a[0], 2), round(b[1] - a[1], 2)) for a, b in pairwise(ring))
        return " ".join(f"{across:g} {down:g}" for across, down in moves).replace(" -", "-")

    return "".join(f"M{ring[0][0]:g} {ring[0][1]:g}l{steps(ring)}z" for ring in contours)
