"""The little of CircuitPython that Adafruit's NeoPixel library imports.

Importing this module makes it stand in for `board`, `digitalio` and `neopixel_write`.
"""

import sys

import machine

for _name in ("board", "digitalio", "neopixel_write"):
    sys.modules[_name] = sys.modules[__name__]

# Nanoseconds high and low for a 0, then for a 1.
TIMINGS = {
    # Inside the windows of WS2812B, its V5 and SK6812. The official image's pulses come out 10 ns
    # shorter, and a 1 must be high for 650.
    "usual": (320, 930, 700, 590),
    "older": (400, 850, 800, 450),
}


class Direction:
    OUTPUT = 1


class DigitalInOut:
    def __init__(self, pin: machine.Pin) -> None:
        self.pin = pin
        self.direction = Direction.OUTPUT
        self.timing = TIMINGS["usual"]
        self.length = 0  # bytes of a frame to send: the lights beyond them stay as they are


def neopixel_write(output: DigitalInOut, frame: bytearray) -> None:
    machine.bitstream(output.pin, 0, output.timing, memoryview(frame)[: output.length])
