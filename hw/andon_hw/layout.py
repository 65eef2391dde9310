"""Where everything is on the board.

Millimetres, seen from above from player A's seat: x runs right and y toward player A, from the
far left corner. Every position is a centre.
"""

from dataclasses import dataclass
from typing import Literal

WIDTH = 600.0
DEPTH = 390.0
SAMSARA_WIDTH = 424.0  # the part left of the battle tracks

# A closer pitch or a larger marble lets neighbours outweigh a marble: see docs/physics.md.
PITCH = 28.0
HOLLOW_SIZE = 18.0
MARBLE_DIAMETER = 14.0
MAGNET_HEIGHT = 8.2  # from a sensor up to the centre of a resting marble
MAGNET_MOMENT = 0.052  # A·m²: a cylinder of N42 neodymium, 4 mm by 4

_CENTRE = SAMSARA_WIDTH / 2
_FIRST_COLUMN = _CENTRE - 5.5 * PITCH
_MIDLINE = 100.0
_INNER_ROW = 40.0
_STEP_PITCH = 10.0


@dataclass(frozen=True)
class Spot:
    """A named point, with the sign engraved beside it."""

    name: str
    x: float
    y: float
    sign: str = ""


@dataclass(frozen=True)
class Hollow:
    """A place for a marble, with a sensor under its centre and a light of the same name."""

    name: str
    x: float
    y: float
    shape: Literal["round", "square"]


@dataclass(frozen=True)
class Panel:
    """A named rectangle."""

    name: str
    x: float
    y: float
    width: float
    depth: float


def _hollow(lane: str, number: int) -> Hollow:
    """Hollow 25 is the lane's target. Lane B is lane A turned half a circle."""
    if number <= 12:
        column, y = number - 1, -_INNER_ROW
    else:
        column, y = 24 - number, _INNER_ROW + PITCH
    if lane == "B":
        column, y = 11 - column, -y
    name = f"T{lane}" if number == 25 else f"{lane}{number}"
    shape: Literal["round", "square"] = "round" if lane == "A" else "square"
    return Hollow(name, _FIRST_COLUMN + column * PITCH, _MIDLINE + y, shape)


HOLLOWS = (
    *(_hollow(lane, number) for lane in "AB" for number in range(1, 25)),
    _hollow("A", 25),
    _hollow("B", 25),
)
ARCHES = (("A12", "A13"), ("B12", "B13"))

# Both players count toward the six in the middle.
SCORE = (
    *(Spot(f"score.A{n}", _CENTRE + (6 - n) * 16, _MIDLINE, str(n)) for n in range(1, 6)),
    *(Spot(f"score.B{n}", _CENTRE - (6 - n) * 16, _MIDLINE, str(n)) for n in range(1, 6)),
    Spot("score.6", _CENTRE, _MIDLINE, "6"),
)
TURN = (Spot("turn.A", _CENTRE + 112, _MIDLINE, "A"), Spot("turn.B", _CENTRE - 112, _MIDLINE, "B"))

_CONSOLE = 225.0
DICE = (Panel("die1", 46, _CONSOLE, 34, 34), Panel("die2", 88, _CONSOLE, 34, 34))
_PIPS = {
    "nw": (-1, -1), "w": (-1, 0), "sw": (-1, 1), "c": (0, 0),
    "ne": (1, -1), "e": (1, 0), "se": (1, 1),
}  # fmt: skip
PIPS = tuple(
    Spot(f"{die.name}.{pip}", die.x + 10 * across, die.y + 10 * down)
    for die in DICE
    for pip, (across, down) in _PIPS.items()
)
DISPLAY = Panel("display", _CENTRE, _CONSOLE, 55.0, 27.5)  # the lit area of a 2.4-inch panel
FAULT_LIGHT = Spot("fault", DISPLAY.x + 46, DISPLAY.y, "fault")  # for when the display is dead
KNOB = Spot("ok", 288, _CONSOLE, "ok")
BUTTONS = (
    Spot("roll", 138, _CONSOLE, "roll"),
    Spot("hint", 338, _CONSOLE, "hint"),
    Spot("undo", 378, _CONSOLE, "undo"),
)
CAP_SIZES = {"ok": 26.0, "roll": 22.0, "hint": 18.0, "undo": 18.0}  # diameters

# Further apart than the 70 mm that keeps a reader from its neighbour's card.
SLOTS = tuple(
    Panel(name, _CENTRE + (index - 1.5) * 90, 334, 68, 92)
    for index, name in enumerate(("draw", "confront", "defend", "token"))
)
SLOT_LIGHTS = tuple(Spot(f"slot.{slot.name}", slot.x, 266, slot.name) for slot in SLOTS)

_RIGHT_WING = 436.0
VILLAGE = (
    *(Spot(f"barricade.{n + 1}", _RIGHT_WING + n * 15, 30) for n in range(10)),
    *(Spot(f"farm.{n + 1}", _RIGHT_WING + n * 15, 56) for n in range(6)),
    *(Spot(f"family.{n + 1}", _RIGHT_WING + (7 + n) * 15, 56) for n in range(3)),
)


def _track(seat: int) -> tuple[Spot, ...]:
    """A samurai's total, up to the highest Kiai value and one past it, and his standing."""
    y = 46.0 + seat * 42
    steps = [*map(str, range(1, 14)), "over"]
    standing = ("turn", "wound", "animal", "hat", "farm", "doll")
    return (
        *(
            Spot(f"track{seat}.{step}", _RIGHT_WING + index * _STEP_PITCH, y + 16, step)
            for index, step in enumerate(steps)
        ),
        *(
            Spot(f"track{seat}.{sign}", _RIGHT_WING + index * 26, y, sign)
            for index, sign in enumerate(standing)
        ),
    )


TRACKS = tuple(_track(seat) for seat in range(1, 8))

# In the order that the firmware's pictures number them. `wiring.CHAIN` has the order on the wire.
LIGHTS = (
    *(Spot(hollow.name, hollow.x, hollow.y) for hollow in HOLLOWS),
    *SCORE,
    *TURN,
    *PIPS,
    FAULT_LIGHT,
    *SLOT_LIGHTS,
    *VILLAGE,
    *(light for track in TRACKS for light in track),
)
