"""What the laser burns into the face and the base without cutting through."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

import shapely
from shapely import LineString, affinity

from andon_cad import shapes
from andon_cad.electronics.design import REVISION
from andon_cad.products import Product
from andon_cad.shapes import Shape, disc, rectangle
from andon_cad.wood.lettering import text
from andon_hw import layout

_LINE = 0.45
_LANE_WIDTH = 24.5
_ARCH_BULGE = 36.0
_MIDLINE = layout.SCORE[0].y


@cache
def face(product: Product) -> Shape:
    marks = [*_hollow_names(product.hollows), *_dial(product.knob)]
    for slot in product.slots:
        marks += _slot(slot)
    if product.display is None:
        marks += [text("ANDON", 166, 19, 8), text("trial piece", 166, 28, 5), _lantern(40, 116)]
    else:
        for arch in layout.ARCHES:
            marks += _lane(arch)
        marks += [*_score_bar(), *_console(), *_village(), *_tracks()]
        for x in (22, layout.SAMSARA_WIDTH - 22):
            y = layout.SLOTS[0].y
            marks.append(_lantern(x, y - 27))
            marks += [text(letter, x, y + 10 * n - 4, 9) for n, letter in enumerate("ANDON")]
    return shapes.union(marks)


def base(product: Product) -> Shape:
    """As seen from below."""
    x, y = product.width * 0.38, product.depth / 2
    lines = [
        (f"Andon, revision {REVISION}", 7),
        ("The marbles hold magnets.", 5),
        ("Swallowed magnets can kill.", 5),
        ("Keep from small children and pets.", 5),
        ("5 V only", 5),
    ]
    if product.display:
        lines += [
            ("Samsara: Thomas Weber, Gerhards Spiel und Design", 4),
            ("Samurai Spirit: Antoine Bauza, Funforge", 4),
        ]
    return shapes.union(
        text(words, x, y + 10 * row - 25, size) for row, (words, size) in enumerate(lines)
    )


def _edge(shape: Shape, width: float = _LINE) -> Shape:
    return shape - shape.buffer(-width, quad_segs=6)


def _chevron(x: float, y: float, angle: float, size: float) -> Shape:
    stroke = LineString(((-size / 2, -size), (size / 2, 0), (-size / 2, size)))
    mark = stroke.buffer(size / 5, cap_style="flat", join_style="mitre")
    return affinity.translate(affinity.rotate(mark, angle, origin=(0, 0)), x, y)


def _hollow_names(hollows: Iterable[layout.Hollow]) -> Iterator[Shape]:
    """Clear of the other lane, and turned toward the player on that side."""
    rows = sorted({hollow.y for hollow in layout.HOLLOWS})
    for hollow in hollows:
        side = 1 if rows.index(hollow.y) % 2 else -1
        angle = 180 if hollow.y < _MIDLINE else 0
        if hollow.name.startswith("T"):
            yield text(f"target {hollow.name[1]}", hollow.x, hollow.y + 18.5 * side, 5, angle)
        else:
            yield text(hollow.name, hollow.x, hollow.y + 16.5 * side, 4.2, angle)


def _lane(arch: tuple[str, str]) -> Iterator[Shape]:
    """An outlined band from the first hollow to the target, burnt dark over its arch."""
    hollows = [hollow for hollow in layout.HOLLOWS if arch[0][0] in hollow.name]
    start, end = (hollow for hollow in hollows if hollow.name in arch)
    target, side, rise = hollows[-1], math.copysign(1, end.y - start.y), abs(end.y - start.y) / 2

    def on_arch(angle: float) -> shapes.XY:
        x = start.x + side * _ARCH_BULGE * math.cos(angle)
        return x, (start.y + end.y) / 2 + side * rise * math.sin(angle)

    curve = [on_arch(math.pi * (step / 48 - 0.5)) for step in range(49)]
    band = LineString([(hollows[0].x, hollows[0].y), *curve, (target.x, target.y)])
    crown = shapes.hollow(target, _LANE_WIDTH + 1.5)
    yield _edge(band.buffer(_LANE_WIDTH / 2) | shapes.hollow(hollows[0], _LANE_WIDTH)) - crown
    yield _edge(crown, 2.2)

    dark: Shape = LineString(curve).buffer(_LANE_WIDTH / 2 - 1.6, cap_style="flat")
    dark -= shapes.union(shapes.hollow(hollow, _LANE_WIDTH) for hollow in (start, end))
    for angle in (-0.8, -0.4, 0, 0.4, 0.8):
        heading = math.atan2(side * rise * math.cos(angle), -side * _ARCH_BULGE * math.sin(angle))
        dark -= _chevron(*on_arch(angle), math.degrees(heading), 4.4)
    yield dark.buffer(-0.8).buffer(0.8, quad_segs=4)
    for here, there in pairwise(hollows[:-1]):
        if here.y == there.y:
            yield _chevron((here.x + there.x) / 2, here.y, 0 if there.x > here.x else 180, 1.9)


def _score_bar() -> Iterator[Shape]:
    six = layout.SCORE[-1]
    length = 2 * max(spot.x - six.x for spot in layout.SCORE) + 14
    yield rectangle(six.x, six.y, length, 12, 5.99) - disc(six.x, six.y, 17)
    yield _edge(disc(six.x, six.y, 14), 1.6)
    for spot in layout.SCORE:
        reach, size = (11.5, 6.4) if spot is six else (10.5, 5)
        yield text(spot.sign, spot.x, spot.y + reach, size)
        yield text(spot.sign, spot.x, spot.y - reach, size, 180)
    for side in (-1, 1):  # or it would be a nine from the other seat
        yield rectangle(six.x, six.y + side * 15.2, 4, _LINE)
    for spot in layout.TURN:
        outward = math.copysign(1, spot.x - six.x)
        angle = 0 if outward > 0 else 180
        yield _edge(disc(spot.x, spot.y, 13), 1.2)
        yield text(spot.sign, spot.x + 15 * outward, spot.y, 12, angle)
        yield text("turn", spot.x, spot.y + 11 * outward, 4.4, angle)


def _dial(knob: layout.Spot) -> Iterator[Shape]:
    radius = layout.CAP_SIZES[knob.name] / 2 + 3
    for click in range(24):
        angle = math.tau * click / 24
        yield disc(knob.x + radius * math.cos(angle), knob.y + radius * math.sin(angle), 1)


def _console() -> Iterator[Shape]:
    width, fault = layout.SAMSARA_WIDTH, layout.FAULT_LIGHT
    yield _edge(rectangle(width / 2, layout.DISPLAY.y, width - 36, 52, 9))
    yield from (shapes.panel(die, radius=5.5) for die in layout.DICE)
    yield shapes.panel(layout.DISPLAY, 5.5, 3)
    yield text(fault.sign, fault.x, fault.y + 7, 4)
    for spot in layout.BUTTONS:
        yield _edge(disc(spot.x, spot.y, layout.CAP_SIZES[spot.name] + 6), 0.9)
    yield from (_edge(disc(spot.x, spot.y, 11), 1) for spot in layout.SLOT_LIGHTS)
    for spot, slot in zip(layout.SLOT_LIGHTS, layout.SLOTS, strict=True):
        yield shapely.box(
            spot.x - _LINE / 2, spot.y + 5.2, spot.x + _LINE / 2, slot.y - slot.depth / 2
        )


def _slot(slot: layout.Panel) -> Iterator[Shape]:
    yield _edge(shapes.panel(slot, radius=5), 1.6)
    yield _edge(shapes.panel(slot, -4, 2))
    yield _edge(disc(slot.x, slot.y, 25))  # where the sticker should lie
    yield text(slot.name, slot.x, slot.y + 28, 9)
    yield text(slot.name, slot.x, slot.y - 28, 9, 180)


def _around(spots: Iterable[layout.Spot], across: float, down: float, radius: float) -> Shape:
    left, top, right, bottom = shapely.MultiPoint([(spot.x, spot.y) for spot in spots]).bounds
    width, depth = right - left + 2 * across, bottom - top + 2 * down
    return rectangle((left + right) / 2, (top + bottom) / 2, width, depth, radius)


def _village() -> Iterator[Shape]:
    for kind, word in (("barricade", "barricades"), ("farm", "farms"), ("family", "families")):
        bar = _around((s for s in layout.VILLAGE if s.name.startswith(f"{kind}.")), 7, 5.5, 5.49)
        yield bar
        yield text(word, bar.centroid.x, bar.centroid.y - 9.5, 5.2)


def _tracks() -> Iterator[Shape]:
    for seat, track in enumerate(layout.TRACKS, 1):
        frame = _around(track, 9, 11, 5)
        middle = frame.centroid.y
        yield _edge(frame)
        yield _around((spot for spot in track if spot.y > middle), 5, 4, 3.99)
        yield text(str(seat), frame.bounds[2] + 11, middle, 11)
        for spot in track:
            yield text(spot.sign, spot.x, spot.y + (7.2 if spot.y > middle else -6.4), 4)


def _lantern(x: float, y: float) -> Shape:
    """An andon: a paper lamp in a wooden frame."""
    bars = [rectangle(x + side * 7, y + 1, 1.6, 28) for side in (-1, 1)]
    bars += [rectangle(x, y + rise, 19, 1.6) for rise in (-10, 9)]
    bars += [rectangle(x, y + rise, 14, 0.5) for rise in (-3.7, 2.7)]
    bars += [rectangle(x + side * 2.2, y - 0.5, 0.5, 19) for side in (-1, 1)]
    handle = _edge(disc(x, y - 10, 11), 1) & shapely.box(x - 6, y - 16, x + 6, y - 10)
    return shapes.union([*bars, handle])
