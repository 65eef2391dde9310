"""Loading a game's code when it is wanted, and dropping the others': code lives in the heap."""

import gc
import sys

from andon.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> "Any":
    """The module of that full name."""
    __import__(name)
    return sys.modules[name]


def unload_all_but(game: str) -> None:
    """Forget the modules named andon.*.NAME for every other game's name."""
    for name in sorted(sys.modules, reverse=True):
        parts = name.split(".")
        if parts[0] == "andon" and len(parts) > 2 and parts[2] in GAMES and parts[2] != game:
            del sys.modules[name]
            package = sys.modules[".".join(parts[:-1])]
            if hasattr(package, parts[-1]):
                delattr(package, parts[-1])
    gc.collect()
