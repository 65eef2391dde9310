"""One loop: events from the board go to the topmost screen, and its picture goes back."""

import random
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from micropython import const

from andon import games, heap, import_index, probe
from andon.board.board import CARD, KNOB, MARBLES, PRESS, Board
from andon.log import Log
from andon.store.files import Unreadable
from andon.store.saves import Save
from andon.table.picture import Picture
from andon.table.screen import Host, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from _mpy_shed.time_mp import _TicksMs

    from andon.board.checkup import Checkup
    from andon.rules.record import Record

_SHORTEST_PASS_MS = const(9)
_THOUGHT_MS = const(6)  # between two scans
_THOUGHT_BETWEEN_SLOTS_MS = const(10)
# No marble is lifted so soon after a press, and hands wait longer for a hint. Thought then comes
# first, in longer slices.
_HURRY_MS = const(250)
_HURRY_FOR_A_HINT_MS = const(700)
_HURRIED_THOUGHT_MS = const(23)
_STALL_MS = const(70)  # between two scans, in which a touch can come and go
_SAVE_WITHIN_MS = const(300)  # even if hands never come to rest
_STILL_MS = const(1500)  # with no event: time for work that stops the board
_IDLE_MS = const(300_000)
_COLLECTION_MS = const(24)  # a pass that has one, at the least, where the heap is tight


class App(Host):
    def __init__(
        self,
        log: Log,
        feed: "Callable[[], object]" = lambda: None,
        restart: "Callable[[], object]" = lambda: None,
    ) -> None:
        """`feed` is the watchdog's, and `restart` starts MicroPython afresh."""
        self._restart = restart
        self.log = log
        self._feed = feed
        self.has_shown = False
        self.board = Board(lambda hollow: self._screens[-1].on_stir(hollow))
        self._picture = Picture()
        self._screens: list[Screen] = []
        self.game: tuple[Record, Save] | None = None
        self.notices: list[str] = []
        # A change of game waits for the loop: imports need a shallow stack, and the old code gone.
        self._next: Callable[[Any], None] | None = None  # it is given `changeover`
        self._alone = False  # the bottom screen is neither a game nor the menu
        self._shown: Screen | None = None  # the screen that last had `on_show`
        self._alarm: _TicksMs | None = None
        self._job: Iterator[None] | None = None
        self._save_due = self._draw_due = self._littered = False
        self._hurry_ms = 0  # from the latest event
        self.active_at = self._polled_at = self._changed_at = ticks_ms()
        settings = games.load("andon.store.settings")
        self.settings = self.use_flash(settings.load) or settings.defaults()
        self.board.configure(self.settings)
        self.hollows = b""  # until they are first wanted
        self.missing = ""

    def begin(self, resume: bool = True) -> None:
        """Open the first screen."""
        self._change(lambda changeover: changeover.begin(self, resume))
        self._polled_at = ticks_ms()

    def step(self) -> None:
        """One pass of the loop."""
        self._feed()
        started = ticks_ms()
        self._pass(started)
        if ticks_diff(ticks_ms(), started) >= _COLLECTION_MS:  # one may have come by itself
            heap.guard_block()

    def _pass(self, started: "_TicksMs") -> None:
        self._listen()
        if self._next:
            change, self._next = self._next, None
            self._change(change)
            # The names in code that was dropped stay in the heap. The game is saved, and resumes.
            if heap.is_crowded(self._top().heap_limit):
                self._restart()
        self._top()
        if self._draw_due:
            self._draw()
        board = self.board
        hurried = bool(self._job) and ticks_diff(started, self.active_at) < self._hurry_ms
        has_sent = board.update(words=not hurried)
        if board.lights_busy or (board.unsettled and not self._save_is_late()):
            return
        if hurried and not self._save_due:
            self._littered = False  # a collection after the thought would be in a lift's way
            self._think_awhile(_HURRIED_THOUGHT_MS)
        elif not self._do_a_chore() and (board.on_cards or not has_sent):
            self._think_awhile(_THOUGHT_BETWEEN_SLOTS_MS if board.on_cards else _THOUGHT_MS)
        spare = _SHORTEST_PASS_MS - ticks_diff(ticks_ms(), started)
        if spare > 0:
            sleep_ms(spare)

    def status(self) -> dict[str, object]:
        fields = self._screens[0].status() if self.game and self._screens else {}
        fields["asking"] = self._picture.choices
        return fields

    def record_text(self) -> "str | None":
        return self.game[0].text() if self.game else None

    def open(self, screen: Screen) -> None:
        self._screens.append(screen)

    def close(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop()
        elif self._alone:
            self.resume(self.settings["game"])

    def open_alone(self, module: str) -> None:
        self._next = lambda changeover: changeover.enter_alone(self, module)

    def open_menu(self) -> None:
        self.open(games.load("andon.screens.main_menu").main_menu(self, self.game is not None))

    def play(self, game: str, options: dict[str, str]) -> None:
        from andon.store import finished

        def start() -> None:
            self._next = lambda changeover: changeover.start(self, game, options)

        if finished.free_bytes() < finished.NEARLY_FULL:
            games.load("andon.screens.room").make_room(self, start)
        else:
            start()

    def resume(self, game: str) -> None:
        if self.game and self.game[0].name == game:
            del self._screens[1:]
        else:
            self._next = lambda changeover: changeover.go_home(self, game)

    def has_save(self, game: str) -> bool:
        return Save(game).exists()

    def change_setting(self, name: str, value: object) -> None:
        self.settings[name] = value
        self.board.configure(self.settings)
        self.use_flash(lambda: games.load("andon.store.settings").save(self.settings))

    def checkup(self) -> "Checkup":
        return games.load("andon.board.checkup").Checkup(self.board)

    def calibrate(self, baselines: list[int]) -> None:
        from andon.store import calibration

        self.board.hollows.set_baselines(baselines)
        self.use_flash(lambda: calibration.save(baselines))

    def save(self, at_once: bool = False) -> None:
        if not self._save_due:
            self._changed_at = ticks_ms()
        self._save_due = not at_once
        if at_once and self.game:
            record, save = self.game
            self.use_flash(lambda: save.write(record))

    def roll_die(self) -> int:
        return probe.next_dice.pop(0) if probe.next_dice else 1 + self.draw_lot(6)

    def draw_lot(self, count: int) -> int:
        return random.randrange(count)

    def sound(self, name: str) -> None:
        self.board.sound(name)

    def set_alarm(self, ms: "int | None") -> None:
        self._alarm = None if ms is None else ticks_add(ticks_ms(), ms)

    def think(self, job: "Iterator[None] | None") -> None:
        self._job = job

    def clear(self, alone: bool) -> None:
        """Save and close every screen, for the menu, a game, or one that is to be `alone`."""
        if self._save_due:
            self.save(at_once=True)
        self.game = self._shown = self._job = None
        self._alone = alone
        self._screens.clear()

    def _change(self, change: "Callable[[Any], None]") -> None:
        change(games.load("andon.changeover"))
        self._littered = True

    def _listen(self) -> None:
        top = self._top()
        if ticks_diff(ticks_ms(), self._polled_at) > _STALL_MS:
            top.on_stall()
        events = self.board.poll(top.reads_cards())
        self._polled_at = ticks_ms()
        for event in events:
            self._dispatch(event[0], event[1])
        if self._alarm is not None and ticks_diff(ticks_ms(), self._alarm) >= 0:
            self._alarm = None
            self._top().on_alarm()
            self._draw_due = True

    def _draw(self) -> None:
        self._draw_due = False
        picture = self._picture
        picture.clear()
        self._screens[-1].draw(picture)
        if not (self.game or self._alone or picture.footer):
            picture.footer = self.missing
        self.board.show(picture)

    def _save_is_late(self) -> bool:
        return self._save_due and ticks_diff(ticks_ms(), self._changed_at) >= _SAVE_WITHIN_MS

    def _think_awhile(self, ms: int) -> None:
        job, started = self._job, ticks_ms()
        if job is None:
            return
        for _ in job:
            if self._job is not job or ticks_diff(ticks_ms(), started) >= ms:
                return
        if self._job is job:
            self._job = None
        self._draw_due = True
        self._littered |= self.board.on_cards  # Samsara's thought leaves little, and a lift is near

    def _top(self) -> Screen:
        """The topmost screen, which is told if it has only now come there."""
        while self.notices:
            self.open(games.load("andon.screens.notice").Notice(self, "Sorry", self.notices.pop()))
        while self._shown is not self._screens[-1]:
            self._shown = self._screens[-1]
            self._alarm = self._job = None
            self._draw_due = True
            if self.game and len(self._screens) == 1:
                games.unload_all_but(self.game[0].name)
                games.unload_extras()
            self._shown.on_show()
            import_index.forget()
        return self._screens[-1]

    def _dispatch(self, kind: str, value: "Any") -> None:
        screen = self._top()
        self.active_at = ticks_ms()
        self._draw_due = True
        is_hint = kind == PRESS and value == "hint"
        self._littered |= kind != KNOB and not is_hint  # a hint is tidied up after
        self._hurry_ms = 0
        if kind == PRESS and not screen.reads_cards():  # a card takes several scans to find
            self._hurry_ms = _HURRY_FOR_A_HINT_MS if is_hint else _HURRY_MS
        if kind == MARBLES:
            self.log.add(self.hollows, value)
            self.hollows = value
            screen.on_marbles()
        elif kind == CARD:
            self.log.add(value[0], value[1])
            screen.on_card(value[0], value[1])
        else:
            self.log.add(kind, value)
            if kind == PRESS:
                screen.on_press(value)
            elif kind == KNOB:
                screen.on_knob(value)

    def _do_a_chore(self) -> bool:
        """One at a time, with a scan in between. Tells whether it took long."""
        if self._save_due:
            self.save(at_once=True)
        elif self.board.busy and self.board.on_cards:  # the words first: cards are slow to follow
            return False
        elif self._littered:
            # Just after an answer, so that the heap does not run out in the middle of the next.
            # Asking how much is free would take a third as long as collecting.
            self._littered = False
            heap.collect(tight=bool(self._screens[0].heap_limit))
        else:
            if not self.board.busy:
                self._rest()
            return False
        return True

    def _rest(self) -> None:
        board = self.board
        self.has_shown = True
        still = ticks_diff(ticks_ms(), self.active_at)
        board.dim(still >= _IDLE_MS)
        if still >= _IDLE_MS:
            self.active_at = ticks_add(ticks_ms(), -_IDLE_MS)  # or the ticks would wrap past it
        if still >= _STILL_MS:
            board.mend()
            if self.game and self.game[1].is_untidy():
                self._tidy(*self.game)

    def _tidy(self, record: "Record", save: Save) -> None:
        self.use_flash(lambda: save.tidy(record))

    def use_flash(self, action: "Callable[[], Any]", again: bool = False) -> "Any":
        self._feed()
        try:
            return action()
        except MemoryError:  # a full heap must not cost a save
            if again:
                raise
            games.unload("andon.advice.")
            return self.use_flash(action, again=True)
        except Unreadable as error:
            message = str(error)
        except OSError as error:
            message = f"The flash refused a file (error {error.errno}). Play goes on unsaved."
        self.log.add(message)
        self.notices.append(message)
        return None
