"""SH1106: a display controller with 132 columns, of which the glass shows the middle 128."""

from random import Random

from andon_sim.chips.oled import WIDTH, Oled

_MARGIN = 2


class SH1106(Oled):
    """It lacks the SSD1306's `20`, `21`, `22` and `8D`, and takes their arguments for commands."""

    _columns = WIDTH + 2 * _MARGIN
    _arguments = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def __init__(self, address: int, random: Random) -> None:
        # Its datasheet does not say whether a segment remap moves what is already in memory.
        self.remaps_at_once = random.random() < 0.5
        super().__init__(address, random)

    def reset(self) -> None:
        super().reset()
        self.contrast = 0x80
        self._pump_on = True

    def _obey(self, command: int, arguments: bytes) -> None:
        if command == 0xAD:
            self._pump_on = bool(arguments[0] & 0x01)
        else:
            super()._obey(command, arguments)

    def _store(self, data: bytes) -> None:
        data = data[: max(0, self._columns - self._column)]
        first, page = self._column, self._memory[self._page]
        self._column += len(data)
        if not (self.remaps_at_once or self._segments_remapped):
            first, data = self._columns - self._column, data[::-1]
        page[first : first + len(data)] = data

    def _visible(self, page: bytearray) -> bytes:
        columns = bytes(page[_MARGIN:-_MARGIN])
        return columns[::-1] if self.remaps_at_once and not self._segments_remapped else columns
