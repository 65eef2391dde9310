"""SSD1306: a display controller with 128 columns and three ways of addressing them."""

from andon_sim.chips.oled import PAGES, WIDTH, Oled

_HORIZONTAL, _VERTICAL, _PAGE_MODE = range(3)
_ARGUMENTS = {
    **dict.fromkeys((0x20, 0x23, 0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD6, 0xD9, 0xDA, 0xDB), 1),
    **dict.fromkeys((0x21, 0x22, 0xA3), 2),
    **dict.fromkeys((0x29, 0x2A), 5),
    **dict.fromkeys((0x26, 0x27), 6),
}


def _next(value: int, window: tuple[int, int], size: int) -> tuple[int, bool]:
    """The following address, and whether it has wrapped round."""
    first, last = window
    return (first, True) if value == last else ((value + 1) % size, False)


class SSD1306(Oled):
    _columns = WIDTH
    _arguments = _ARGUMENTS

    def reset(self) -> None:
        super().reset()
        self._addressing = _PAGE_MODE
        self._column_window = (0, WIDTH - 1)
        self._page_window = (0, PAGES - 1)
        self._pump_enabled = False

    def _obey(self, command: int, arguments: bytes) -> None:
        if command == 0x20:
            self._addressing = min(arguments[0] & 0x03, _PAGE_MODE)
        elif command == 0x21:
            self._column_window = (arguments[0] % WIDTH, arguments[1] % WIDTH)
            if self._addressing != _PAGE_MODE:
                self._column = self._column_window[0]
        elif command == 0x22:
            self._page_window = (arguments[0] % PAGES, arguments[1] % PAGES)
            if self._addressing != _PAGE_MODE:
                self._page = self._page_window[0]
        elif command == 0x8D:
            self._pump_enabled = bool(arguments[0] & 0x04)
            self._pump_on &= self._pump_enabled
        elif self._addressing == _PAGE_MODE or not (command <= 0x1F or 0xB0 <= command <= 0xB7):
            super()._obey(command, arguments)
            self._column %= WIDTH
            if command == 0xAF:  # the pump starts with the display, if it was enabled by then
                self._pump_on = self._pump_enabled

    def _store(self, data: bytes) -> None:
        # The segment remap acts as data is written: what is in memory stays where it is.
        for byte in data:
            x = self._column if self._segments_remapped else WIDTH - 1 - self._column
            self._memory[self._page][x] = byte
            if self._addressing == _PAGE_MODE:
                self._column = (self._column + 1) % WIDTH
            elif self._addressing == _HORIZONTAL:
                self._column, wrapped = _next(self._column, self._column_window, WIDTH)
                if wrapped:
                    self._page, _ = _next(self._page, self._page_window, PAGES)
            else:
                self._page, wrapped = _next(self._page, self._page_window, PAGES)
                if wrapped:
                    self._column, _ = _next(self._column, self._column_window, WIDTH)

    def _visible(self, page: bytearray) -> bytes:
        return bytes(page)
