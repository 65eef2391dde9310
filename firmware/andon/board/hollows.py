"""Which hollows are filled: thresholds on the sensors' fields, and a wait for each to be steady."""

from array import array
from time import sleep_ms, ticks_diff, ticks_us

import micropython
from micropython import const

from andon.board.sensors import COUNT, ORDER, Sensors
from andon.drivers.tmag5273 import COUNTS_PER_MT
from andon.table.screen import EMPTY, FILLED, UNKNOWN

ptr8 = bytearray  # for the desktop and the type checker; viper has its own
ptr16 = array

_FIRST_TARGET = const(48)
_MARBLES = const(12)
_ZERO = const(0x8000)  # baselines are kept with this added, since viper reads them unsigned


def _level(tenths_of_mt: int) -> int:
    """A field strength in the unit of `_strength`."""
    return (tenths_of_mt * COUNTS_PER_MT // 160) ** 2


# With the baseline taken off, the weakest marble gives 3.4 mT and the strongest neighbours 2.6.
_FILLS_ABOVE = _level(32)
_EMPTIES_BELOW = _level(27)
_BARE_BELOW = _level(23)  # the worst offset is 1.73 mT

# A 20 ms glitch can stay in a sensor's result for two more conversions of 2.4 ms.
_BRIEF_US = const(25_200)
_LANDING_US = const(45_000)  # longer than a marble takes to be carried or rolled past
_SILENCE_US = const(100_000)
_LONGEST_GAP_US = const(20_000)  # a stall between two readings is no proof of steadiness

# Filled hollows and targets are read in every pass, and the rest spread over so many.
_PASSES_WHILE_MOVING = const(3)
_PASSES_AT_REST = const(10)
_CALIBRATION_READINGS = const(8)


class _Doubt:
    """What a hollow has lately read, against its state."""

    def __init__(self, seen: int) -> None:
        self.seen = seen
        self.read_at = ticks_us()
        self.steady_us = 0


class Hollows:
    def __init__(self, sensors: Sensors) -> None:
        self.states = bytearray(bytes((UNKNOWN,)) * COUNT)
        self.doubts: dict[int, _Doubt] = {}
        self._sensors = sensors
        self._baselines = array("H", [_ZERO] * (3 * COUNT))
        self._filled = 0
        self._cursor = 0

    def set_baselines(self, counts: list[int]) -> None:
        """X, Y and Z for each sensor, as read on the empty board."""
        self._baselines = array("H", [count + _ZERO for count in counts])

    def scan(self, everything: bool = False) -> bool:
        """Read the hollows that are due, and tell whether any has changed its state."""
        states, doubts = self.states, self.doubts
        moving = doubts or self._filled != _MARBLES
        first = 0 if everything else self._cursor
        passes = 1 if everything else _PASSES_WHILE_MOVING if moving else _PASSES_AT_REST
        last = first + (COUNT + passes - 1) // passes
        self._cursor = last % COUNT
        changed = False
        for place in range(COUNT):
            hollow = ORDER[place]
            if (
                states[hollow] == FILLED
                or first <= place < last
                or place + COUNT < last
                or hollow >= _FIRST_TARGET
                or hollow in doubts
            ):
                seen = self._look_at(hollow)
                if seen != states[hollow]:
                    changed = self._doubt(hollow, seen) or changed
                elif doubts:
                    doubts.pop(hollow, None)
        return changed

    def measure_baselines(self) -> tuple[list[int], list[int]]:
        """Baselines for `set_baselines`, and the hollows whose marbles make them useless."""
        counts = [baseline - _ZERO for baseline in self._baselines]
        nothing = array("H", [_ZERO] * 3)
        reading = self._sensors.reading
        occupied = []
        for hollow in ORDER:
            samples = []
            for _ in range(_CALIBRATION_READINGS):
                if self._sensors.read(hollow):
                    samples.append(
                        [(reading[at] ^ 0x80) << 8 | reading[at + 1] for at in (0, 2, 4)]
                    )
                sleep_ms(3)
            if not samples:
                continue
            if _strength(reading, nothing, 0) >= _BARE_BELOW:
                occupied.append(hollow)
            for axis in range(3):
                mean = sum([sample[axis] for sample in samples]) // len(samples)
                counts[3 * hollow + axis] = mean - _ZERO
        return counts, occupied

    def _look_at(self, hollow: int) -> int:
        if not self._sensors.read(hollow):
            return UNKNOWN
        threshold = _EMPTIES_BELOW if self.states[hollow] == FILLED else _FILLS_ABOVE
        strength = _strength(self._sensors.reading, self._baselines, 3 * hollow)
        return FILLED if strength > threshold else EMPTY

    def _doubt(self, hollow: int, seen: int) -> bool:
        """Count a reading against the hollow's state, and change it once they have been steady."""
        doubt = self.doubts.get(hollow)
        if doubt is None or doubt.seen != seen:
            self.doubts[hollow] = _Doubt(seen)
            return False
        now = ticks_us()
        doubt.steady_us += min(ticks_diff(now, doubt.read_at), _LONGEST_GAP_US)
        doubt.read_at = now
        if seen == UNKNOWN:
            needed = _SILENCE_US
        else:
            needed = _LANDING_US if seen == FILLED and hollow < _FIRST_TARGET else _BRIEF_US
        if doubt.steady_us < needed:
            return False
        del self.doubts[hollow]
        if hollow < _FIRST_TARGET:
            self._filled += (seen == FILLED) - (self.states[hollow] == FILLED)
        self.states[hollow] = seen
        return True


@micropython.viper
def _strength(reading: ptr8, baselines: ptr16, at: int) -> int:
    """The square of the field's size, in sixteens of counts so that it stays a small integer."""
    x = (((reading[0] ^ 0x80) << 8 | reading[1]) - baselines[at]) >> 4
    y = (((reading[2] ^ 0x80) << 8 | reading[3]) - baselines[at + 1]) >> 4
    z = (((reading[4] ^ 0x80) << 8 | reading[5]) - baselines[at + 2]) >> 4
    return x * x + y * y + z * z
