"""Symbols and footprints, read from KiCad's own libraries and from `andon.kicad_sym`."""

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import sexpdata

from andon_cad.shapes import XY

SHARE = Path(os.environ.get("KICAD_SHARE", "/usr/share/kicad"))
OWN_SYMBOLS = Path(__file__).with_name("andon.kicad_sym")

Node = list[Any]


def parse(text: str) -> Node:
    return list(sexpdata.loads(text, nil=None, true=None))


def children(node: Node, name: str) -> list[Node]:
    return [child for child in node if isinstance(child, list) and str(child[0]) == name]


def value(node: Node, name: str) -> Node:
    """What follows the name in the first child that has it."""
    return children(node, name)[0][1:]


@cache
def symbol(identifier: str) -> Node:
    """As a schematic embeds it: under its full name, and with all that it inherits."""
    library, name = identifier.split(":")
    path = OWN_SYMBOLS if library == "andon" else SHARE / "symbols" / f"{library}.kicad_sym"
    # Parsing a whole library would take seconds.
    found = re.search(rf'^\t\(symbol "{re.escape(name)}"$.*?^\t\)', path.read_text(), re.M | re.S)
    if found is None:
        raise LookupError(f"{path} has no symbol {name}")
    own = parse(found[0])
    if not children(own, "extends"):
        return [own[0], identifier, *own[2:]]
    (parent_name,) = value(own, "extends")
    parent = symbol(f"{library}:{parent_name}")
    settings = [item for item in parent[2:] if str(item[0]) not in ("property", "symbol")]
    units = [
        [unit[0], name + unit[1].removeprefix(parent_name), *unit[2:]]
        for unit in children(parent, "symbol")
    ]
    fields = {field[1]: field for each in (parent, own) for field in children(each, "property")}
    return [own[0], identifier, *settings, *fields.values(), *units]


@dataclass(frozen=True)
class Pin:
    number: str
    at: XY  # y runs up, as in the library
    angle: int  # toward the symbol's body
    hidden: bool


@cache
def pins(identifier: str, unit: int) -> tuple[Pin, ...]:
    return tuple(
        Pin(value(pin, "number")[0], (x, y), angle, bool(children(pin, "hide")))
        for body in children(symbol(identifier), "symbol")
        if int(body[1].split("_")[-2]) in (0, unit) and not body[1].endswith("_2")
        for pin in children(body, "pin")
        for x, y, angle in [value(pin, "at")]
    )


@dataclass(frozen=True)
class Land:
    """A pad, in its footprint's frame."""

    number: str
    at: XY
    size: XY
    round: bool
    through: bool


@cache
def _footprint(identifier: str) -> Node:
    library, name = identifier.split(":")
    return parse((SHARE / "footprints" / f"{library}.pretty" / f"{name}.kicad_mod").read_text())


@cache
def lands(identifier: str) -> tuple[Land, ...]:
    def land(pad: Node) -> Land:
        x, y, *angle = value(pad, "at")
        width, depth = value(pad, "size")
        size = (depth, width) if angle and angle[0] % 180 else (width, depth)
        return Land(pad[1], (x, y), size, str(pad[3]) == "circle", str(pad[2]) != "smd")

    return tuple(map(land, children(_footprint(identifier), "pad")))


def keepouts(identifier: str) -> list[list[XY]]:
    """The areas where the footprint allows no tracks."""
    return [
        [(x, y) for _, x, y in value(value(zone, "polygon"), "pts")]
        for zone in children(_footprint(identifier), "zone")
        if str(value(value(zone, "keepout"), "tracks")[0]) == "not_allowed"
    ]
