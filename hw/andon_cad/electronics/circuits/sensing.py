"""The hall sensors, and the switches that lead the I2C bus to them."""

from collections.abc import Sequence
from itertools import groupby

from andon_cad.electronics import catalogue
from andon_cad.electronics.catalogue import capacitor, resistor
from andon_cad.electronics.design import GND, SENSING, At, Board
from andon_hw import layout, wiring

HOLLOWS = {hollow.name: hollow for hollow in layout.HOLLOWS}
TRUNK_PULL_UP, CHANNEL_PULL_UP = "2.2k", "4.7k"

_ADDRESS_PINS = ("1", "2", "21")
_DATA_PINS = (4, 6, 8, 10, 13, 15, 17, 19)  # each channel's clock is on the next pin


def channel_net(line: str, sensor: wiring.Sensor) -> str:
    return f"{line}_{sensor.switch:X}_{sensor.channel}"


def toward_partner(hollow: layout.Hollow) -> int:
    """Which way, along y, the other hollow of its double field lies."""
    rows = sorted({each.y for each in layout.HOLLOWS})
    return -1 if rows.index(hollow.y) % 2 else 1


def trunk(board: Board, at: At) -> None:
    block = board.block(
        "Sensor bus", "Pull-ups",
        "On the switched supply. With one channel's 4.7k\nthey make 1.5k, the least that a sensor "
        "can pull low.", 34, 34,
    )  # fmt: skip
    block.buses = {SENSING: 13}
    pulled = (("SENSOR_SCL", TRUNK_PULL_UP), ("SENSOR_SDA", TRUNK_PULL_UP), ("SWITCH_RESET", "10k"))
    for index, (net, value) in enumerate(pulled):
        part = board.between(resistor(value), at.near(index * 8 / 3, 0, 270), SENSING, net)
        block.draw(part, 10 + 7 * index, 17)


def switch(board: Board, address: int, sensors: Sequence[wiring.Sensor], at: At) -> None:
    block = board.block("Sensor bus", f"Switch 0x{address:X}", "", 40, 34)
    nets = {"3": "SWITCH_RESET", "12": GND, "22": "SENSOR_SCL", "23": "SENSOR_SDA", "24": SENSING}
    nets |= {pin: SENSING if address >> bit & 1 else GND for bit, pin in enumerate(_ADDRESS_PINS)}
    for sensor in sensors:
        nets[str(_DATA_PINS[sensor.channel])] = channel_net("SDA", sensor)
        nets[str(_DATA_PINS[sensor.channel] + 1)] = channel_net("SCL", sensor)
    block.draw(board.add(catalogue.SWITCH, at, nets, f"0x{address:X}"), 16, 18)
    block.draw(board.between(capacitor("100n"), at.near(2, -5.6, 180), SENSING, GND), 34, 18)


def channels(board: Board, sensors: Sequence[wiring.Sensor]) -> None:
    ordered = sorted(sensors, key=lambda each: (each.switch, each.channel, each.variant))
    for _, members in groupby(ordered, key=lambda each: (each.switch, each.channel)):
        _channel(board, list(members))


def _channel(board: Board, sensors: list[wiring.Sensor]) -> None:
    first = sensors[0]
    clock, data = channel_net("SCL", first), channel_net("SDA", first)
    title = f"Switch 0x{first.switch:X}, channel {first.channel}"
    note = ", ".join(f"{each.hollow} at 0x{each.address:X}" for each in sensors)
    block = board.block("Sensors", title, note, 22 + 14 * len(sensors), 23)
    block.buses = {clock: 19, data: 21, SENSING: 7}

    hollow = HOLLOWS[first.hollow]
    beside = At(hollow.x - layout.PITCH / 2, hollow.y + 8 * toward_partner(hollow))
    for side, net in ((-1, clock), (1, data)):
        part = board.between(
            resistor(CHANNEL_PULL_UP), beside.near(side * 4 / 3, 0, 90), SENSING, net
        )
        block.draw(part, 13 + 2 * side, 11)
    for index, sensor in enumerate(sensors):
        hollow = HOLLOWS[sensor.hollow]
        at = At(hollow.x, hollow.y)
        # TEST and the unused INT are grounded, as the datasheet asks.
        nets = {"1": clock, "2": GND, "3": GND, "4": SENSING, "5": GND, "6": data}
        x = 24 + 14 * index
        block.draw(board.add(catalogue.sensor(sensor.variant), at, nets, hollow.name), x, 12)
        block.draw(
            board.between(capacitor("100n"), at.near(4, 2 / 3, 90), SENSING, GND), x + 6.5, 13
        )
        board.write(f"{hollow.name} type {sensor.variant}", at.near(0, 10 * toward_partner(hollow)))
