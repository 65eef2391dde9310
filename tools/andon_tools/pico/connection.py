"""A Pico at MicroPython's raw prompt, through mpremote."""

import ast
import base64
import io
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from andon_tools.pico.ports import PicoError, cannot_open, find_port, port_option

__all__ = ["Pico", "PicoError", "RemoteError", "connect", "port_option"]

_PATIENCE_S = 15  # between two bytes
_ATTEMPTS = 3  # a Ctrl-C is lost if it comes while the Pico restarts
_PROMPT_WAIT_S = 4
_CHUNK = 3072
_DRAFT = "incoming.tmp"

# main.py does this too as it is interrupted, but a second Ctrl-C could cut that short.
_STOP_THE_BOARD = """
import sys
if sys.platform == "rp2" and "RP2040" in sys.implementation._machine:
    from machine import mem32
    mem32[0x40058000] = mem32[0x4005800C] = 0
print(repr(sys.modules["andon.probe"].log() if "andon.probe" in sys.modules else []))
"""

_HELPERS = """
import binascii, os, sys
def exists(path):
    try:
        return bool(os.stat(path))
    except OSError:
        return False
def make_parents(path):
    names = path.split("/")
    for depth in range(1, len(names)):
        if not exists("/".join(names[:depth])):
            os.mkdir("/".join(names[:depth]))
def put(text):
    file.write(binascii.a2b_base64(text))
def send(path):
    with open(path, "rb") as file:
        while chunk := file.read(768):
            print(binascii.b2a_base64(chunk, newline=False).decode(), end="")
"""


class RemoteError(PicoError):
    """Code raised an exception on the Pico."""

    def __init__(self, traceback: str) -> None:
        self.cause = traceback.strip().splitlines()[-1]
        full = self.cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC")
        super().__init__(
            "the Pico's flash is full: run `andon pull`, then drop old games in the board's menu"
            if full
            else f"the Pico refused: {self.cause}"
        )


class Pico:
    """Paths are from the root of its filesystem. Every method may raise PicoError."""

    def __init__(self, port: str) -> None:
        self.port = port
        self.events: list[str] = []  # the board's latest, as they stood when it was stopped
        try:
            self._transport = SerialTransport(port, timeout=_PATIENCE_S)
        except (TransportError, ValueError):
            raise cannot_open(port) from None

    def stop(self) -> None:
        """Interrupt whatever runs, stop the watchdog, and empty the heap."""
        with self._talking():
            self._interrupt()
            with suppress(RemoteError):  # a broken install has no events to give
                self.events = ast.literal_eval(self.execute(_STOP_THE_BOARD))
            self._transport.enter_raw_repl(soft_reset=True)
        self.execute(_HELPERS)

    def execute(self, code: str, on_line: Callable[[str], None] | None = None) -> str:
        """Run statements and return what they print, or give each line of it to `on_line`."""
        line = bytearray()

        def consume(data: bytes) -> None:
            line.extend(data)
            if on_line and data == b"\n":
                on_line(line.decode(errors="replace").rstrip())
                line.clear()

        with self._talking():
            printed, error = self._transport.exec_raw(code, _PATIENCE_S, on_line and consume)
        if error:
            raise RemoteError(error.decode(errors="replace"))
        return str(printed.decode(errors="replace"))

    def evaluate(self, expression: str) -> Any:
        return ast.literal_eval(self.execute(f"print(repr({expression}))"))

    def type(self, keys: bytes) -> None:
        """Send to the standard input of the code that `execute` is running."""
        self._transport.serial.write(keys)

    def exists(self, path: str) -> bool:
        return bool(self.evaluate(f"exists({path!r})"))

    def list_folder(self, path: str) -> list[str]:
        """Names in order; none if there is no such folder."""
        return sorted(self.evaluate(f"os.listdir({path!r}) if exists({path!r}) else []"))

    def read_file(self, path: str) -> bytes | None:
        """None if there is no such file."""
        return base64.b64decode(self.execute(f"send({path!r})")) if self.exists(path) else None

    def write_file(self, path: str, data: bytes) -> None:
        """If this is interrupted, the file keeps its old contents."""
        chunks = [data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK)]
        steps = [f"put({base64.b64encode(chunk)!r})\n" for chunk in chunks or [b""]]
        steps[0] = f"make_parents({path!r})\nfile = open({_DRAFT!r}, 'wb')\n{steps[0]}"
        steps[-1] += f"file.close()\nos.rename({_DRAFT!r}, {path!r})"
        for step in steps:
            self.execute(step)

    def restart(self) -> None:
        """Have it run main.py afresh. The port stays, but nothing more can be executed."""
        with self._talking():
            self._interrupt()
            self._transport.exit_raw_repl()
            self._transport.read_until(1, b">>> ", _PROMPT_WAIT_S)
            self.type(b"\x04")
            self._transport.read_until(1, b"soft reboot\r\n", _PROMPT_WAIT_S)

    def close(self) -> None:
        with suppress(OSError):
            self._transport.close()
        self._transport.serial.close()

    def _interrupt(self) -> None:
        for _ in range(_ATTEMPTS):
            with suppress(TransportError), redirect_stdout(io.StringIO()):  # mpremote's complaints
                self._transport.enter_raw_repl(soft_reset=False, timeout_overall=_PROMPT_WAIT_S)
                return
        raise PicoError(
            f"{self.port}: MicroPython does not answer; close any program that has the port open, "
            "or plug the board in again while you hold `undo`"
        )

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:  # standard output's, which click deals with
            raise
        except (TransportError, OSError, struct.error):
            raise PicoError(
                f"{self.port}: lost the Pico; check its cable and run the command again"
            ) from None


@contextmanager
def connect(port: str | None) -> Iterator[Pico]:
    """Stop the board on that port, or the only one, and restart it after the block."""
    pico = Pico(port or find_port())
    try:
        pico.stop()
        try:
            yield pico
        except BaseException:
            with suppress(PicoError):
                pico.restart()
            raise
        pico.restart()
    finally:
        pico.close()
