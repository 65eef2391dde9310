"""A picture's lights on the chain: only those that changed, hollows first, a few in each pass."""

from array import array
from time import ticks_diff, ticks_ms

import micropython
from machine import Pin
from micropython import const

from andon.board import wiring
from andon.drivers.pixels import Pixels, load
from andon.table import lights, looks

ptr8 = bytearray  # for the desktop and the type checker; viper has its own
ptr16 = array

_STALE = const(255)
_MOST_IN_A_PASS = const(24)  # setting one costs 0.4 ms
_FULL = const(32)  # the scale of brightness
_DIMMED_BY = const(5)
_RESEND_MS = const(2000)  # so that a garbled frame does not stay on the board
_SAFE_MA = const(100)


class Lighting:
    def __init__(self) -> None:
        self._pixels = Pixels(Pin(wiring.LIGHT_DATA, Pin.OUT, value=0), lights.COUNT, _SAFE_MA)
        self._wanted = bytearray(lights.COUNT)
        self._shown = bytearray(lights.COUNT)
        self._loads = array("H")
        self._brightness = self._scale = 0
        self._moving: list[int] = []  # the looks in use that have a rhythm
        self._beat = 0
        self._began = self._sent_at = ticks_ms()
        self.busy = False
        self._pixels.show()  # the lights keep their colours while the Pico restarts

    def configure(self, percent: int, cap_ma: int, timing: tuple[int, ...]) -> None:
        self._brightness = percent * _FULL // 100
        self._pixels.set_cap(cap_ma)
        self._pixels.set_timing(timing)
        self.show(self._wanted)

    def show(self, wanted: bytearray) -> None:
        self._wanted[:] = wanted
        if len(self._loads) != len(looks.COLOURS):
            self._loads = array("H", [load(colour) for colour in looks.COLOURS])
        total = _total(self._wanted, self._loads, lights.COUNT)
        scale = min(self._brightness, self._pixels.budget * _FULL // max(total, 1))
        if scale != self._scale:
            self._scale = scale
            for look in range(1, len(looks.COLOURS)):
                _forget(self._shown, look, lights.COUNT)
        if not self._moving:
            self._began = ticks_ms()
            self._beat = 0
        self._moving = [
            look
            for look, rhythm in enumerate(looks.RHYTHMS)
            if rhythm != looks.STEADY and bytes((look,)) in self._wanted
        ]
        self.busy = True

    def update(self) -> bool:
        """Do a pass's share of the work, and tell whether a frame went out."""
        now = ticks_ms()
        if self._moving:
            self._keep_time(ticks_diff(now, self._began) // looks.BEAT_MS % 8)
        if not (self.busy and self._set_some()) and ticks_diff(now, self._sent_at) < _RESEND_MS:
            return False
        self._pixels.show()
        self._sent_at = now
        return True

    def _keep_time(self, beat: int) -> None:
        if beat == self._beat:
            return
        for look in self._moving:
            rhythm = looks.RHYTHMS[look]
            if (rhythm >> beat ^ rhythm >> self._beat) & 1:
                _forget(self._shown, look, lights.COUNT)
                self.busy = True
        self._beat = beat

    def _set_some(self) -> bool:
        done = 0
        self.busy = False
        light = _next_change(self._wanted, self._shown, 0, lights.COUNT)
        while light < lights.COUNT and done < _MOST_IN_A_PASS:
            look = self._wanted[light]
            if self._pixels.set(wiring.CHAIN[light], self._colour(look)):
                self._shown[light] = look
                done += 1
            else:
                self.busy = True
            light = _next_change(self._wanted, self._shown, light + 1, lights.COUNT)
        self.busy = self.busy or light < lights.COUNT
        return done > 0

    def _colour(self, look: int) -> int:
        colour = looks.COLOURS[look]
        divisor = _FULL if looks.RHYTHMS[look] >> self._beat & 1 else _FULL * _DIMMED_BY
        red = (colour >> 16) * self._scale // divisor
        green = (colour >> 8 & 0xFF) * self._scale // divisor
        return red << 16 | green << 8 | (colour & 0xFF) * self._scale // divisor


@micropython.viper
def _next_change(wanted: ptr8, shown: ptr8, light: int, count: int) -> int:
    while light < count and wanted[light] == shown[light]:
        light += 1
    return light


@micropython.viper
def _forget(shown: ptr8, look: int, count: int) -> int:
    for light in range(count):
        if shown[light] == look:
            shown[light] = _STALE
    return count  # viper cannot be told that a function returns nothing


@micropython.viper
def _total(wanted: ptr8, loads: ptr16, count: int) -> int:
    total = 0
    for light in range(count):
        total += loads[wanted[light]]
    return total
