"""A reader's coil, and which tags it reaches."""

from collections.abc import Iterable
from random import Random

from andon_sim.chips.iso14443a import Tag
from andon_sim.clock import Clock

_LONGEST_FADE = 3  # polls
_FADE_CHANCE = 0.025  # of one beginning, so that about one poll in twenty is lost


class Antenna:
    """A poll is a time with the field on: chance is drawn as the field comes."""

    def __init__(self, clock: Clock, random: Random) -> None:
        self.tags: tuple[Tag, ...] = ()  # those that lie on it
        self.neighbours: list[Antenna] = []
        self._clock = clock
        self._random = random
        self._field_on = False
        self.mend()

    def mend(self) -> None:
        self.flaky = False
        self.detuned_by_a_stack = False
        self.overhears_one_in = 0  # polls; 0 is never
        self._fade = 0  # polls still to be lost, with this one
        self._overheard: tuple[Tag, ...] = ()

    def set_tags(self, tags: Iterable[Tag]) -> None:
        earlier, self.tags = self.tags, tuple(tags)
        for tag in (*earlier, *self.tags):
            tag.set_field(self._field_on and tag in self.tags, self._clock.now)

    def set_field(self, on: bool) -> None:
        if on and not self._field_on:
            self._begin_poll()
        self._field_on = on
        for tag in (*self.tags, *self._overheard):
            tag.set_field(on, self._clock.now)

    def in_reach(self) -> tuple[Tag, ...]:
        if self._fade or (self.detuned_by_a_stack and len(self.tags) > 1):
            return ()
        return self.tags or self._overheard

    def _begin_poll(self) -> None:
        random = self._random
        if self._fade:
            self._fade -= 1
        elif self.flaky and random.random() < _FADE_CHANCE:
            self._fade = random.randint(1, _LONGEST_FADE)
        self._overheard = ()
        for neighbour in self.neighbours if self.overhears_one_in else ():
            chance = 0.5 if neighbour._field_on else 1 / self.overhears_one_in
            if neighbour.tags and random.random() < chance:
                uid = neighbour.tags[0].uid
                self._overheard = (Tag(random.choice((uid, uid[1:] + uid[:1]))),)
