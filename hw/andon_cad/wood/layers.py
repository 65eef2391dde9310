"""The finished shape of each sheet, before any allowance for the kerf."""

import itertools
from collections.abc import Iterable, Iterator
from functools import cache

import shapely

from andon_cad import shapes
from andon_cad.electronics import catalogue
from andon_cad.electronics.boards import DISPLAY_BAY
from andon_cad.electronics.design import Part
from andon_cad.products import WALL, Product
from andon_cad.shapes import Shape, disc, union
from andon_cad.wood import bodies
from andon_cad.wood.bodies import SCREW, Body
from andon_cad.wood.stock import Stock
from andon_hw import layout

_ROOM = {
    "chip": 0.5,
    "part": 0.5,
    "module": 1.0,
    "plug": 1.5,
    "cap": 0.4,
}  # left round each kind of body
_THINNEST_WEB = 1.6
_PILOT = 2.0  # for the base's screws, and for the pegs that line up the walls
_CLOSE_LIGHTS = 10.5


@cache
def layers(product: Product, stock: Stock) -> dict[str, Shape]:
    """By the names of `Stock.spans`."""
    fittings = bodies.fittings(product, stock)
    pilots = union(disc(x, y, _PILOT) for x, y in product.case_screws)
    frame = union((product.outline - product.outline.buffer(-WALL), *product.ribs))
    blanks = {
        "diffuser": product.outline - union(_diffuser_holes(product, stock)),
        "spacer": product.outline - union(_spacer_holes(product)) - pilots,
        "base": product.outline - union(_base_holes(product)),
    }
    cut = {"face": product.outline - union(_face_holes(product))}
    for name, span in stock.spans.items():
        if name != "face":
            blank = blanks.get(name, frame - pilots)
            cut[name] = blank - _pockets(body for body in fittings if body.reaches(span))
    cut["spacer"] = _without_slivers(cut["spacer"])
    return cut


def stack(product: Product, stock: Stock) -> list[Body]:
    """The sheets, and all that lies among them."""
    cut = layers(product, stock)
    sheets = [Body(name, "sheet", cut[name], span) for name, span in stock.spans.items()]
    return sheets + bodies.fittings(product, stock)


def window(light: layout.Spot) -> Shape:
    large = light in layout.TURN or light is layout.SCORE[-1]
    return disc(light.x, light.y, 8 if large else 6.5 if light in layout.SLOT_LIGHTS else 5)


def _pockets(inside: Iterable[Body]) -> Shape:
    return union(
        body.shape.buffer(_ROOM[body.material], join_style="mitre")
        for body in inside
        if body.material in _ROOM
    )


def _without_slivers(sheet: Shape) -> Shape:
    radius = _THINNEST_WEB / 2
    sturdy = sheet.buffer(-radius, join_style="mitre").buffer(radius + 0.01, join_style="mitre")
    return max(shapes.polygons(sheet & sturdy), key=lambda piece: piece.area)


def _face_holes(product: Product) -> Iterator[Shape]:
    yield from (shapes.hollow(hollow, layout.HOLLOW_SIZE) for hollow in product.hollows)
    yield from map(window, product.windows)
    yield from (bodies.cap(spot).buffer(_ROOM["cap"]) for spot in product.buttons)
    yield bodies.cap(product.knob).buffer(-1.6)
    if product.display:
        yield shapes.panel(product.display, 1.5, 1)


def _diffuser_holes(product: Product, stock: Stock) -> Iterator[Shape]:
    yield from (disc(hollow.x, hollow.y, stock.seat_diameter) for hollow in product.hollows)
    yield from (bodies.nut(x, y, 5.65) for board in product.boards for x, y in board.screws)
    if product.display:
        yield DISPLAY_BAY
    # A slit of air turns back light that would creep along the sheet to the next window.
    for one, other in itertools.combinations(product.windows, 2):
        across, down = abs(one.x - other.x), abs(one.y - other.y)
        if across + down < _CLOSE_LIGHTS:
            size = (0.6, 7.0) if across else (7.0, 0.6)
            yield shapes.rectangle((one.x + other.x) / 2, (one.y + other.y) / 2, *size)


def _spacer_holes(product: Product) -> Iterator[Shape]:
    # A white cell under each hollow spreads its light round the ring.
    yield from (shapes.hollow(hollow, layout.HOLLOW_SIZE + 1) for hollow in product.hollows)
    yield from (disc(x, y, SCREW + 0.2) for board in product.boards for x, y in board.screws)
    if product.display:
        yield DISPLAY_BAY


def _base_holes(product: Product) -> Iterator[Shape]:
    def fitted(kind: catalogue.Kind) -> Part:
        return next(part for part in product.boards[0].parts if part.kind is kind)

    yield from (disc(x, y, SCREW + 0.3) for x, y in product.case_screws)
    yield disc(*fitted(catalogue.PICO).at.point(-2, -13), 11)  # to reach BOOTSEL
    buzzer = fitted(catalogue.BUZZER).at
    ring = shapely.get_coordinates(bodies.nut(buzzer.x, buzzer.y, 8))[:6].tolist()
    yield from (disc(x, y, 2.5) for x, y in [(buzzer.x, buzzer.y), *ring])
