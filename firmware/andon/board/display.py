"""A picture's words on the display: one changed row in each pass."""

from time import ticks_diff, ticks_ms

from machine import I2C, Pin
from micropython import const

from andon.board import typesetting, wiring
from andon.drivers.oled import PAGES, WIDTH, Oled
from andon.table.picture import Picture

_BUS_TIMEOUT_US = const(10_000)  # a page takes 3.3 ms
_CHECK_MS = const(1000)
_BRIGHT = const(0xCF)
_DIM = const(0x08)


class Display:
    def __init__(self) -> None:
        i2c = I2C(
            wiring.DISPLAY_BUS,
            sda=Pin(wiring.DISPLAY_SDA),
            scl=Pin(wiring.DISPLAY_SCL),
            freq=400_000,
            timeout=_BUS_TIMEOUT_US,
        )
        self._oled = Oled(i2c, wiring.DISPLAY_ADDRESS)
        self._columns = bytearray(WIDTH)
        self._controller = ""
        self._unset: tuple[Picture, str] | None = None
        self._rows = [typesetting.BLANK] * PAGES
        self._shown: list[tuple[str, int] | None] = []  # empty until the chip is set up
        self._turned = self._shown_turned = False
        self._checked_at = ticks_ms()
        self.dimmed = False  # a still picture burns in
        self.dead = False
        self.busy = False

    def configure(self, controller: str) -> None:
        if controller != self._controller:
            self._controller = controller
            self._shown = []
            self.busy = True

    def show(self, picture: Picture, footer: str) -> None:
        self._unset = (picture, footer)
        self.busy = not self.dead

    def update(self) -> None:
        if not self.busy and ticks_diff(ticks_ms(), self._checked_at) < _CHECK_MS:
            return
        self._checked_at = ticks_ms()
        try:
            self.busy = self._advance()
            self.dead = False
        except OSError:
            self._shown = []
            self.busy = False
            self.dead = True

    def _advance(self) -> bool:
        """Do one piece of work, and tell whether more may be left."""
        if self._unset:
            picture, footer = self._unset
            self._unset = None
            self._rows = typesetting.lay_out(picture, footer)
            self._turned = picture.turned
        if not self._shown or self._turned != self._shown_turned:
            self._oled.set_up(self._controller)
            self._oled.turn(self._turned)
            self._shown_turned = self._turned
            self._shown = [None] * PAGES
        for page in range(PAGES):
            if self._shown[page] != self._rows[page]:
                typesetting.render(self._rows[page], self._columns)
                self._oled.write_page(page, self._columns)
                self._shown[page] = self._rows[page]
                return True
        self._oled.set_contrast(_DIM if self.dimmed else _BRIGHT)
        self._oled.switch(True)
        return False
