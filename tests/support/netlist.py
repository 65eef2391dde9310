"""Follows the wires of KiCad's netlists, and compares where they lead with the firmware's tables.

It knows a sensor or a light by its place in the assembler's file, and never by its name.
"""

import math
import re
from collections import defaultdict
from dataclasses import dataclass

from andon.board import wiring as firmware
from andon_cad import files, outputs
from andon_hw import layout

ADDRESSES = {"A": 0x35, "B": 0x22, "C": 0x78, "D": 0x44}  # from the TMAG5273's datasheet
RC522 = {"SDA": "1", "SCK": "2", "MOSI": "3", "MISO": "4", "GND": "6", "RST": "7", "3V3": "8"}
GATES = (("1", "2", "3"), ("4", "5", "6"), ("10", "9", "8"), ("13", "12", "11"))  # /OE, A, Y


@dataclass
class Pin:
    part: str
    value: str
    role: str
    number: str
    function: str
    net: str


def places(product, board):
    """The layout's x and y of each part in the placement file."""
    left, _, _, bottom = board.outline.bounds
    rows = files.read_table(outputs.ROOT / outputs.folder_of(product, board) / "placement.csv")
    return {r["Designator"]: (left + float(r["Mid X"]), bottom - float(r["Mid Y"])) for r in rows}


class Netlist:
    def __init__(self, product, board):
        rows = files.read_table(outputs.ROOT / outputs.folder_of(product, board) / "netlist.csv")
        columns = ("Part", "Value", "Role", "Pin", "Function", "Net")
        self.pins = [Pin(*(row[column] for column in columns)) for row in rows]
        self.parts, self.nets = defaultdict(dict), defaultdict(list)
        for pin in self.pins:
            self.parts[pin.part][pin.number] = pin
            self.nets[pin.net].append(pin)
        self.lights = {  # for each part, the index of the nearest light
            part: min(range(len(layout.LIGHTS)), key=lambda n: _distance(layout.LIGHTS[n], at))
            for part, at in places(product, board).items()
            if part.startswith(("HS", "LED"))
        }

    def swap(self, one, other):
        self.nets[one.net].remove(one)
        self.nets[other.net].remove(other)
        one.net, other.net = other.net, one.net
        self.nets[one.net].append(one)
        self.nets[other.net].append(other)

    def named(self, name):
        """The parts of this role, or whose value starts so."""
        firsts = (next(iter(pins.values())) for pins in self.parts.values())
        return [pin.part for pin in firsts if pin.role == name or pin.value.startswith(name)]

    def pin(self, part, name):
        pins = self.parts[part]
        return pins.get(name) or next(p for p in pins.values() if p.function.split("_")[0] == name)

    def gpio(self, number):
        return self.pin("A1", f"GPIO{number}")

    def reached(self, pin):
        """The pins on its net, and past any resistor that does not lead to a supply."""
        nets = [pin.net]
        for net in nets:
            for near in self.nets[net]:
                if re.fullmatch(r"R\d+", near.part) and not _is_supply(net):
                    far = self.parts[near.part]["2" if near.number == "1" else "1"].net
                    if far not in nets and not _is_supply(far):
                        nets.append(far)
        return [each for net in nets for each in self.nets[net]]

    def joins(self, one, other):
        return any(each is other for each in self.reached(one))


def _distance(spot, at):
    return math.dist((spot.x, spot.y), at)


def _is_supply(net):
    return net in ("GND", "VSYS", "VBUS_IN") or net.startswith("+")


def disagreements(product, main, *others):
    return [*_pins(product, main), *_sensors(product, main), *_chain(product, main, *others)]


def _pins(product, board):
    def each(name, pin):
        return [board.pin(part, pin) for part in board.named(name)]

    regulators = board.named("AP2112")
    feeding = [part for part in regulators if board.pin(part, "VOUT").net == "+3V3_SENS"]
    slots = [slot.name for slot in product.slots]
    ends = {
        "DISPLAY_SCL": each("display", "3"),
        "DISPLAY_SDA": each("display", "4"),
        "SENSOR_SCL": each("TCA9548", "SCL"),
        "SENSOR_SDA": each("TCA9548", "SDA"),
        "SWITCH_RESET": each("TCA9548", "~{RESET}"),
        "SENSOR_SUPPLY": [board.pin(part, "EN") for part in feeding],
        "LIGHT_DATA": each("74AHCT", "2"),
        "BUZZER": each("piezo", "+"),
        "KNOB_A": each("ok", "A"),
        "KNOB_B": each("ok", "B"),
        "BUTTON_OK": each("ok", "S1"),
        **{f"BUTTON_{spot.name.upper()}": each(spot.name, "1") for spot in product.buttons},
        **{f"SELECT_{slot.upper()}": each(slot, RC522["SDA"]) for slot in slots},
        **{
            f"READER_{line}": [pin for slot in slots for pin in each(slot, RC522[name])]
            for line, name in (("SCK", "SCK"), ("MOSI", "MOSI"), ("RESET", "RST"))
        },
    }
    for name, pins in ends.items():
        gpio = board.gpio(getattr(firmware, name))
        if not pins or not all(board.joins(gpio, pin) for pin in pins):
            yield f"{gpio.function} is not {name}"

    (buffers,) = board.named("74LVC125")
    for slot in slots:
        (header,) = board.named(slot)
        path = (
            board.pin(header, RC522["SDA"]),
            board.pin(header, RC522["MISO"]),
            board.gpio(firmware.READER_MISO),
        )
        gates = ([board.pin(buffers, number).net for number in gate] for gate in GATES)
        if [pin.net for pin in path] not in gates:
            yield f"reader {slot} has no gate to MISO"
        if [board.pin(header, RC522[pin]).net for pin in ("GND", "3V3")] != ["GND", "+3V3"]:
            yield f"reader {slot} has the wrong supply"


def _sensors(product, board):
    def route(sensor, line):
        """The switch's address and the channel that one of the sensor's lines leads to."""
        return [
            (_switch_address(board, pin.part), int(pin.function[2:]))
            for pin in board.nets[board.pin(sensor, line).net]
            if re.fullmatch(rf"{line[:2]}\d", pin.function)
        ]

    found = {board.lights[sensor]: sensor for sensor in board.named("TMAG5273")}
    for hollow in product.hollows:
        index = layout.HOLLOWS.index(hollow)
        sensor, wanted = found[index], [(firmware.SWITCHES[index], firmware.CHANNELS[index])]
        if not route(sensor, "SCL") == route(sensor, "SDA") == wanted:
            yield f"the sensor of {hollow.name} is on the wrong channel"
        if ADDRESSES[board.pin(sensor, "VCC").value[8]] != firmware.ADDRESSES[index]:
            yield f"the sensor of {hollow.name} has the wrong address"
        supplies = [board.pin(sensor, name).net for name in ("VCC", "GND", "TEST")]
        if supplies != ["+3V3_SENS", "GND", "GND"]:
            yield f"the sensor of {hollow.name} has the wrong supply"


def _switch_address(board, switch):
    return 0x70 + sum((board.pin(switch, f"A{bit}").net != "GND") << bit for bit in range(3))


def _chain(product, board, *others):
    (shifter,) = board.named("74AHCT")
    output, found, onward = board.pin(shifter, "4"), [], list(others)
    while len(found) <= len(layout.LIGHTS):
        reached = board.reached(output)
        inputs = [pin for pin in reached if pin.function == "DIN"]
        links = [pin for pin in reached if pin.role == "link"]
        if len(inputs) == 1:
            found.append(board.lights[inputs[0].part])
            output = board.pin(inputs[0].part, "DOUT")
        elif links and onward:
            board = onward.pop(0)
            output = board.pin(board.named("link")[0], links[0].number)
        else:
            break
    wanted = sorted(range(len(layout.LIGHTS)), key=firmware.CHAIN.__getitem__)
    if found != wanted[: len(product.hollows) + len(product.windows)]:
        yield "the lights are not in the firmware's order"
