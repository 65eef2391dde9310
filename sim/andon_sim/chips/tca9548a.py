"""TCA9548A: an I2C switch with eight channels."""

from andon_sim.chips.i2c import I2CChip

CHANNELS = 8


class TCA9548A(I2CChip):
    def __init__(self, address: int) -> None:
        self.address = address
        self.channels: list[list[I2CChip]] = [[] for _ in range(CHANNELS)]
        self.connected: list[I2CChip] = []  # the chips on the open channels
        self._in_reset = False
        super().__init__()

    def reset(self) -> None:
        self._control = self._stuck = 0
        self.connected.clear()

    def stick_open(self, channel: int) -> None:
        """That bit of the control register stays set until the next reset."""
        self._stuck |= 1 << channel
        self._control |= self._stuck
        self.stop()

    def mend(self) -> None:
        super().mend()
        self._stuck = 0

    def set_reset_pin(self, high: bool) -> None:
        self._in_reset = not high
        if self._in_reset:
            self.reset()

    def start(self, reading: bool) -> bool:
        return not self._in_reset

    def write(self, data: bytes) -> None:
        if data:
            self._control = data[-1] | self._stuck

    def read(self, count: int) -> bytes:
        return bytes([self._control]) * count

    def stop(self) -> None:
        """Only now do the channels follow the control register."""
        self.connected.clear()
        remaining = self._control
        while remaining:
            channel = remaining.bit_length() - 1
            self.connected += self.channels[channel]
            remaining ^= 1 << channel
