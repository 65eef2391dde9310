"""Reading what people type or save: any line ending, a byte-order mark, and a limit on size."""

import codecs
import io
import os
import stat
import sys
from collections.abc import Iterator
from typing import cast

MAX_BYTES = 10_000_000
STDIN = "-"


class BadInput(ValueError):
    """Its text is the whole message for the user, and the exit status is 2."""


def display_name(path: str) -> str:
    return "standard input" if path == STDIN else path


def read_lines(path: str) -> Iterator[str]:
    """The lines of a file, or of standard input as they come."""
    name = display_name(path)
    try:
        if path == STDIN:
            yield from _lines(cast(io.BufferedReader, sys.stdin.buffer), name, endless=True)
        else:
            with open(path, "rb") as file:
                yield from _lines(file, name, endless=False)
    except OSError as error:
        raise BadInput(f"{name}: {error.strerror}") from None


def _lines(file: io.BufferedReader, name: str, endless: bool) -> Iterator[str]:
    """An `endless` stream may go on for ever, so only its lines are limited."""
    too_large = BadInput(f"{name}: larger than the limit of {MAX_BYTES // 1_000_000} MB")
    status = os.fstat(file.fileno())
    if stat.S_ISREG(status.st_mode) and status.st_size > MAX_BYTES:
        raise too_large
    wide = file.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    # Only comments can hold letters beyond ASCII, so their encoding does not matter.
    text = io.TextIOWrapper(file, "utf-16" if wide else "utf-8-sig", errors="replace")
    length = 0
    while line := text.readline(MAX_BYTES + 1):
        length = len(line) + (0 if endless else length)
        if length > MAX_BYTES:
            raise too_large
        yield line.removeprefix("\ufeff").removesuffix("\x1a")
