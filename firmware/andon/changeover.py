"""Changing what the app runs: a game, the menu, or a screen that needs the heap to itself.

It is loaded for each change, and dropped afterwards.
"""

from time import sleep_ms, ticks_diff, ticks_ms

from micropython import const

from andon import games, heap
from andon.app import App
from andon.log import tell_console
from andon.rules import new_game
from andon.rules.record import Record
from andon.store.saves import Save
from andon.table.screen import UNKNOWN, hollow_name

_READERS_START_MS = const(55)
_WITH_ROOM_TO_SPARE = ("samsara",)
_WITH_MARBLES = ("", "samsara")  # no game: the menu, which leads to the self-test


def begin(app: App, resume: bool) -> None:
    if not resume:
        app.notices.append("The board kept failing, so its game is left in the menu.")
        go_home(app, "")
    elif app.settings["set_up"] == "no" and not app.settings["game"] and not app.notices:
        enter_alone(app, "first_start")
    else:
        go_home(app, app.settings["game"])
    app.missing = find_missing(app)
    if app.missing:
        app.log.add(app.missing)
        tell_console(app.missing + "\n")


def start(app: App, game: str, options: dict[str, str]) -> None:
    _leave_for(app, game)
    save, record = Save(game), Record(game, options)
    app.use_flash(lambda: save.replace(record))
    _enter(app, record, save)
    app.save(at_once=True)


def enter_alone(app: App, module: str) -> None:
    _leave_for(app, "", alone=True)
    app.open(games.load("andon.screens." + module).screen(app))
    games.end_loading()


def go_home(app: App, game: str) -> None:
    """To that game, if its save can be read, or else to the menu."""
    _leave_for(app, game)
    save, record = Save(game), None
    if game:
        new_game(game)  # loads its rules
        games.begin_resuming()
        record = app.use_flash(save.load)
        games.begin_loading()
    if record is None:
        app.open_menu()
        games.end_loading()
    else:
        _enter(app, record, save)


def wake_hollows(app: App) -> None:
    """Games without marbles do without the sensors, their code and their time to start."""
    board = app.board
    if not app.hollows:
        from andon.store import calibration

        baselines = app.use_flash(calibration.load)
        if baselines:
            board.hollows.set_baselines(baselines)
        board.settle()
    app.hollows = bytes(board.hollows.states)


def find_missing(app: App) -> str:
    """In words, the parts that do not answer."""
    board = app.board
    sleep_ms(max(0, _READERS_START_MS - ticks_diff(ticks_ms(), app.active_at)))
    board.display.update()
    sensors = [hollow_name(h) for h, state in enumerate(app.hollows) if state == UNKNOWN]
    readers = [slot.name for slot in board.slots.slots if not slot.reader.set_up()]
    parts = ["display"] if board.display.dead else []
    for kind, names in (("sensor", sensors), ("reader", readers)):
        if names:
            parts.append(f"{len(names)} {kind}s" if names[1:] else f"{kind} {names[0]}")
    return "Missing: " + ", ".join(parts) if parts else ""


def _leave_for(app: App, game: str, alone: bool = False) -> None:
    """Close every screen, and make room for that game."""
    app.clear(alone)
    games.unload_all_but(game)
    if game not in _WITH_MARBLES:
        app.board.put_hollows_away()
    heap.clear()
    games.begin_loading()
    if game in _WITH_MARBLES:
        wake_hollows(app)


def _enter(app: App, record: Record, save: Save) -> None:
    if record.name not in _WITH_ROOM_TO_SPARE:
        games.load_tightly()
    app.open(games.screens(record.name).table(app, record))
    app.game = (record, save)
    games.end_loading()
    if app.settings["game"] != record.name:
        app.change_setting("game", record.name)
