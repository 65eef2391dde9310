"""An I2C bus: who hears an address, and what the controller reads when several answer."""

from abc import abstractmethod
from collections.abc import Sequence

from andon_sim.chips.chip import Chip

GENERAL_CALL = 0x00


class I2CChip(Chip):
    """A transfer may reach a chip in pieces of any size, down to single bytes."""

    address: int
    hears_general_call = False

    @abstractmethod
    def start(self, reading: bool) -> bool:
        """It has been addressed after a START or a repeated one. Return its acknowledgement."""

    @abstractmethod
    def write(self, data: bytes) -> None: ...

    @abstractmethod
    def read(self, count: int) -> bytes: ...

    def stop(self) -> None:
        """The transfer in which it was addressed has ended."""


class I2CBus:
    """`branches` are lists of connected chips; a switch changes its own list in place."""

    def __init__(self, *branches: Sequence[I2CChip]) -> None:
        self.held_low = False  # no transfer can start, and a controller times out
        self.busy_us = 0  # time on the wire, added up by the controller
        self._branches = branches
        self._listening: list[I2CChip] = []
        self._awaiting_stop: list[I2CChip] = []

    def start(self, address: int, reading: bool) -> bool:
        """Send a START, or a repeated one, and an address. Return whether any chip answered."""
        self._listening = listening = []
        general_call = address == GENERAL_CALL and not reading
        for branch in self._branches:
            for chip in branch:
                named = chip.address == address or (general_call and chip.hears_general_call)
                if named and chip.working and chip.start(reading):
                    listening.append(chip)
                    if chip not in self._awaiting_stop:
                        self._awaiting_stop.append(chip)
        return bool(listening)

    def write(self, data: bytes) -> None:
        for chip in self._listening:
            chip.write(data)

    def read(self, count: int) -> bytes:
        """Any chip can pull the line low, so two answers merge as a bitwise AND."""
        if len(self._listening) == 1:
            return self._listening[0].read(count)
        merged = (1 << 8 * count) - 1
        for chip in self._listening:
            merged &= int.from_bytes(chip.read(count))
        return merged.to_bytes(count)

    def stop(self) -> None:
        for chip in self._awaiting_stop:
            chip.stop()
        self._awaiting_stop = []
        self._listening = []

    def transfer(self, address: int, data: bytes = b"", count: int = 0) -> bytes | None:
        """Write, read after a repeated START, and STOP, all at once. None if nobody answers."""
        answer: bytes | None = b""
        if data or not count:
            if self.start(address, False):
                self.write(data)
            else:
                answer = None
        if count and answer is not None:
            answer = self.read(count) if self.start(address, True) else None
        self.stop()
        return answer
