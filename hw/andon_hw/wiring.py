"""What is connected to what: the Pico's pins, the sensors' addresses and the chain of lights."""

from dataclasses import dataclass

from andon_hw import layout

PINS = {
    "display_sda": 2,
    "display_scl": 3,
    "sensor_sda": 4,
    "sensor_scl": 5,
    "switch_reset": 6,  # active low
    "sensor_supply": 7,  # high feeds the sensors and their switches; pulled down
    "light_data": 8,
    "buzzer": 9,
    "knob_a": 10,  # both rest high, and A falls first on a clockwise turn
    "knob_b": 11,
    "button_ok": 12,  # buttons close to ground, and have no pull-up of their own
    "button_roll": 13,
    "button_hint": 14,
    "button_undo": 15,
    "reader_miso": 16,
    "reader_sck": 18,
    "reader_mosi": 19,
    "select_draw": 17,  # chip selects are active low
    "select_confront": 20,
    "select_defend": 21,
    "select_token": 22,
    "reader_reset": 26,  # active low, shared
}
SENSOR_BUS = 0
DISPLAY_BUS = 1
READER_BUS = 0
DISPLAY_ADDRESS = 0x3C
SWITCH_ADDRESSES = (0x70, 0x71)
VARIANT_ADDRESSES = {"A": 0x35, "B": 0x22, "C": 0x78, "D": 0x44}


@dataclass(frozen=True)
class Sensor:
    """A TMAG5273, and the TCA9548A channel that leads to it."""

    hollow: str
    switch: int
    channel: int
    variant: str

    @property
    def address(self) -> int:
        return VARIANT_ADDRESSES[self.variant]


def _sensor(hollow: layout.Hollow) -> Sensor:
    """A channel serves two neighbouring double fields; the targets share the thirteenth."""
    lane, number = hollow.name[0], hollow.name[1:]
    if lane == "T":
        return Sensor(hollow.name, SWITCH_ADDRESSES[0], 6, number)
    field = (int(number) - 1 + (12 if lane == "B" else 0)) % 24
    variant = "ABCD"[field % 2 * 2 + (lane == "B")]
    return Sensor(hollow.name, SWITCH_ADDRESSES[field // 12], field % 12 // 2, variant)


SENSORS = tuple(_sensor(hollow) for hollow in layout.HOLLOWS)


def _snake(lights: tuple[layout.Spot, ...]) -> list[str]:
    """Row by row, turning back at each end, so that the data wire stays short."""
    rows = sorted({light.y for light in lights})
    return [
        light.name
        for index, y in enumerate(rows)
        for light in sorted(lights, key=lambda light: light.x, reverse=bool(index % 2))
        if light.y == y
    ]


_SAMSARA = layout.LIGHTS[: len(layout.HOLLOWS)] + layout.SCORE + layout.TURN
_CONSOLE = (*layout.PIPS, layout.FAULT_LIGHT)

# The lights' names, nearest the Pico first.
CHAIN = tuple(
    name
    for group in (_SAMSARA, _CONSOLE, layout.SLOT_LIGHTS, layout.VILLAGE, *layout.TRACKS)
    for name in _snake(group)
)
