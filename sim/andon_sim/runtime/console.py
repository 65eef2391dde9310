"""The Pico's USB console. It goes to standard error, since standard output is for results."""

import sys
from typing import Any

from andon_sim.runtime.cpu import Cpu

_QUEUE_BYTES = 256
_GIVES_UP_US = 500_000


class Console:
    """Serves as `sys.stdout`, and as its `buffer`."""

    def __init__(self, cpu: Cpu) -> None:
        self.buffer = self
        self._cpu = cpu
        self._queued = 0

    def write(self, data: str | bytes) -> int:
        if self._cpu.circuit.conditions.usb_unread:
            self._queued += len(data)
            if data and self._queued > _QUEUE_BYTES:
                self._cpu.spend(_GIVES_UP_US)
        else:
            self._queued = 0
            sys.stderr.write(data if isinstance(data, str) else data.decode(errors="replace"))
        return len(data)

    def print(self, *values: object, file: Any = None, **layout: Any) -> None:
        print(*values, file=file or self, **layout)
