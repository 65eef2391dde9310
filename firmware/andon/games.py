"""Loading code when it is wanted, and dropping it afterwards: code lives in the heap."""

import gc
import sys

from andon import heap
from andon.rules import GAMES, package_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_BUILT_IN = ("array", "binascii", "errno", "json", "machine", "os", "random", "time")
_LAYERS = ("rules", "advice", "referee", "store")
_EXTRAS = (
    "andon.changeover",
    "andon.rules.record_reader",
    "andon.store.calibration",
    "andon.store.finished",
    "andon.store.settings",
)
_GARBAGE_WHILE_LOADING = 32_000
_GARBAGE_AT_THE_END = 9000
_GARBAGE_WHILE_RESUMING = 60_000  # there is room, as the referee is yet to be loaded


def load(name: str) -> "Any":
    """The module of that full name."""
    __import__(name)
    return sys.modules[name]


def screens(game: str) -> "Any":
    """The game's module with `menu(host)` and `table(host, record)`, which each make a screen."""
    return load("andon.screens." + package_of(game))


def begin_loading() -> None:
    """Collect often from here on, or what stays would be strewn over the whole heap."""
    for name in _BUILT_IN:  # or each import of one would first search the flash for that name
        sys.modules[name] = __import__(name)
    gc.threshold(_GARBAGE_WHILE_LOADING)


def load_tightly() -> None:
    """For the last of the code, since nothing will come to fill the gaps that it leaves."""
    gc.threshold(_GARBAGE_AT_THE_END)


def begin_resuming() -> None:
    """A replay leaves a game behind, which is to lie low in the heap too."""
    gc.threshold(_GARBAGE_WHILE_RESUMING)


def end_loading() -> None:
    gc.threshold(-1)


def tightly(replay: "Callable[[], bool]") -> bool:
    """In the midst of play, where the game that it leaves must keep out of the large block."""
    gc.threshold(_GARBAGE_WHILE_LOADING)
    try:
        return replay()
    finally:
        end_loading()
        heap.collect()


def unload_all_but(game: str) -> None:
    """Forget every screen, and the modules andon.*.NAME of the other games.

    A screen that is still open keeps the code that it needs.
    """
    others = {package_of(other) for other in GAMES} - {package_of(game)}
    unwanted = [f"andon.{layer}.{other}" for layer in _LAYERS for other in others]
    unload("andon.screens.", "andon.board.checkup", *unwanted)


def unload_extras() -> None:
    """Forget what play itself does without."""
    unload(*_EXTRAS)


def unload(*prefixes: str) -> None:
    """Forget the modules whose names begin so."""
    for name in list(sys.modules):
        if name.startswith(prefixes):
            _forget(name)


def _forget(name: str) -> None:
    del sys.modules[name]
    package, child = name.rsplit(".", 1)
    if hasattr(sys.modules.get(package), child):
        delattr(sys.modules[package], child)
