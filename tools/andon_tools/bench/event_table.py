"""Samsara's referee with no chips under it: scenario lines become its events at once.

It is hundreds of times quicker than the simulated board, and runs under MicroPython too.
"""

from andon.referee.samsara import Referee
from andon.rules.record import Record, read_record
from andon.rules.samsara import lanes
from andon.store import settings
from andon.table.picture import Picture
from andon.table.screen import EMPTY, FILLED, Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class EventTable(Host):
    """Takes `lift`, `place`, `wait`, `roll`, `press`, `knob` and `power`.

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
        self._referee: Referee | None = None
        self._switch_on()

    def do(self, line: str) -> None:
        verb, *words = line.split()
        if verb in ("lift", "place"):
            hollow, state = lanes.number(words[0]), FILLED if verb == "place" else EMPTY
            if self._marbles[hollow] == state:
                raise ValueError(f"no hand could {line}")
            self._marbles[hollow] = state
        elif line == "power off":
            self._referee = None
        elif line == "power on":
            self._switch_on()
        elif self._referee:
            self._act(self._referee, verb, words)

    def show(self) -> "dict[str, Any]":
        assert self._referee
        picture = Picture()
        self._referee.draw(picture)
        fields = self._referee.status()
        fields["asking"] = picture.choices
        fields["lit"] = {lanes.name(h): look for h, look in enumerate(picture.lights[:50]) if look}
        fields["display"] = [picture.headline, picture.detail, picture.footer]
        return fields

    def record(self) -> str:
        return self._record.text()

    def save(self, at_once: bool = False) -> None:
        self._saved = self._record.text()

    def roll_die(self) -> int:
        return self._dice.pop(0)

    def sound(self, name: str) -> None:
        self.sounds.append(name)

    def set_alarm(self, ms: "int | None") -> None:
        self._alarm = ms

    def _switch_on(self) -> None:
        self._record = read_record(self._saved.split("\n"))
        self.hollows = bytes(self._marbles)
        self._alarm = None
        self._referee = Referee(self, self._record)
        self._referee.on_show()

    def _act(self, referee: Referee, verb: str, words: "list[str]") -> None:
        if self.hollows != self._marbles:
            self.hollows = bytes(self._marbles)
            referee.on_marbles()
        if verb == "wait":
            left = int(words[0])
            while self._alarm is not None and self._alarm <= left:
                left -= self._alarm
                self._alarm = None
                referee.on_alarm()
            if self._alarm is not None:
                self._alarm -= left
        elif verb == "knob":
            referee.on_knob(int(words[0]))
        elif verb == "roll":
            self._dice = [int(word) for word in words] or self._dice
            referee.on_press("roll")
        else:
            referee.on_press(words[0])
