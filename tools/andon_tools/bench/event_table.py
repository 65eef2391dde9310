"""Samsara's referee with no chips under it: scenario lines become its events at once.

It is hundreds of times quicker than the simulated board, and runs under MicroPython too.
"""

from andon.referee.samsara import Referee
from andon.rules.record import Record, read_record
from andon.rules.samsara import lanes
from andon.store import settings
from andon.table.picture import Picture
from andon.table.screen import EMPTY, FILLED, UNKNOWN, Host, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_THINKING_MS = 200  # a shorter wait leaves a screen's job undone


class EventTable(Host):
    """Takes `lift`, `place`, `wait`, `roll`, `press`, `knob`, `power`, `break` and `mend`.

    Hands' moves reach the referee at the next line that takes time, so that those made without
    a pause arrive together.
    """

    def __init__(self, options: "dict[str, str]") -> None:
        self.settings = settings.defaults()
        self.sounds: list[str] = []
        self._record = Record("samsara", options)
        self._saved = self._record.text()
        self._marbles = bytearray(lanes.HOLLOWS + 2)
        for name in str(self._record.game).split()[0].split(","):
            self._marbles[lanes.number(name)] = FILLED
        self._dice: list[int] = []
        self._alarm: int | None = None
        self._dead: set[int] = set()
        self._job: Iterator[None] | None = None
        self._screens: list[Screen] = []  # none without power
        self._switch_on()

    def do(self, line: str) -> None:
        verb, *words = line.split()
        if verb in ("lift", "place"):
            hollow, state = lanes.number(words[0]), FILLED if verb == "place" else EMPTY
            if self._marbles[hollow] == state:
                raise ValueError(f"no hand could {line}")
            self._marbles[hollow] = state
        elif verb in ("break", "mend"):
            (self._dead.add if verb == "break" else self._dead.discard)(lanes.number(words[1]))
        elif line == "power off":
            self._screens = []
        elif line == "power on":
            if not self._screens:
                self._switch_on()
        elif self._screens:
            self._act(verb, words)

    def show(self) -> "dict[str, Any]":
        picture = Picture()
        self._screens[-1].draw(picture)
        fields = self._screens[0].status()
        fields["asking"] = picture.choices
        fields["lit"] = {lanes.name(h): look for h, look in enumerate(picture.lights[:50]) if look}
        fields["display"] = [picture.headline, picture.detail, picture.footer]
        return fields

    def record(self) -> str:
        return self._record.text()

    def open(self, screen: Screen) -> None:
        self._screens.append(screen)
        self._show_top()

    def close(self) -> None:
        self._screens.pop()
        self._show_top()

    def open_menu(self) -> None:
        """There is none."""

    def play(self, game: str, options: "dict[str, str]") -> None:
        self._saved = Record(game, options).text()
        self._switch_on()

    def think(self, job: "Iterator[None] | None") -> None:
        self._job = job

    def save(self, at_once: bool = False) -> None:
        self._saved = self._record.text()

    def roll_die(self) -> int:
        return self._dice.pop(0) if self._dice else 1 + len(self._record) * 7 % 6

    def sound(self, name: str) -> None:
        self.sounds.append(name)

    def set_alarm(self, ms: "int | None") -> None:
        self._alarm = ms

    def _switch_on(self) -> None:
        self._record = read_record(self._saved.split("\n"))
        self.hollows = self._sensed()
        self._screens = []
        self.open(Referee(self, self._record))

    def _show_top(self) -> None:
        self._alarm = self._job = None
        self._screens[-1].on_show()

    def _sensed(self) -> bytes:
        sensed = bytearray(self._marbles)
        for hollow in self._dead:
            sensed[hollow] = UNKNOWN
        return bytes(sensed)

    def _act(self, verb: str, words: "list[str]") -> None:
        screen = self._screens[-1]
        if self.hollows != self._sensed():
            self.hollows = self._sensed()
            screen.on_marbles()
        if verb == "wait":
            self._wait(screen, int(words[0]))
        elif verb == "knob":
            screen.on_knob(int(words[0]))
        elif verb == "roll":
            self._dice = [int(word) for word in words] or self._dice
            screen.on_press("roll")
        else:
            screen.on_press(words[0])

    def _wait(self, screen: Screen, left: int) -> None:
        while self._job and left >= _THINKING_MS:
            job, self._job = self._job, None
            for _ in job:
                pass
        while self._alarm is not None and self._alarm <= left:
            left -= self._alarm
            self._alarm = None
            screen.on_alarm()
        if self._alarm is not None:
            self._alarm -= left
