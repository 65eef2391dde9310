"""A passive piezo on a PWM pin, playing a tune while other work goes on."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import PWM, Pin


class Buzzer:
    def __init__(self, pin: Pin) -> None:
        self._pwm = PWM(pin)
        self._pwm.freq(1000)
        self._pwm.duty_u16(0)
        self._tune: tuple[int, ...] = ()
        self._next = 0
        self._due = ticks_ms()

    def play(self, tune: tuple[int, ...]) -> None:
        """Start a tune: hertz (0 for a rest) and milliseconds, in turn."""
        self._tune = tune
        self._next = 0
        self._due = ticks_ms()

    def update(self) -> None:
        if not self._tune or ticks_diff(ticks_ms(), self._due) < 0:
            return
        if self._next == len(self._tune):
            self._tune = ()
            self._pwm.duty_u16(0)
            return
        hertz = self._tune[self._next]
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(0x8000 if hertz else 0)
        self._due = ticks_add(ticks_ms(), self._tune[self._next + 1])
        self._next += 2
