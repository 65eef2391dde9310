"""Samurai Spirit's referee with no chips under it: scenario lines become its events at once.

It is far quicker than the simulated board, and runs under MicroPython too. It has no menus.
"""

from andon.referee.spirit.kit import Kit
from andon.referee.spirit.referee import Referee
from andon.referee.spirit.touches import CardReferee
from andon.rules.record import Record, restore_record
from andon.rules.spirit import Spirit, cards
from andon.rules.spirit.setup import NAMES
from andon.table.picture import Picture
from andon.table.screen import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_PIECES = [cards.name(face) for face in cards.LISTED] + list(NAMES)
_PRESS_MS = 60


class _ListedKit(Kit):
    """Every piece is bound, to a tag that spells its name."""

    def refresh(self) -> None:
        pass

    def make_room(self, keep_advice: bool) -> None:
        pass

    def faces(self) -> "tuple[int, ...]":
        return cards.LISTED

    def piece(self, uid: bytes) -> int:
        return _PIECES.index(uid.decode())

    def open_menu(self, referee: Referee) -> None:
        pass

    def keep_score(self, game: Spirit) -> int:
        return 0


class EventTable(Host):
    """Takes `card`, `press`, `knob`, `wait` and `power`. `deal` is the seed of the board's lots."""

    def __init__(self, options: "dict[str, str]", deal: int = 0, note: str = "") -> None:
        self.sounds: list[str] = []
        self.referee: Referee | None = None
        self._slots: dict[str, str] = {}
        self._deal = deal
        self._start(
            options, [f"seed {deal}", "unread 0", note] if note else [f"seed {deal}", "unread 0"]
        )

    def do(self, line: str) -> None:
        verb, *words = line.split()
        if verb == "card":
            self._lay(words[0], words[1] if len(words) == 2 else "none")
        elif line == "power off":
            self.referee = None
        elif line == "power on" and not self.referee:
            self._switch_on()
        elif self.referee and verb == "knob":
            self.referee.on_knob(int(words[0]))
        elif self.referee and verb == "press":
            self.referee.on_press(words[0])
            self._wait(_PRESS_MS)
        elif verb == "wait":
            self._wait(int(words[0]))

    def picture(self) -> Picture:
        picture = Picture()
        if self.referee:
            self.referee.draw(picture)
        return picture

    def show(self) -> "dict[str, Any]":
        picture = self.picture()
        chosen = picture.choices[picture.chosen] if picture.choices else ""
        display = [picture.headline, picture.detail, chosen, picture.footer]
        return {"asking": picture.choices, "chosen": picture.chosen, "display": display}

    def record(self) -> str:
        return self._record.text()

    def play(self, game: str, options: "dict[str, str]") -> None:
        self._start(options, [])

    def draw_lot(self, count: int) -> int:
        self._deal += 1
        return self._deal % count

    def save(self, at_once: bool = False) -> None:
        self._saved = self._record.text()

    def sound(self, name: str) -> None:
        self.sounds.append(name)

    def set_alarm(self, ms: "int | None") -> None:
        self._alarm = ms

    def think(self, job: "Iterator[None] | None") -> None:
        self._job = job

    def _start(self, options: "dict[str, str]", notes: "list[str]") -> None:
        self._record = Record("spirit", options)
        self._record.notes = notes
        self.save()
        self._switch_on()

    def _switch_on(self) -> None:
        self._record = restore_record(self._saved.encode())
        self._alarm = self._job = None
        kind = Referee if self._record.game.options.get("dealt") == "yes" else CardReferee
        self.referee = referee = kind(self, self._record, _ListedKit())
        referee.on_show()
        for slot in sorted(self._slots):
            referee.on_card(slot, self._slots[slot].encode())

    def _lay(self, slot: str, name: str) -> None:
        """Stacked cards collide, so to the referee the slot is as good as empty."""
        if self._slots.get(slot) == name:
            return
        for other in sorted(self._slots):
            if other == slot or self._slots[other] == name:
                del self._slots[other]
                if self.referee:
                    self.referee.on_card(other, None)
        if name != "none":
            self._slots[slot] = name
            if self.referee:
                self.referee.on_card(slot, name.encode())

    def _wait(self, ms: int) -> None:
        """Advice takes no time."""
        while self.referee:
            job = self._job
            if job is not None:
                for _ in job:
                    if self._job is not job:
                        break
                self._job = None if self._job is job else self._job
            elif self._alarm is not None and self._alarm <= ms:
                ms -= self._alarm
                self._alarm = None
                self.referee.on_alarm()
            else:
                self._alarm = self._alarm and self._alarm - ms
                return
