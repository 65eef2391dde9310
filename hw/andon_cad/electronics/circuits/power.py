"""The inlet, the regulators and the Pico."""

from collections.abc import Collection

from andon_cad.electronics import catalogue
from andon_cad.electronics.catalogue import capacitor, resistor
from andon_cad.electronics.design import FIVE, GND, INLET, LOGIC, SCREEN, SENSING, VSYS, At, Board
from andon_hw import wiring

SHEET = "Power and Pico"
EDGE = 13.0  # the left one, where both cables come in
SPINE = 39.0  # the 5 V rail that the fuse feeds
_INLET_Y = 46.0

# The Pico's header, from its datasheet.
_GROUND_PINS = (3, 8, 13, 18, 23, 28, 38)
_GPIO_PINS = {
    **dict(enumerate(pin for pin in range(1, 30) if pin not in _GROUND_PINS)),
    26: 31,
    27: 32,
    28: 34,
}


def inlet(board: Board) -> None:
    block = board.block(
        SHEET, "5 V inlet",
        "The lights hang on +5V. D2 here and the Pico's own diode meet at VSYS, so neither this "
        "supply nor a computer\non the Pico's USB can feed the other. 5.1k on each CC pin asks a "
        "USB-C supply for 5 V.", 84, 30,
    )  # fmt: skip
    block.buses = {INLET: 13, FIVE: 13, "CC1": 18, "CC2": 19}
    block.flags = {INLET: (63, 24), FIVE: (70, 24), VSYS: (77, 24)}
    at = At(EDGE, _INLET_Y, 270, back=True)
    nets = {"A9": INLET, "B9": INLET, "A12": GND, "B12": GND, "S1": GND, "A5": "CC1", "B5": "CC2"}
    block.draw(board.add(catalogue.INLET, at, nets, "5 V in"), 9, 16)
    block.draw(board.between(resistor("5.1k"), At(18, 54), "CC1", GND), 27, 22)
    block.draw(board.between(resistor("5.1k"), At(18, 38), "CC2", GND), 21, 22)
    block.draw(board.between(catalogue.FUSE, At(31.5, _INLET_Y), INLET, FIVE), 35, 13, 90)
    block.draw(board.between(catalogue.SUPPRESSOR, At(34, 53, 180), FIVE, GND), 44, 18, 270)
    block.draw(board.between(catalogue.RESERVOIR, At(32, 36.5, back=True), FIVE, GND), 54, 18)
    block.draw(board.between(catalogue.SCHOTTKY, At(34, 60), VSYS, FIVE), 65, 13, 180)

    for side in (-1, 1):
        y = _INLET_Y + side * 1.52
        board.rail(0.8, (19.48, y), (20.8, y), net=INLET, back=True)
        board.rail(1.6, (21.2, y + side * 0.2), (24.5, y + side * 0.2), net=INLET, back=True)
        shell = (19.4, _INLET_Y + side * 4.32)
        board.rail(0.8, (19.48, _INLET_Y + side * 2.75), shell, net=GND, back=True)
    for back in (False, True):
        board.rail(2.6, (24.5, _INLET_Y - 2), (24.5, _INLET_Y + 2), net=INLET, back=back)
    for step in range(-2, 3):
        board.via(INLET, (24.5, _INLET_Y + step))
    board.rail(3.0, (24.5, _INLET_Y), (28.1, _INLET_Y), net=INLET)
    board.rail(3.0, (34.9, _INLET_Y), (SPINE, _INLET_Y))
    board.rail(1.5, (33.75, 36.5), (SPINE, 36.5))
    board.rail(1.2, (35.45, 53), (SPINE, 53))
    board.write("5 V, 3 A", At(20, 58, back=True))


def regulators(board: Board) -> None:
    for title, note, supply, enable, at in (
        ("Sensors' supply", "Off until the Pico asks: some faults clear only by a power cut.",
         SENSING, "SENSOR_SUPPLY", At(26, 68)),
        ("Display's supply", "Keeps a bright display off the Pico's regulator.",
         SCREEN, VSYS, At(26, 80)),
    ):  # fmt: skip
        block = board.block(SHEET, title, note, 35, 30)
        block.buses = {VSYS: 13, supply: 13}
        nets = {"1": VSYS, "2": GND, "3": enable, "5": supply}
        block.draw(board.add(catalogue.REGULATOR, at, nets), 21, 14)
        block.draw(board.between(capacitor("4.7u"), at.near(-4, -1.5, 90), VSYS, GND), 6, 18)
        block.draw(board.between(capacitor("4.7u"), at.near(4, 0, 270), supply, GND), 28, 18)
        if enable != VSYS:
            block.draw(
                board.between(resistor("100k"), at.near(-4, 3, 270), enable, GND), 14, 24, 90
            )


def pico(board: Board, signals: Collection[str] = wiring.PINS) -> None:
    block = board.block(
        SHEET, "Raspberry Pi Pico",
        "In sockets, on the back. VBUS is left open: the Pico's USB never reaches the lights.",
        56, 44,
    )  # fmt: skip
    nets = {str(_GPIO_PINS[wiring.PINS[signal]]): signal.upper() for signal in signals}
    nets |= {str(pin): GND for pin in _GROUND_PINS} | {"36": LOGIC, "39": VSYS}
    block.draw(board.add(catalogue.PICO, At(EDGE + 27, 100, 90, back=True), nets), 28, 25)
    board.write("Pico: USB this end", At(28, 100, back=True))
