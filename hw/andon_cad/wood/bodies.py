"""All that is not a sheet, as upright prisms: boards, parts, plugs, screws, caps and marbles."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import shapely

from andon_cad import shapes
from andon_cad.electronics import catalogue
from andon_cad.electronics.design import THICKNESS, Board, Part
from andon_cad.products import Product
from andon_cad.shapes import Shape
from andon_cad.wood.stock import MARBLE_CENTRE, Span, Stock
from andon_hw import layout

Material = Literal["sheet", "board", "chip", "part", "module", "plug", "brass", "cap", "marble"]

SCREW = 3.0
PLUNGER_SHOULDER = 5.5  # where a button's cap sits
_CAP_TRAVEL = 0.7
_METAL = ("board", "chip", "part", "module", "plug", "brass")
_ANTENNA = 38.0
_LEADS = 1.8  # as they are clipped
_MARBLE_SLICES = 28
# The moulded grip of each USB plug: width, thickness, and its middle's depth below the board.
_PLUGS = {catalogue.INLET: (13.0, 7.0, 1.6), catalogue.PICO: (12.0, 8.0, 13.4)}


@dataclass(frozen=True)
class Body:
    name: str  # bodies of one name are one thing, and may overlap
    material: Material
    shape: Shape
    span: Span

    def reaches(self, span: Span) -> bool:
        return min(self.span[1], span[1]) - max(self.span[0], span[0]) > 1e-6


def collisions(bodies: Sequence[Body]) -> list[tuple[str, str]]:
    tree = shapely.STRtree([body.shape for body in bodies])
    pairs = ((bodies[a], bodies[b]) for a, b in tree.query(tree.geometries).T if a < b)
    return sorted({
        (a.name, b.name)
        for a, b in pairs
        if a.name != b.name and a.reaches(b.span) and a.shape.intersection(b.shape).area > 0.05
    })  # fmt: skip


def metal_to_antennas(product: Product, bodies: Sequence[Body]) -> float:
    """The least distance, seen from above, from a reader's coil to metal that is not its own."""
    return min(
        shapes.rectangle(slot.x, slot.y, _ANTENNA, _ANTENNA).distance(body.shape)
        for slot in product.slots
        for body in bodies
        if body.material in _METAL and body.name != f"reader {slot.name}"
    )


def metal_to_sensors(product: Product, bodies: Sequence[Body]) -> float:
    """The same from a sensor, to all but its board and the small parts soldered on the front."""
    sensors = shapely.MultiPoint([(hollow.x, hollow.y) for hollow in product.hollows])
    return min(
        sensors.distance(body.shape)
        for body in bodies
        if body.material in _METAL and body.material not in ("board", "chip")
    )


def nut(x: float, y: float, across_flats: float = 5.5) -> Shape:
    radius = across_flats / math.sqrt(3)
    turns = (step * math.pi / 3 for step in range(6))
    return shapely.Polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in turns])


def fittings(product: Product, stock: Stock) -> list[Body]:
    found = [body for board in product.boards for body in _board(board, stock)]
    found += [body for slot in product.slots for body in _reader(slot, stock)]
    found += [body for hollow in product.hollows for body in _marble(hollow)]
    under_face, over_face = stock.spans["face"]
    if product.display:
        module = shapes.rectangle(product.display.x, product.display.y, 72, 43)
        found.append(Body("display", "module", module, (under_face - 9, under_face)))
    for spot in product.buttons:
        span = (PLUNGER_SHOULDER - _CAP_TRAVEL, PLUNGER_SHOULDER + 2 * stock.face)
        found.append(Body(f"{spot.name} cap", "cap", cap(spot), span))
    knob = (over_face + 1 - _CAP_TRAVEL, over_face + 1 + 5 * stock.face)
    found.append(Body("knob", "cap", cap(product.knob), knob))
    floor = stock.spans["base"][0]
    for x, y in product.case_screws:  # by its core, since the thread bites into the wall
        found.append(
            Body(f"screw {x:g}, {y:g}", "brass", shapes.disc(x, y, 1.9), (floor, floor + 12))
        )
    return found


def cap(spot: layout.Spot) -> Shape:
    return shapes.disc(spot.x, spot.y, layout.CAP_SIZES[spot.name])


def _board(board: Board, stock: Stock) -> Iterator[Body]:
    holes = shapes.union(shapes.disc(x, y, SCREW + 0.2) for x, y in board.screws)
    yield Body(board.title, "board", board.outline - holes, (-THICKNESS, 0))
    for part in board.parts:
        yield from _part(f"{board.name} {part.reference}", part)
    floor = stock.spans["diffuser"][0]
    for x, y in board.screws:
        name = f"screw {x:g}, {y:g}"
        yield Body(name, "brass", shapes.disc(x, y, 6), (-THICKNESS - 2.4, -THICKNESS))
        yield Body(name, "brass", shapes.disc(x, y, SCREW), (-THICKNESS, 6 - THICKNESS))
        yield Body(name, "brass", nut(x, y), (floor, floor + 2.4))


def _part(name: str, part: Part) -> Iterator[Body]:
    kind, at = part.kind, part.at

    def span(height: float, back: bool) -> Span:
        return (-THICKNESS - height, -THICKNESS) if back else (0, height)

    yield Body(
        name, "part" if kind.leads else "chip", at.box(kind.body), span(kind.height, at.back)
    )
    if kind.leads:
        yield Body(name, "part", at.box(kind.leads), span(_LEADS, not at.back))
    if kind in _PLUGS:
        width, thickness, depth = _PLUGS[kind]
        mouth, middle = at.box(kind.body).bounds[0], -THICKNESS - depth
        grip = shapely.box(mouth - 24, at.y - width / 2, mouth, at.y + width / 2)
        yield Body(
            f"plug in {name}", "plug", grip, (middle - thickness / 2, middle + thickness / 2)
        )


def _reader(slot: layout.Panel, stock: Stock) -> Iterator[Body]:
    """Stuck under the diffuser by its flat side, with its header toward the far edge."""
    name, top, end = f"reader {slot.name}", stock.spans["diffuser"][0], slot.y - 40
    yield Body(name, "module", shapes.rectangle(slot.x, end + 30, 40, 60), (top - 6, top))
    yield Body(name, "module", shapes.rectangle(slot.x, end + 2, 22, 4), (top, top + _LEADS))
    yield Body(name, "plug", shapes.rectangle(slot.x, end - 8.5, 20.4, 17), (top - 4.3, top - 1.6))


def _marble(hollow: layout.Hollow) -> Iterator[Body]:
    """Its lower half, in slices that lie just inside the sphere."""
    radius = layout.MARBLE_DIAMETER / 2
    for step in range(_MARBLE_SLICES):
        below = radius * math.cos(math.pi / 2 * (step + 0.5) / _MARBLE_SLICES)
        outline = shapes.disc(hollow.x, hollow.y, 2 * math.sqrt(radius**2 - below**2))
        yield Body(
            f"marble {hollow.name}", "marble", outline, (MARBLE_CENTRE - below, MARBLE_CENTRE)
        )
