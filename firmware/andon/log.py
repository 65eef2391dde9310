"""The latest events, kept in memory: printing them would block while a USB port goes unread."""

import sys
from time import ticks_ms

_LENGTH = 32


class Log:
    def __init__(self) -> None:
        self._entries: list[tuple[object, str]] = []

    def add(self, text: str) -> None:
        if len(self._entries) == _LENGTH:
            self._entries.pop(0)
        self._entries.append((ticks_ms(), text))

    def lines(self) -> list[str]:
        return [f"{ms} {text}" for ms, text in self._entries]


def tell_console(text: str) -> None:
    """Never in play. It is a single write, since each can wait half a second; `print` is many."""
    sys.stdout.buffer.write(text.replace("\n", "\r\n").encode())
