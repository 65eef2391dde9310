"""A quicker way for `import` to find its files.

It asks littlefs four times for each module, and each question takes 5 ms. Through this view of
the flash, three of them are answered from a listing of the folder.
"""

import gc
import os
import sys
from errno import ENOENT
from time import ticks_diff, ticks_ms

from micropython import const

from andon import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOUNT_POINT = "/in"  # short, since the heap keeps every module's path
_PACKAGE = b"/andon"  # paths are bytes here: each new string costs a search through all the names
_ONE_LOAD_MS = const(500)

_listings: "dict[bytes, dict[Any, int]]" = {}  # the kind of each name, which is bytes too


class _View:
    def __init__(self) -> None:
        self._opened_at = ticks_ms()

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        folder, name = (_PACKAGE + path.encode()).rsplit(b"/", 1)
        if folder not in _listings:
            _listings[folder] = {entry[0]: entry[1] for entry in os.ilistdir(folder)}
        if name not in _listings[folder]:
            raise OSError(ENOENT)
        return (_listings[folder][name], 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> "Any":
        in_play = gc.threshold() == -1
        if in_play and not 0 <= ticks_diff(ticks_ms(), self._opened_at) < _ONE_LOAD_MS:
            heap.before_loading()
        self._opened_at = ticks_ms()
        return open(_PACKAGE + path.encode(), mode)


def install() -> None:
    """For all of Andon's modules that are yet to be imported."""
    try:
        import vfs
    except ImportError:  # the desktop's simulator, whose code is not on its flash
        return
    vfs.mount(_View(), _MOUNT_POINT)
    for name, module in sys.modules.items():
        if name.startswith("andon") and hasattr(module, "__path__"):
            module.__path__ = _MOUNT_POINT + name[5:].replace(".", "/")  # type: ignore[assignment]


def forget() -> None:
    """Give the listings' room back."""
    _listings.clear()
