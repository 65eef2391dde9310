"""A quicker way for `import` to find its files.

It asks littlefs four times for each module, and each question takes 5 ms. Through this view of
the flash, three of them are answered from a listing of the folder.
"""

import gc
import os
import sys
from errno import ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOUNT_POINT = "/indexed"

_listings: dict[str, dict[str, int]] = {}


class _View:
    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        folder, name = path.rsplit("/", 1)
        if folder not in _listings:
            _listings[folder] = {entry[0]: entry[1] for entry in os.ilistdir(folder)}
        if name not in _listings[folder]:
            raise OSError(ENOENT)
        return (_listings[folder][name], 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> "Any":
        if gc.threshold() == -1:  # in the midst of play: this code must not be strewn among garbage
            gc.collect()
        return open(path, mode)


def install() -> None:
    """For all of Andon's modules that are yet to be imported."""
    try:
        import vfs
    except ImportError:  # the desktop's simulator, whose code is not on its flash
        return
    vfs.mount(_View(), _MOUNT_POINT)
    for name, module in sys.modules.items():
        if name.startswith("andon") and hasattr(module, "__path__"):
            module.__path__ = _MOUNT_POINT + "/" + name.replace(".", "/")  # type: ignore[assignment]


def forget() -> None:
    """Give the listings' room back."""
    _listings.clear()
