"""TCA9548A I2C switches that share a bus and a RESET line, with one channel open among them."""

from errno import EIO
from time import sleep_us

from machine import I2C, Pin

_NONE = -1
_MASKS = tuple(bytes((1 << channel,)) for channel in range(8))


class Switches:
    def __init__(self, i2c: I2C, reset: Pin) -> None:
        self._i2c = i2c
        self._reset = reset
        self._address = _NONE
        self._channel = _NONE

    def hold_in_reset(self) -> None:
        """For while their supply is off, when a high pin would feed them."""
        self._reset.value(0)
        self._address = self._channel = _NONE

    def reset(self) -> None:
        """Close every channel, even one that holds the bus low."""
        self.hold_in_reset()
        sleep_us(1)
        self._reset.value(1)
        sleep_us(1)

    def select(self, address: int, channel: int) -> None:
        """Open this channel alone, or raise OSError with all of them closed."""
        if address == self._address and channel == self._channel:
            return
        try:
            # Two open channels would put two sensors on one address, and both would answer.
            if self._address not in (address, _NONE) and not self._i2c.writeto(
                self._address, b"\0"
            ):
                raise OSError(EIO)
            if not self._i2c.writeto(address, _MASKS[channel]):
                raise OSError(EIO)
        except OSError:
            self.reset()
            raise
        self._address = address
        self._channel = channel
