"""The node process that emulates the chip, and the pipe to it."""

import json
import subprocess
import weakref
from collections.abc import Callable
from typing import Any

# The harness waits for an answer to these messages, and to no others.
_QUESTIONS = frozenset({"i2c_start", "pin", "spi", "erase", "program"})


class EmulatorError(Exception):
    """The emulated chip has faulted, or cannot do what was asked."""


class Harness:
    """Sends commands to harness/main.js, and passes what the chip does meanwhile to `handle`."""

    def __init__(self, command: list[str], handle: Callable[..., object]) -> None:
        self._handle = handle
        # In a session of its own, so that Ctrl-C stops Python alone, which then stops node.
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout
        self.close = weakref.finalize(self, _stop, process)
        self._serve()

    def call(self, command: str, *arguments: object) -> Any:
        self._send([command, *arguments])
        try:
            return self._serve()
        except EmulatorError:
            raise
        except BaseException:  # such as Ctrl-C, which leaves the two sides out of step
            self.close()
            raise

    @property
    def alive(self) -> bool:
        return self.close.alive

    def _send(self, message: object) -> None:
        self._input.write(json.dumps(message).encode() + b"\n")
        self._input.flush()

    def _serve(self) -> Any:
        while line := self._output.readline():
            kind, *details = json.loads(line.decode())
            if kind == "done":
                return details[0]
            if kind == "failed":
                raise EmulatorError(details[0])
            answer = self._handle(kind, *details)
            if kind in _QUESTIONS:
                self._send(answer)
        raise ChildProcessError(
            "node stopped unexpectedly; the emulated Pico needs version 18 or later"
        )


def _stop(process: subprocess.Popen[bytes]) -> None:
    try:
        process.communicate(timeout=1)  # it leaves when its input ends, unless it is busy
    except subprocess.TimeoutExpired:
        with process:
            process.kill()
