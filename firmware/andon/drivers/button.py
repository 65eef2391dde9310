"""A push button to ground, latched by interrupt since a tap can be shorter than a slow pass."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin
from micropython import const

_BOUNCE_MS = const(20)


class Button:
    def __init__(self, pin: Pin) -> None:
        self._level = pin.value()
        self._edge_at = ticks_add(ticks_ms(), -_BOUNCE_MS)
        # Each is written on one side only, so the interrupt needs no lock.
        self._pressed = 0
        self._taken = 0
        pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def take_press(self) -> bool:
        """Whether there is a press not yet reported."""
        if self._taken == self._pressed:
            return False
        self._taken = (self._taken + 1) & 0xFF
        return True

    def _on_edge(self, pin: Pin) -> None:
        now = ticks_ms()
        # Any edge out of a quiet high is a press, even if a flash erase hid it until the release.
        # After six days the difference wraps and turns negative: that is quiet too.
        if self._level and not 0 <= ticks_diff(now, self._edge_at) < _BOUNCE_MS:
            self._pressed = (self._pressed + 1) & 0xFF
        self._level = pin.value()
        self._edge_at = now
