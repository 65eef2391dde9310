"""The chain of lights, its level shifter, and the link between the two boards."""

from collections.abc import Sequence

from andon_cad.electronics import catalogue
from andon_cad.electronics.catalogue import capacitor, resistor
from andon_cad.electronics.circuits import power
from andon_cad.electronics.circuits.sensing import HOLLOWS, toward_partner
from andon_cad.electronics.design import FIVE, GND, At, Board
from andon_hw import layout, wiring

BESIDE_SENSOR = 22 / 3  # under the ring that shows round a marble
# The same from either end, so that a cable which is wired crosswise does no harm.
LINK_PINS = ("GND", "5V", "DATA", "5V", "GND")

_SPOTS = {spot.name: spot for spot in layout.LIGHTS}
_A_ROW = 10


def data_net(place: int) -> str:
    """The net into the light that has this place on the wire, counted from 0."""
    return f"LIGHT_{place + 1}"


def level_shifter(board: Board, at: At) -> None:
    block = board.block(
        power.SHEET, "Level shifter",
        "3.3 V to 5 V for the first light. An AHCT input takes no current while +5V is off.",
        56, 26,
    )  # fmt: skip
    block.buses = {"LIGHT_DATA": 15}
    nets = {"1": GND, "2": "LIGHT_DATA", "3": GND, "4": "LIGHT_5V", "5": FIVE}
    block.draw(board.add(catalogue.LEVEL_SHIFTER, at, nets), 22, 15)
    block.draw(board.between(resistor("100k"), at.near(-4, 2, 270), "LIGHT_DATA", GND), 11, 19)
    block.draw(board.between(resistor("330"), at.near(5, 1), "LIGHT_5V", data_net(0)), 34, 15, 90)
    block.draw(board.between(capacitor("100n"), at.near(4.5, -1.5), FIVE, GND), 49, 15)


def chain(board: Board, names: Sequence[str], onward: bool) -> None:
    """`onward` says that the last light feeds another board."""
    for start in range(0, len(names), _A_ROW):
        row = names[start : start + _A_ROW]
        first = wiring.CHAIN.index(row[0])
        title = f"Lights {first + 1} to {first + len(row)} of the chain"
        block = board.block("Lights", title, "", 12 + 14 * len(row), 15)
        block.buses = {FIVE: 4, GND: 12}
        for index, name in enumerate(row):
            nets = {"1": FIVE, "3": GND, "4": data_net(first + index)}
            if onward or name != names[-1]:
                nets["2"] = data_net(first + index + 1)
            at = _place(name)
            block.draw(board.add(catalogue.LIGHT, at, nets, name), 11 + 9.5 * index, 8.5)
            decoupling = board.between(capacitor("100n"), _beside_supply(name, at), FIVE, GND)
            block.draw(decoupling, 14 + 9.5 * len(row) + 4 * index, 8.5)


def _place(name: str) -> At:
    """Turned so that data runs along its row: the footprint has its input on the right."""
    spot, index = _SPOTS[name], wiring.CHAIN.index(name)
    y = spot.y - BESIDE_SENSOR * toward_partner(HOLLOWS[name]) if name in HOLLOWS else spot.y
    after = [_SPOTS[other] for other in wiring.CHAIN[index + 1 : index + 2]]
    before = [_SPOTS[other] for other in wiring.CHAIN[max(index - 1, 0) : index]]
    rightward = any(other.y == spot.y and other.x > spot.x for other in after) or any(
        other.y == spot.y and other.x < spot.x for other in before
    )
    return At(spot.x, y, 180 if rightward else 0)


def _beside_supply(name: str, light: At) -> At:
    if name in HOLLOWS:
        return At(*light.point(-17 / 3, -1.0), light.angle + 270)
    return At(*light.point(-1.4, -3.7), light.angle)


def link(board: Board, at: At, spine: float, sending: bool) -> None:
    """The connector of the cable to the track board, fed by the rail at x = `spine`."""
    block = board.block(
        power.SHEET if sending else "Lights", "Link between the boards",
        "The pins read the same from either end.", 42, 26 if sending else 18,
    )  # fmt: skip
    data = data_net(len(wiring.SENSOR_BOARD_CHAIN))
    wires = {"GND": GND, "5V": FIVE, "DATA": "LINK_DATA" if sending else data}
    nets = {str(pin): wires[name] for pin, name in enumerate(LINK_PINS, 1)}
    block.draw(board.add(catalogue.LINK, at, nets, "link"), 34, 11)
    if sending:
        last = _SPOTS[wiring.SENSOR_BOARD_CHAIN[-1]]
        damper = board.between(resistor("100"), At(last.x + 8, last.y), data, "LINK_DATA")
        block.draw(damper, 14, 11, 90)
    else:
        block.flags = {FIVE: (6, 11), GND: (14, 11)}
    for side in (-2.5, 2.5):
        board.rail(1.6, (at.x, at.y + side), (spine, at.y + side))
    board.write("LINK", At(at.x, at.y + 10.5, back=True))
