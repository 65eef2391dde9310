"""The card readers' SPI bus."""

from collections.abc import Iterable

from andon_sim.chips.mfrc522 import MFRC522


class SPIBus:
    def __init__(self, chips: Iterable[MFRC522]) -> None:
        self.busy_us = 0  # time on the wire, added up by the controller
        self._chips = tuple(chips)

    def exchange(self, sent: bytes) -> bytes:
        """Every selected chip listens, and if several answer they garble each other."""
        received = None
        for chip in self._chips:
            if chip.holds_miso and chip.powered:
                received = bytes(len(sent))
            if chip.selected:
                answer = chip.exchange(sent)
                if received is not None:
                    answer = bytes(a & b for a, b in zip(received, answer, strict=True))
                received = answer
        return bytes(len(sent)) if received is None else received
