"""One loop: events from the board go to the topmost screen, and its picture goes back."""

import gc
import random
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from micropython import const

from andon import games, import_index, probe
from andon.board.board import CARD, KNOB, MARBLES, PRESS, Board
from andon.log import Log, tell_console
from andon.rules import new_game
from andon.rules.record import Record, read_record
from andon.store import calibration, finished, settings
from andon.store.files import Unreadable
from andon.store.saves import Save
from andon.table.picture import Picture
from andon.table.screen import UNKNOWN, Host, Screen, hollow_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from _mpy_shed.time_mp import _TicksMs

    from andon.board.checkup import Checkup

_SHORTEST_PASS_MS = const(9)
_THOUGHT_MS = const(6)  # between two scans
_AWAITED_THOUGHT_MS = const(16)  # while hands wait for a hint, and no card takes scans to find
_STALL_MS = const(70)  # between two scans, in which a touch can come and go
_SAVE_WITHIN_MS = const(300)  # even if hands never come to rest
_STILL_MS = const(1500)  # with no event: time for work that stops the board
_IDLE_MS = const(300_000)
_SPARE_BYTES = const(1600)  # an open file needs 1148 in one piece
_READERS_START_MS = const(55)
_WITH_MARBLES = ("", "samsara")  # no game: the menu, which leads to the self-test


class App(Host):
    def __init__(self, log: Log, feed: "Callable[[], object]" = lambda: None) -> None:
        """`feed` is the watchdog's."""
        self.log = log
        self._feed = feed
        self._spare: bytearray | None = bytearray(_SPARE_BYTES)
        self.has_shown = False
        self._board = Board()
        self._picture = Picture()
        self._screens: list[Screen] = []
        self._game: tuple[Record, Save] | None = None
        self._notices: list[str] = []
        # A change of game waits for the loop: imports need a shallow stack, and the old code gone.
        self._next: Callable[[], None] | None = None
        self._alone = False  # the bottom screen is neither a game nor the menu
        self._shown: Screen | None = None  # the screen that last had `on_show`
        self._alarm: _TicksMs | None = None
        self._job: Iterator[None] | None = None
        self._save_due = self._draw_due = self._littered = False
        self._thought_ms = _THOUGHT_MS
        self._active_at = self._polled_at = self._changed_at = ticks_ms()
        self.settings = self.use_flash(settings.load) or settings.defaults()
        self._board.configure(self.settings)
        self.hollows = b""  # until they are first wanted
        self.missing = ""

    def wake_hollows(self) -> None:
        """Games without marbles do without the sensors, their code and their time to start."""
        board = self._board
        if not self.hollows:
            baselines = self.use_flash(calibration.load)
            if baselines:
                board.hollows.set_baselines(baselines)
            board.settle()
        self.hollows = bytes(board.hollows.states)

    def find_missing(self) -> str:
        sleep_ms(max(0, _READERS_START_MS - ticks_diff(ticks_ms(), self._active_at)))
        return _missing_parts(self._board, self.hollows)

    def begin(self, resume: bool = True) -> None:
        """Open the first screen."""
        if not resume:
            self._notices.append("The board kept failing, so its game is left in the menu.")
            self._go_home(game="")
        elif self.settings["set_up"] == "no" and not self.settings["game"] and not self._notices:
            self._enter_alone("first_start")
        else:
            self._go_home(self.settings["game"])
        self.missing = self.find_missing()
        if self.missing:
            self.log.add(self.missing)
            tell_console(self.missing + "\n")
        self._polled_at = ticks_ms()

    def step(self) -> None:
        """One pass of the loop."""
        self._feed()
        started = ticks_ms()
        self._listen()
        if self._next:
            change, self._next = self._next, None
            change()
        self._top()
        if self._draw_due:
            self._draw()
        board = self._board
        board.update()
        if board.lights_busy or (board.unsettled and not self._save_is_late()):
            return
        if not self._do_a_chore():
            self._think_awhile()
        spare = _SHORTEST_PASS_MS - ticks_diff(ticks_ms(), started)
        if spare > 0:
            sleep_ms(spare)

    def status(self) -> dict[str, object]:
        fields = self._screens[0].status() if self._game and self._screens else {}
        fields["asking"] = self._picture.choices
        return fields

    def record_text(self) -> "str | None":
        return self._game[0].text() if self._game else None

    def open(self, screen: Screen) -> None:
        self._screens.append(screen)

    def close(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop()
        elif self._alone:
            self.resume(self.settings["game"])

    def open_alone(self, module: str) -> None:
        self._next = lambda: self._enter_alone(module)

    def open_menu(self) -> None:
        self.open(games.load("andon.screens.main_menu").main_menu(self, self._game is not None))

    def play(self, game: str, options: dict[str, str]) -> None:
        def start() -> None:
            self._next = lambda: self._start(game, options)

        if finished.free_bytes() < finished.NEARLY_FULL:
            games.load("andon.screens.room").make_room(self, start)
        else:
            start()

    def resume(self, game: str) -> None:
        if self._game and self._game[0].name == game:
            del self._screens[1:]
        else:
            self._next = lambda: self._go_home(game)

    def has_save(self, game: str) -> bool:
        return Save(game).exists()

    def change_setting(self, name: str, value: object) -> None:
        self.settings[name] = value
        self._board.configure(self.settings)
        self.use_flash(lambda: settings.save(self.settings))

    def checkup(self) -> "Checkup":
        return games.load("andon.board.checkup").Checkup(self._board)

    def calibrate(self, baselines: list[int]) -> None:
        self._board.hollows.set_baselines(baselines)
        self.use_flash(lambda: calibration.save(baselines))

    def save(self, at_once: bool = False) -> None:
        if not self._save_due:
            self._changed_at = ticks_ms()
        self._save_due = not at_once
        if at_once and self._game:
            record, save = self._game
            self.use_flash(lambda: save.write(record))

    def roll_die(self) -> int:
        return probe.next_dice.pop(0) if probe.next_dice else 1 + self.draw_lot(6)

    def draw_lot(self, count: int) -> int:
        return random.randrange(count)

    def sound(self, name: str) -> None:
        self._board.sound(name)

    def set_alarm(self, ms: "int | None") -> None:
        self._alarm = None if ms is None else ticks_add(ticks_ms(), ms)

    def think(self, job: "Iterator[None] | None") -> None:
        self._job = job
        if job is not None:  # it may load code, which must not be strewn among the garbage
            self._littered = True

    def _listen(self) -> None:
        top = self._top()
        if ticks_diff(ticks_ms(), self._polled_at) > _STALL_MS:
            top.on_stall()
        events = self._board.poll(top.reads_cards())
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
        if not (self._game or self._alone or picture.footer):
            picture.footer = self.missing
        self._board.show(picture)

    def _save_is_late(self) -> bool:
        return self._save_due and ticks_diff(ticks_ms(), self._changed_at) >= _SAVE_WITHIN_MS

    def _think_awhile(self) -> None:
        job, started = self._job, ticks_ms()
        if job is None:
            return
        for _ in job:
            if self._job is not job or ticks_diff(ticks_ms(), started) >= self._thought_ms:
                return
        if self._job is job:
            self._job, self._thought_ms = None, _THOUGHT_MS
        self._draw_due = True

    def _top(self) -> Screen:
        """The topmost screen, which is told if it has only now come there."""
        while self._notices:
            self.open(games.load("andon.screens.notice").Notice(self, "Sorry", self._notices.pop()))
        while self._shown is not self._screens[-1]:
            self._shown = self._screens[-1]
            self._alarm = self._job = None
            self._draw_due = True
            if self._game and len(self._screens) == 1:
                games.unload_all_but(self._game[0].name)
            self._shown.on_show()
            import_index.forget()
        return self._screens[-1]

    def _dispatch(self, kind: str, value: "Any") -> None:
        screen = self._top()
        self._active_at = ticks_ms()
        self._draw_due = True
        self._littered |= kind != KNOB
        awaited = kind == PRESS and value == "hint" and not screen.reads_cards()
        self._thought_ms = _AWAITED_THOUGHT_MS if awaited else _THOUGHT_MS
        if kind == MARBLES:
            self.log.add((self.hollows, value))
            self.hollows = value
            screen.on_marbles()
        elif kind == CARD:
            self.log.add(f"card {value[0]} {value[1].hex() if value[1] else 'none'}")
            screen.on_card(value[0], value[1])
        else:
            self.log.add(f"{kind} {value}")
            if kind == PRESS:
                screen.on_press(value)
            elif kind == KNOB:
                screen.on_knob(value)

    def _do_a_chore(self) -> bool:
        """One at a time, with a scan in between. Tells whether it took long."""
        if self._save_due:
            self.save(at_once=True)
        elif self._littered:
            # Just after an answer, so that the heap does not run out in the middle of the next.
            # Asking how much is free would take a third as long as collecting.
            self._littered = False
            gc.collect()
            self._keep_a_spare()
        else:
            if not self._board.busy:
                self._rest()
            return False
        return True

    def _keep_a_spare(self) -> None:
        try:
            self._spare = self._spare or bytearray(_SPARE_BYTES)
        except MemoryError:
            pass

    def _rest(self) -> None:
        board = self._board
        self.has_shown = True
        still = ticks_diff(ticks_ms(), self._active_at)
        board.dim(still >= _IDLE_MS)
        if still >= _IDLE_MS:
            self._active_at = ticks_add(ticks_ms(), -_IDLE_MS)  # or the ticks would wrap past it
        if still >= _STILL_MS:
            board.mend()
            if self._game and self._game[1].is_untidy(self._game[0]):
                self._tidy(*self._game)

    def _tidy(self, record: Record, save: Save) -> None:
        self.use_flash(lambda: save.tidy(record))

    def _start(self, game: str, options: dict[str, str]) -> None:
        self._leave_for(game)
        save, record = Save(game), Record(game, options)
        self.use_flash(lambda: save.replace(record))
        self._enter(record, save)
        self.save(at_once=True)

    def _enter_alone(self, module: str) -> None:
        self._leave_for("")
        self.open(games.load("andon.screens." + module).screen(self))
        self._alone = True
        games.end_loading()

    def _go_home(self, game: str) -> None:
        """To that game, if its save can be read, or else to the menu."""
        self._leave_for(game)
        save, record = Save(game), None
        if game:
            new_game(game)  # loads its rules
            games.end_loading()  # a replay makes much garbage, and keeps nothing
            record = self.use_flash(save.load)
            gc.collect()
            games.begin_loading()
        if record is None:
            self.open_menu()
            games.end_loading()
        else:
            self._enter(record, save)

    def _leave_for(self, game: str) -> None:
        """Close every screen, and make room for that game."""
        if self._save_due:
            self.save(at_once=True)
        self._game = self._shown = self._job = None
        self._alone = False
        self._screens.clear()
        games.unload_all_but(game)
        if game not in _WITH_MARBLES:
            self._board.put_hollows_away()
        gc.collect()
        games.begin_loading()
        if game in _WITH_MARBLES:
            self.wake_hollows()

    def _enter(self, record: Record, save: Save) -> None:
        games.load_tightly()
        self.open(games.screens(record.name).table(self, record))
        self._game = (record, save)
        games.end_loading()
        if self.settings["game"] != record.name:
            self.change_setting("game", record.name)

    def use_flash(self, action: "Callable[[], Any]") -> "Any":
        self._feed()
        try:
            return action()
        except MemoryError:  # a heap in small pieces must not cost a save
            if not self._spare:
                raise
            self._spare = None
            return self.use_flash(action)
        except Unreadable as error:
            message = str(error)
        except OSError as error:
            message = f"The flash refused a file (error {error.errno}). Play goes on unsaved."
        self.log.add(message)
        self._notices.append(message)
        return None


def _missing_parts(board: Board, hollows: bytes) -> str:
    board.display.update()
    sensors = [hollow_name(h) for h, state in enumerate(hollows) if state == UNKNOWN]
    readers = [slot.name for slot in board.slots.slots if not slot.reader.set_up()]
    parts = ["display"] if board.display.dead else []
    for kind, names in (("sensor", sensors), ("reader", readers)):
        if names:
            parts.append(f"{len(names)} {kind}s" if names[1:] else f"{kind} {names[0]}")
    return "Missing: " + ", ".join(parts) if parts else ""


def run() -> None:
    """With no watchdog and no recovery from a crash, for a developer at the prompt."""
    app = App(Log())
    app.begin()
    probe.attach(app)
    while True:
        app.step()


def provision(record_text: "str | None") -> None:
    """Calibrate the empty board and store a game, with the code that the menus use."""
    app = App(Log())
    app.wake_hollows()
    baselines, occupied = app.checkup().measure_empty()
    if occupied:
        raise ValueError("the board must be empty to be calibrated")
    app.calibrate(baselines)
    app.change_setting("set_up", "yes")
    if record_text:
        record = read_record(record_text.split("\n"))
        Save(record.name).replace(record)
        app.change_setting("game", record.name)
