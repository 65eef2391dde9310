"""Loading code when it is wanted, and dropping it afterwards: code lives in the heap."""

import gc
import sys

from andon.rules import GAMES, package_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUILT_IN = ("array", "binascii", "errno", "json", "machine", "os", "random", "time")
_GARBAGE_WHILE_LOADING = 24_000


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
    gc.collect()
    gc.threshold(_GARBAGE_WHILE_LOADING)


def end_loading() -> None:
    gc.threshold(-1)


def unload_screens() -> None:
    """A screen that is still open keeps the code that it needs."""
    for name in list(sys.modules):
        if name.startswith("andon.screens.") or name == "andon.board.checkup":
            _forget(name)


def unload_all_but(game: str) -> None:
    """Forget the screens, and the modules andon.*.NAME and andon.*.NAME_* of the other games."""
    unload_screens()
    others = [package_of(other) for other in GAMES if other != game]
    for name in list(sys.modules):
        parts = name.split(".")
        if parts[0] == "andon" and len(parts) > 2 and parts[2].split("_")[0] in others:
            _forget(name)


def _forget(name: str) -> None:
    del sys.modules[name]
    package, child = name.rsplit(".", 1)
    if hasattr(sys.modules.get(package), child):
        delattr(sys.modules[package], child)
