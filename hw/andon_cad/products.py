"""The two things that can be built: the board, and the trial piece that comes before it."""

from dataclasses import dataclass
from functools import cache

from andon_cad import shapes
from andon_cad.electronics import boards
from andon_cad.electronics.design import Board
from andon_cad.shapes import XY, Shape
from andon_hw import layout, wiring

WALL = 12.0


@dataclass(frozen=True, eq=False)
class Product:
    name: str  # of its folder in hw/
    width: float
    depth: float
    boards: tuple[Board, ...]
    hollows: tuple[layout.Hollow, ...]
    windows: tuple[layout.Spot, ...]  # the lights that are not in a hollow
    slots: tuple[layout.Panel, ...]
    knob: layout.Spot
    buttons: tuple[layout.Spot, ...]
    display: layout.Panel | None
    ribs: tuple[Shape, ...]  # walls inside the case
    case_screws: tuple[XY, ...]

    @property
    def outline(self) -> Shape:
        return shapes.rectangle(self.width / 2, self.depth / 2, self.width, self.depth, WALL)


def _round_the_wall(
    width: float, depth: float, xs: tuple[float, ...], ys: tuple[float, ...]
) -> list[XY]:
    inset = WALL / 2
    return [
        *((x, y) for x in xs for y in (inset, depth - inset)),
        *((x, y) for x in (inset, width - inset) for y in ys),
    ]


@cache
def board() -> Product:
    rib = 414.0  # between the circuit boards, with a gap for their cable
    screws = _round_the_wall(layout.WIDTH, layout.DEPTH, (24, 212, rib, 576), (24, 72, 200, 366))
    return Product(
        "board", layout.WIDTH, layout.DEPTH, (boards.sensor_board(), boards.track_board()),
        layout.HOLLOWS, layout.LIGHTS[len(layout.HOLLOWS) :], layout.SLOTS,
        layout.KNOB, layout.BUTTONS, layout.DISPLAY,
        (shapes.rectangle(rib, 245, WALL, 250),), (*screws, (rib, 140), (rib, 350)),
    )  # fmt: skip


@cache
def trial() -> Product:
    width, depth = 216.0, 150.0
    (slot,) = (slot for slot in layout.SLOTS if slot.name in wiring.TRIAL_SLOTS)
    return Product(
        "trial", width, depth, (boards.trial_board(),),
        tuple(hollow for hollow in layout.HOLLOWS if hollow.name in wiring.TRIAL_HOLLOWS), (),
        (layout.Panel(slot.name, 166, 84, slot.width, slot.depth),),
        boards.TRIAL_KNOB, (boards.TRIAL_BUTTON,), None,
        (), tuple(_round_the_wall(width, depth, (24, 192), (24, 72, 126))),
    )  # fmt: skip
