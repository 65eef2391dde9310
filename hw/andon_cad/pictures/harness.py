"""The cables, drawn by WireViz."""

import re
from collections.abc import Sequence
from typing import Any

from wireviz import wireviz

from andon_cad.electronics.circuits.lights import LINK_PINS
from andon_cad.electronics.circuits.panel import DISPLAY_PINS, READER_PINS
from andon_cad.products import Product

_COLOURS = {
    "GND": "BK", "VCC": "RD", "3V3": "RD", "5V": "RD", "SDA": "BU", "SCL": "YE", "SCK": "YE",
    "MOSI": "GN", "MISO": "VT", "IRQ": "GY", "RST": "WH", "DATA": "GN",
}  # fmt: skip


def diagram(product: Product) -> bytes:
    """The four readers are wired alike, and drawn once."""
    harness: dict[str, Any] = {"connectors": {}, "cables": {}, "connections": []}
    harness["options"] = {"fontname": "DejaVu Sans", "bgcolor": "#faf6ee", "bgcolor_node": "WH"}

    def cable(roles: Sequence[str], pins: Sequence[str], far: str, wire: str, note: str) -> None:
        plugs = [
            part
            for part in product.boards[0].parts
            if part.kind.prefix == "J" and part.role in roles
        ]
        near = " to ".join(dict.fromkeys((plugs[0].reference, plugs[-1].reference)))
        where = "On the sensor board:\n" + ", ".join(plug.role for plug in plugs)
        numbers = list(range(1, len(pins) + 1))
        harness["connectors"][near] = {"pinlabels": list(pins), "notes": where}
        harness["connectors"][far] = {"pinlabels": list(pins), "notes": note}
        harness["cables"][wire] = {"colors": [_COLOURS[pin] for pin in pins]}
        harness["connections"].append([{name: numbers} for name in (near, wire, far)])

    cable([slot.name for slot in product.slots], READER_PINS, "RC522",
          "4 ribbons, 200 mm", "One under each slot.\nSDA is its chip select.")  # fmt: skip
    cable(["display"], DISPLAY_PINS, "Display", "Ribbon, 200 mm",
          "Solder this end, by the labels:\nsome modules swap GND and VCC.")  # fmt: skip
    cable(
        ["link"],
        LINK_PINS,
        "Track board",
        "JST XH cable, 150 mm",
        "Straight or crossed: either works.",
    )
    drawn = str(wireviz.parse(harness, return_types="svg"))
    return re.sub(r"<!--.*?-->\n", "", drawn[drawn.index("<svg") :], flags=re.S).encode()
