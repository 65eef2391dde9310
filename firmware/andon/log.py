"""The latest events, kept in memory: printing them would block while a USB port goes unread."""

import sys
from time import ticks_ms

from andon.table.screen import hollow_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LENGTH = 32
_STATES = ("empty", "filled", "unknown")


class Log:
    """It keeps an event's parts as they come: new strings would be strewn over the heap."""

    def __init__(self) -> None:
        self._cells: list[Any] = [None] * (3 * _LENGTH)  # a ring of times, events and details
        self._next = 0

    def add(self, event: "str | bytes", detail: "str | int | bytes | None" = "") -> None:
        """Words and their detail, a slot and its UID, or the hollows before and after a change."""
        cells, at = self._cells, self._next
        cells[at], cells[at + 1], cells[at + 2] = ticks_ms(), event, detail
        self._next = (at + 3) % len(cells)

    def lines(self) -> list[str]:
        lines = []
        cells = self._cells[self._next :] + self._cells[: self._next]
        for at in range(0, len(cells), 3):
            ms, event, detail = cells[at : at + 3]
            if isinstance(event, bytes):
                for hollow, state in enumerate(detail):
                    if state != event[hollow]:
                        lines.append(f"{ms} {hollow_name(hollow)} {_STATES[state]}")
            elif isinstance(detail, (str, int)):
                lines.append(f"{ms} {event} {detail}".rstrip())
            elif event:
                lines.append(f"{ms} card {event} {detail.hex() if detail else 'none'}")
        return lines


def tell_console(text: str) -> None:
    """Never in play. It is a single write, since each can wait half a second; `print` is many."""
    sys.stdout.buffer.write(text.replace("\n", "\r\n").encode())
