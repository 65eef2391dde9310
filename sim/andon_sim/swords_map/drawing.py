"""The map's shapes, from japan.txt: outlines made as ragged as coasts are, and the sea lines."""

import math
import random
from collections import defaultdict
from functools import cache
from itertools import pairwise
from pathlib import Path

from andon.rules.swords import atlas

Point = tuple[float, float]
Border = tuple[str, str]

_SOURCE = Path(__file__).with_name("japan.txt")
_SHORTEST = 5.0  # a stretch of outline that is split no further
_RAGGEDNESS = 0.15
_SETTLED = 26.0  # longer stretches stray no more than one of this length


class Sheet:
    def __init__(self) -> None:
        self.anchors: dict[str, Point] = {}
        self.outlines: dict[str, list[Point]] = {}
        self.sea_lines: dict[Border, list[Point]] = {}
        # What is drawn between two provinces that touch.
        self.borders: dict[Border, list[list[Point]]] = defaultdict(list)
        self.coast: dict[frozenset[Point], tuple[str, list[Point]]] = {}
        for kind, name, *words in filter(None, map(_words, _SOURCE.read_text().splitlines())):
            if kind == "sea":
                self.sea_lines[atlas.pair(name, words[0])] = _points(words[1:])
                continue
            self.anchors[name], *corners = _points(words)
            self.outlines[name] = []
            for start, end in pairwise([*corners, corners[0]]):
                stretch = _ragged(start, end)
                self.outlines[name] += stretch[:-1]
                # A stretch is coast until a second province turns out to have it.
                if shared := self.coast.pop(frozenset((start, end)), None):
                    self.borders[atlas.pair(name, shared[0])].append(stretch)
                else:
                    self.coast[frozenset((start, end))] = (name, stretch)


@cache
def sheet() -> Sheet:
    return Sheet()


def shapes() -> list[dict[str, object]]:
    return [
        {"name": name, "at": sheet().anchors[name], "outline": _path(outline) + "Z"}
        for name, outline in sheet().outlines.items()
    ]


def coast() -> str:
    return "".join(_path(stretch) for _, stretch in sheet().coast.values())


def lines(borders: dict[Border, str]) -> list[dict[str, str]]:
    """The sea lines; and for an owner's corrections, roads and closed borders."""
    drawn, found = sheet(), []
    for border, kind in borders.items():
        if kind == atlas.SEA or border not in drawn.borders:
            course = drawn.sea_lines.get(border) or [drawn.anchors[name] for name in border]
            found.append({"kind": kind, "path": _curve(course)})
    for border, stretches in drawn.borders.items():
        if borders.get(border) != atlas.LAND:
            found.append({"kind": "closed", "path": "".join(map(_path, stretches))})
    return found


def _words(line: str) -> list[str]:
    return line.partition("#")[0].split()


def _points(words: list[str]) -> list[Point]:
    return [(float(x), float(y)) for x, y in (word.split(",") for word in words)]


def _ragged(start: Point, end: Point) -> list[Point]:
    """It depends only on the two ends, so both neighbours get the same line."""
    if end < start:
        return _ragged(end, start)[::-1]
    rng, points = random.Random(f"{start}{end}"), [start, end]
    while (length := math.dist(points[0], points[1])) > _SHORTEST:
        finer = [start]
        for (x1, y1), (x2, y2) in pairwise(points):
            aside = rng.uniform(-_RAGGEDNESS, _RAGGEDNESS) * min(1, _SETTLED / length)
            finer += [
                ((x1 + x2) / 2 + aside * (y1 - y2), (y1 + y2) / 2 + aside * (x2 - x1)),
                (x2, y2),
            ]
        points = finer
    return points


def _path(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _curve(points: list[Point]) -> str:
    """A Catmull-Rom spline through the points, as Bézier curves."""
    padded = [complex(*point) for point in (points[0], *points, points[-1])]
    path = _path(points[:1])
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        controls = (start + (end - before) / 6, end - (after - start) / 6, end)
        path += "C" + " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in controls)
    return path
