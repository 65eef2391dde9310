"""A quadrature knob: two contacts, of which A leads on a clockwise turn."""

from functools import partial

from andon_sim.chips.contact import Contact
from andon_sim.clock import Clock


class Knob:
    def __init__(self, clock: Clock, a: Contact, b: Contact, edges_per_click: int = 4) -> None:
        self.edges_per_click = edges_per_click  # 2 on knobs with a detent every half cycle
        self._clock = clock
        self._contacts = (a, b)
        self._at_rest_closed = False

    def turn(self, clicks: int, start: int, edge_us: int) -> int:
        """Schedule the edges from `start` on, and return when the next turn could begin."""
        order = self._contacts if clicks > 0 else self._contacts[::-1]
        time = start
        for _ in range(abs(clicks) * self.edges_per_click // 2):
            self._at_rest_closed = not self._at_rest_closed
            for contact in order:
                self._clock.at(time, partial(contact.move, self._at_rest_closed))
                time += edge_us
        return time
