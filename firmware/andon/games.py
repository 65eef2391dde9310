"""Loading a game's code when it is wanted, and dropping the others': code lives in the heap."""

import gc
import sys

from andon.rules import GAMES, package_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> "Any":
    """The module of that full name."""
    __import__(name)
    return sys.modules[name]


def screens(game: str) -> "Any":
    """The game's module with `menu(host)` and `table(host, record)`, which each make a screen."""
    return load("andon.screens." + package_of(game))


def unload_all_but(game: str) -> None:
    """Forget the modules named andon.*.NAME for every other game's name."""
    others = {package_of(other) for other in GAMES} - {package_of(game)}
    for name in sorted(sys.modules, reverse=True):
        parts = name.split(".")
        if parts[0] == "andon" and len(parts) > 2 and parts[2] in others:
            del sys.modules[name]
            package = sys.modules[".".join(parts[:-1])]
            if hasattr(package, parts[-1]):
                delattr(package, parts[-1])
    gc.collect()
