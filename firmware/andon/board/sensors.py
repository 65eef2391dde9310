"""The fifty hall sensors behind their switches: one reading at a time, and recovery."""

from errno import ETIMEDOUT
from time import sleep_ms

import micropython
from machine import I2C, Pin
from micropython import const

from andon.board import wiring
from andon.drivers.tca9548a import Switches
from andon.drivers.tmag5273 import POWER_UP_MS, READING_BYTES, HallSensor, SensorFault

ptr8 = bytearray  # for the desktop and the type checker; viper has its own

COUNT = len(wiring.ADDRESSES)
# Channel by channel, so that the switches are written as seldom as can be.
ORDER = bytes(sorted(range(COUNT), key=lambda h: (wiring.SWITCHES[h], wiring.CHANNELS[h])))

_BUS_TIMEOUT_US = const(5000)
_SUPPLY_OFF_MS = const(100)
_FIRST_RESULT_MS = const(3)
_FROZEN_AFTER = const(16)  # equal readings in a row; a live sensor has 9 to 18 counts of noise


class Sensors:
    def __init__(self) -> None:
        i2c = I2C(
            wiring.SENSOR_BUS,
            sda=Pin(wiring.SENSOR_SDA),
            scl=Pin(wiring.SENSOR_SCL),
            freq=400_000,
            timeout=_BUS_TIMEOUT_US,
        )
        self._supply = Pin(wiring.SENSOR_SUPPLY, Pin.OUT, value=0)
        self._switches = Switches(i2c, Pin(wiring.SWITCH_RESET, Pin.OUT, value=0))
        self._chips = {address: HallSensor(i2c, address) for address in set(wiring.ADDRESSES)}
        self._is_set_up = bytearray(COUNT)
        self._history = bytearray(4 * COUNT)
        self.reading = bytearray(READING_BYTES)
        self.restart()

    def restart(self) -> None:
        """Cut their supply, the only cure for some faults, and set them up. It takes 0.2 s."""
        self._switches.hold_in_reset()
        self._supply.value(0)
        sleep_ms(_SUPPLY_OFF_MS)
        self._supply.value(1)
        sleep_ms(POWER_UP_MS)
        self._switches.reset()
        for hollow in ORDER:
            self._is_set_up[hollow] = False
            self.read(hollow)
        sleep_ms(_FIRST_RESULT_MS)

    def read(self, hollow: int) -> bool:
        """Fill `reading` from that hollow's sensor. False if there is nothing to be trusted."""
        chip = self._chips[wiring.ADDRESSES[hollow]]
        try:
            self._switches.select(wiring.SWITCHES[hollow], wiring.CHANNELS[hollow])
            if self._is_set_up[hollow]:
                chip.read_into(self.reading)
                return _repeats(self.reading, self._history, 4 * hollow) < _FROZEN_AFTER
            chip.set_up()
            self._is_set_up[hollow] = True
        except SensorFault:
            self._is_set_up[hollow] = False
        except OSError as error:
            self._is_set_up[hollow] = False
            if error.errno == ETIMEDOUT:
                self._switches.reset()
        return False


@micropython.viper
def _repeats(reading: ptr8, history: ptr8, at: int) -> int:
    """How often in a row the three low bytes have been the same."""
    if (
        history[at] == reading[1]
        and history[at + 1] == reading[3]
        and history[at + 2] == reading[5]
    ):
        if history[at + 3] < 255:
            history[at + 3] += 1
    else:
        history[at] = reading[1]
        history[at + 1] = reading[3]
        history[at + 2] = reading[5]
        history[at + 3] = 0
    return history[at + 3]
