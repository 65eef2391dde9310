"""What the board draws at most, and what its supply and copper must bear."""

from dataclasses import dataclass

from andon_cad.electronics.circuits import sensing
from andon_cad.electronics.copper import Copper
from andon_hw import layout, wiring

FUSE_HOLD_MA = 3000
PICO_3V3_MA = 300  # the most that its datasheet advises drawing
RISE_LIMIT_NS = 300  # I2C at 400 kHz

READERS_MA = len(layout.SLOTS) * 19 + 100  # only one field is on at a time
DARK_MA = 1.0 * len(layout.LIGHTS)
# Each load's highest current in mA, where it comes from, and the figure's basis.
LOADS = (
    ("Pico", 50, "VSYS", "estimate"),
    (
        f"{len(layout.HOLLOWS)} sensors, switches, pull-ups",
        125,
        "their own regulator",
        "2.3 mA a sensor",
    ),
    (
        f"{len(layout.SLOTS)} readers, one field on",
        READERS_MA,
        "the Pico's 3V3",
        "datasheet's maxima",
    ),
    ("Display", 150, "its own regulator", "estimate, for a bright picture"),
    ("Buzzer", 10, "a GPIO", "3.3 V over 330 Ω"),
    (f"{len(layout.LIGHTS)} lights, dark", round(DARK_MA), "5 V", "1 mA each; the V5 takes 0.6"),
)
UNLIT_MA = sum(load[1] for load in LOADS)


@dataclass(frozen=True)
class Supply:
    name: str
    gives_ma: int
    light_cap_ma: int  # the firmware's setting for it

    @property
    def drawn_ma(self) -> int:
        return UNLIT_MA + self.light_cap_ma


SUPPLIES = (
    Supply("1.5 A", 1500, 700),
    Supply("3 A", 3000, 2000),
    Supply("a computer (USB 3)", 900, 100),
)


def ampacity(width: float, warming: float = 10) -> float:
    """Of an outer track in 35 µm copper, by IPC-2221."""
    square_mils = width * 0.035 / 0.0254**2
    return float(0.048 * warming**0.44 * square_mils**0.725)


def rise_time_ns(copper: Copper) -> float:
    """Of the sensor bus with its slowest channel open, and every pin at its most capacitance."""
    pf_a_mm, pin_pf, switch_pf = 0.08, 10, 28
    trunk, channel = (
        float(value[:-1]) for value in (sensing.TRUNK_PULL_UP, sensing.CHANNEL_PULL_UP)
    )

    def load(line: str, sensor: wiring.Sensor) -> float:
        net = sensing.channel_net(line, sensor)
        sensors = sum(sensing.channel_net(line, other) == net for other in wiring.SENSORS)
        length = copper.length(f"SENSOR_{line}") + copper.length(net)
        return length * pf_a_mm + (sensors + 2) * pin_pf + len(wiring.SWITCH_ADDRESSES) * switch_pf

    worst = max(load(line, sensor) for line in ("SCL", "SDA") for sensor in wiring.SENSORS)
    return 0.847 * trunk * channel / (trunk + channel) * worst
