"""The finished thing and its layers, drawn from the shapes that go to the laser."""

import math
from collections.abc import Iterator, Mapping

import shapely

from andon_cad import shapes
from andon_cad.electronics import catalogue
from andon_cad.electronics.design import THICKNESS
from andon_cad.pictures.svg import INK, area, document, element, label, line
from andon_cad.products import Product
from andon_cad.shapes import XY, Shape
from andon_cad.wood import bodies, engraving
from andon_cad.wood.layers import layers, window
from andon_cad.wood.lettering import text
from andon_cad.wood.stock import MARBLE_CENTRE, Span, Stock
from andon_hw import font, layout

_WOOD, _BIRCH, _UNLIT, _BURNT = "#c08a52", "#e6cfa3", "#a89f90", "#41240f"
_GREEN, _BLUE, _AMBER = "#2fe58a", "#3db8ff", "#ffc23d"

# A moment of a game: A has rolled 3 and 5, and lifted the marble from A6.
_MARBLES = ("A1", "A2", "A4", "A16", "A20", "B2", "B3", "B7", "B14", "B17", "B22")
_LIT = {
    "A9": _GREEN, "A11": _GREEN, "A14": _BLUE, "turn.A": "#fff6dd",
    **dict.fromkeys(("score.A1", "score.A2", "score.A3", "score.B1", "score.B2"), _AMBER),
    **dict.fromkeys(("die1.ne", "die1.c", "die1.sw"), "#fff6dd"),
    **dict.fromkeys(("die2.nw", "die2.ne", "die2.c", "die2.sw", "die2.se"), "#fff6dd"),
}  # fmt: skip
_WORDS = "A plays 3, 5"

_DEFINITIONS = """<defs>
<filter id="grain" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
<feTurbulence type="fractalNoise" baseFrequency="0.005 0.16" numOctaves="4" seed="7"/>
<feColorMatrix values="0 0 0 0 .33 0 0 0 0 .16 0 0 0 0 .05 .95 0 0 0 -.28"/>
<feComposite in2="SourceGraphic" operator="atop"/></filter>
<filter id="glow" x="-2" y="-2" width="5" height="5"><feGaussianBlur stdDeviation="2.4"/></filter>
<filter id="shade" x="-.2" y="-.2" width="1.4" height="1.4">
<feGaussianBlur stdDeviation="7"/></filter>
<radialGradient id="marble" cx=".36" cy=".3" r=".75"><stop stop-color="#fff"/>
<stop offset=".22" stop-color="#a9dde6"/><stop offset="1" stop-color="#1c5566"/></radialGradient>
</defs>"""


class _Camera:
    """A parallel view from the near left. A prism is its outline, drawn again at rising heights."""

    def __init__(self, turn: float, tilt: float) -> None:
        self._cos, self._sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        self._squash, self._rise = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
        self._prisms = 0

    def point(self, x: float, y: float, z: float) -> XY:
        down = (y * self._cos - x * self._sin) * self._squash
        return x * self._cos + y * self._sin, down - z * self._rise

    def level(self, z: float, *items: str) -> str:
        numbers = (*self.point(1, 0, 0), *self.point(0, 1, 0), *self.point(0, 0, z))
        return element("g", *items, transform=f"matrix({' '.join(f'{n:.4f}' for n in numbers)})")

    def prism(self, shape: Shape, span: Span, top: str, side: str, grain: bool = False) -> str:
        self._prisms += 1
        name, (low, high) = f"p{self._prisms}", span
        steps = math.ceil((high - low) / 0.5)

        def copy(z: float, colour: str, **more: object) -> str:
            return self.level(z, element("use", href=f"#{name}", fill=colour, **more))

        return "".join((
            element("defs", area(shape, id=name)),
            *(copy(low + (high - low) * step / steps, side) for step in range(steps)),
            copy(high, top, filter="url(#grain)") if grain else copy(high, top),
        ))  # fmt: skip

    def frame(self, product: Product, span: Span) -> shapes.Box:
        corners = [
            self.point(x, y, z)
            for x in (0, product.width)
            for y in (0, product.depth)
            for z in span
        ]
        left, top, right, bottom = shapely.MultiPoint(corners).bounds
        return round(left - 12), round(top - 14), round(right + 12), round(bottom + 14)


def finished(product: Product, stock: Stock) -> bytes:
    camera, cut, spans = _Camera(12, 56), layers(product, stock), stock.spans
    floor = spans["base"][0]
    items = [
        _DEFINITIONS,
        camera.level(floor - 5, area(product.outline, opacity=0.45, filter="url(#shade)")),
    ]
    for name in reversed(spans):
        items += _layer(camera, product, name, cut[name], spans[name], _LIT)
    items += _on_top(camera, product, stock, 0)
    view = camera.frame(product, (floor - 5, spans["face"][1]))
    return document(f"The Andon {product.name}", view, items)


def exploded(product: Product, stock: Stock) -> bytes:
    camera, cut, spans = _Camera(20, 21), layers(product, stock), stock.spans
    walls = [name for name in spans if name.startswith("wall")]
    step = product.depth * 0.3
    lifts = {"base": 0.0} | {name: step + 7 * n for n, name in enumerate(reversed(walls))}
    lifts |= {
        "boards": 2.1 * step,
        "spacer": 3.1 * step,
        "diffuser": 4.1 * step,
        "face": 5.1 * step,
    }
    view = camera.frame(product, (spans["base"][0], lifts["face"] + 20))
    notes = {
        "face": (f"Face, {stock.face:g} mm hardwood ply", "with the knob and the buttons' caps"),
        "diffuser": (
            f"Diffuser, {stock.diffuser:g} mm opal acrylic",
            "seats the marbles, hides the nuts",
        ),
        "spacer": (f"Spacer, {stock.spacer:g} mm ply", "a cell for each light"),
        "boards": ("Circuit boards", "with the readers and the display"),
        walls[0]: (f"Walls, {stock.wall:g} mm ply", f"{len(walls)} courses of bars"),
        "base": (f"Base, {stock.base:g} mm ply", "screwed on from below"),
    }
    items = [_DEFINITIONS]
    for name, lift in lifts.items():
        low, high = spans.get(name, (-THICKNESS, 0))
        if name == "boards":
            items += _electronics(camera, product, stock, lift)
        else:
            items += _layer(camera, product, name, cut[name], (low + lift, high + lift), {})
        if name in notes:
            x, y = camera.point(product.width, product.depth * 0.8, high + lift)
            items.append(line((x + 4, y), (view[2] + 4, y), stroke=INK, stroke_width=0.5))
            items.append(label(notes[name][0], view[2] + 9, y + 1, 12, font_weight="bold"))
            items.append(label(notes[name][1], view[2] + 9, y + 16, 11))
    items += _on_top(camera, product, stock, lifts["face"])
    return document("The layers of the Andon board", (*view[:2], view[2] + 225, view[3]), items)


def _layer(
    camera: _Camera, product: Product, name: str, shape: Shape, span: Span, lit: Mapping[str, str]
) -> Iterator[str]:
    if name == "face":
        yield camera.prism(shape, span, _WOOD, "#5a3517", grain=True)
        yield camera.level(
            span[1], area(engraving.face(product) & shape, fill=_BURNT, opacity=0.86)
        )
        panes = (area(window(spot), fill=lit.get(spot.name, _UNLIT)) for spot in product.windows)
        yield camera.level(span[1], *panes, "")
        yield camera.level(span[1], *_light(product, lit, opacity=0.75, filter="url(#glow)"), "")
    elif name == "diffuser":
        if lit:
            floors = (shapes.hollow(hollow, layout.HOLLOW_SIZE) for hollow in product.hollows)
            yield camera.level(span[0], area(shapes.union(floors).buffer(4), fill="#8f887c"))
        yield camera.prism(shape, span, "#c9c1b2" if lit else "#e9f1f6", "#b4bcc2")
        yield camera.level(span[1], *_light(product, lit), "")
        if lit and product.display:
            yield camera.level(span[1], *_screen(product.display))
    else:
        side = "#6b4522" if name[-1] in "13579" else "#7d5429"
        yield camera.prism(shape, span, _BIRCH, side)


def _light(product: Product, lit: Mapping[str, str], **look: object) -> Iterator[str]:
    openings = {
        hollow.name: shapes.hollow(hollow, layout.HOLLOW_SIZE) for hollow in product.hollows
    }
    for name, shape in (openings | {spot.name: window(spot) for spot in product.windows}).items():
        if name in lit:
            yield area(shape if look else shape.buffer(2.4), fill=lit[name], **look)


def _screen(display: layout.Panel) -> Iterator[str]:
    columns = b"".join(
        bytes(font.SPACE_WIDTH) if letter == " " else font.GLYPHS[letter] + bytes(font.LETTER_GAP)
        for letter in _WORDS
    )
    dot = 2 * display.width / 128
    left = display.x - dot * len(columns) / 2
    yield area(shapes.panel(display, 9), fill="#07090c")
    dots = (
        shapes.rectangle(left + dot * x, display.y + dot * (y - 6), dot + 0.02, dot + 0.02)
        for x, column in enumerate(columns)
        for y in range(8)
        if column >> y & 1
    )
    yield area(shapes.union(dots), fill="#e4f4ff")


def _electronics(camera: _Camera, product: Product, stock: Stock, lift: float) -> Iterator[str]:
    fittings = bodies.fittings(product, stock)
    for board in product.boards:
        yield camera.prism(board.outline, (lift - THICKNESS, lift), "#ffffff", "#6f8a6a")
        front = [part for part in board.parts if not part.at.back]
        lights = shapes.union(p.at.box(p.kind.body) for p in front if p.kind is catalogue.LIGHT)
        rest = shapes.union(p.at.box(p.kind.body) for p in front if p.kind is not catalogue.LIGHT)
        yield camera.prism(rest, (lift, lift + 1.2), "#2b2b30", "#111111")
        yield camera.prism(lights, (lift, lift + 1.6), "#ffe9a8", "#b8ab85")
    for body in fittings:
        if body.material == "module" and body.shape.area > 1000:
            colour = "#10141c" if body.name == "display" else "#2360b8"
            top = lift + body.span[1]
            yield camera.prism(body.shape, (top - THICKNESS, top), colour, "#16305c")


def _on_top(camera: _Camera, product: Product, stock: Stock, lift: float) -> Iterator[str]:
    surface = stock.spans["face"][1]
    heights = {
        body.shape.wkb: body.span[1]
        for body in bodies.fittings(product, stock)
        if body.material == "cap"
    }
    for spot in (*product.buttons, product.knob):
        cap, size = bodies.cap(spot), layout.CAP_SIZES[spot.name]
        top = heights[cap.wkb] + lift
        yield camera.prism(cap, (surface + lift, top), "#d9a96f", "#5a3517")
        yield camera.level(top, area(text(spot.sign, spot.x, spot.y, size * 0.33), fill=_BURNT))
    for hollow in product.hollows:
        if hollow.name in _MARBLES:
            x, y = camera.point(hollow.x, hollow.y, MARBLE_CENTRE + lift)
            yield element("circle", cx=x, cy=y, r=layout.MARBLE_DIAMETER / 2, fill="url(#marble)")
