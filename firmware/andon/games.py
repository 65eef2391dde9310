"""Loading code when it is wanted, and dropping it afterwards: code lives in the heap."""

import gc
import sys

from andon.rules import GAMES, package_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUILT_IN = ("array", "binascii", "errno", "json", "machine", "os", "random", "time")
_EXTRAS = (
    "andon.changeover",
    "andon.rules.record_reader",
    "andon.store.calibration",
    "andon.store.finished",
    "andon.store.settings",
)
_GARBAGE_WHILE_LOADING = 32_000
_GARBAGE_AT_THE_END = 9000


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


def end_loading() -> None:
    gc.threshold(-1)


def unload_all_but(game: str) -> None:
    """Forget every screen, and the modules andon.*.NAME of the other games.

    A screen that is still open keeps the code that it needs.
    """
    unwanted = ({package_of(other) for other in GAMES} - {package_of(game)}) | {"checkup"}
    for name in list(sys.modules):
        parts = name.split(".")
        if (
            parts[0] == "andon"
            and len(parts) > 2
            and (parts[1] == "screens" or parts[2] in unwanted)
        ):
            _forget(name)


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
