"""The map as it is drawn agrees with the map that the rules have."""

import math
from itertools import pairwise

from andon.rules.swords import atlas
from andon_sim.swords_map import drawing

SHEET = drawing.sheet()
BOXES = {
    name: [(min(axis), max(axis)) for axis in zip(*outline, strict=True)]
    for name, outline in SHEET.outlines.items()
}


def borders(kind):
    return {border for border, each in atlas.PRINTED.items() if each == kind}


def provinces_at(x, y):
    def inside(outline):
        crossings = [
            x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
            if (y1 > y) != (y2 > y)
        ]
        return sum(crossings) % 2

    near = [name for name, (xs, ys) in BOXES.items() if xs[0] <= x <= xs[1] and ys[0] <= y <= ys[1]]
    return [name for name in near if inside(SHEET.outlines[name])]


def test_provinces_touch_just_where_the_rules_have_a_land_border():
    assert set(SHEET.borders) == borders(atlas.LAND)
    owners = {}
    for name, outline in SHEET.outlines.items():
        for point in outline:
            owners.setdefault(point, []).append(name)
    touching = {
        atlas.pair(a, b) for names in owners.values() for a in names for b in names if a != b
    }
    assert touching == borders(atlas.LAND)


def test_every_border_is_long_enough_to_be_seen():
    lengths = {
        border: sum(math.dist(line[0], line[-1]) for line in lines)
        for border, lines in SHEET.borders.items()
    }
    assert {border: round(length) for border, length in lengths.items() if length < 15} == {}


def test_pieces_stand_in_their_own_province_and_no_provinces_overlap():
    assert [provinces_at(*SHEET.anchors[name]) for name in atlas.NAMES] == [
        [n] for n in atlas.NAMES
    ]
    grid = [(x + 0.01, y + 0.01) for x in range(0, 1372, 9) for y in range(0, 968, 9)]
    assert max(len(provinces_at(*point)) for point in grid) == 1


def test_each_sea_line_joins_its_two_provinces_and_crosses_no_other():
    assert set(SHEET.sea_lines) == borders(atlas.SEA)
    for border, course in SHEET.sea_lines.items():
        points = [
            (x1 + (x2 - x1) * step / 30, y1 + (y2 - y1) * step / 30)
            for (x1, y1), (x2, y2) in pairwise(course)
            for step in range(31)
        ]
        assert {name for point in points for name in provinces_at(*point)} == set(border)


def test_corrections_are_drawn():
    def kinds(corrections):
        lines = [line["kind"] for line in drawing.lines(atlas.Atlas(corrections).borders)]
        return [lines.count(kind) for kind in ("sea", "land", "closed")]

    assert kinds("") == [20, 0, 0]
    assert kinds("Aki/Iyo=sea Dewa/Tsushima=none Settsu/Yamashiro=land Aki/Suo=none") == [20, 1, 1]
