"""The latest events, kept in memory: printing them would block while a USB port goes unread."""

import sys
from time import ticks_ms

from andon.table.screen import hollow_name

_LENGTH = 32
_STATES = ("empty", "filled", "unknown")


class Log:
    def __init__(self) -> None:
        self._entries: list[tuple[object, str | tuple[bytes, bytes]]] = []

    def add(self, event: "str | tuple[bytes, bytes]") -> None:
        """Words, or the hollows before and after a change, which are put into words later."""
        if len(self._entries) == _LENGTH:
            self._entries.pop(0)
        self._entries.append((ticks_ms(), event))

    def lines(self) -> list[str]:
        lines = []
        for ms, event in self._entries:
            if isinstance(event, str):
                lines.append(f"{ms} {event}")
                continue
            for hollow, state in enumerate(event[1]):
                if state != event[0][hollow]:
                    lines.append(f"{ms} {hollow_name(hollow)} {_STATES[state]}")
        return lines


def tell_console(text: str) -> None:
    """Never in play. It is a single write, since each can wait half a second; `print` is many."""
    sys.stdout.buffer.write(text.replace("\n", "\r\n").encode())
