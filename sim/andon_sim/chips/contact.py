"""A switch to ground that bounces: a button, or one line of the knob."""

from collections.abc import Callable
from functools import partial
from random import Random

from andon_sim.clock import Clock


class Contact:
    def __init__(
        self, clock: Clock, random: Random, bounce_us: int, on_change: Callable[[bool], None]
    ) -> None:
        self.closed = False
        self.bounce_us = bounce_us
        self._clock = clock
        self._random = random
        self._on_change = on_change
        self._movement = 0

    def move(self, closed: bool) -> None:
        """It changes at once, and then springs back up to three times."""
        self._movement += 1
        self._touch(self._movement, closed)
        edges = 2 * self._random.randint(1, 3) if self.bounce_us else 0
        delays = sorted(self._random.randint(1, self.bounce_us) for _ in range(edges))
        for index, delay in enumerate(delays):
            self._clock.after(delay, partial(self._touch, self._movement, closed == index % 2))

    def _touch(self, movement: int, closed: bool) -> None:
        if movement == self._movement and closed != self.closed:
            self.closed = closed
            self._on_change(closed)
