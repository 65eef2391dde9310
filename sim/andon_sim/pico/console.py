"""The emulated Pico's USB serial console on a loopback port, for mpremote."""

import select
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from andon_sim.pico.emulated_pico import EmulatedPico

_STEP_US = 2000


@contextmanager
def serve_console(pico: EmulatedPico) -> Iterator[str]:
    """Let the board run by itself, never faster than real time, and give its address.

    It serves one client at a time. Leave the simulation alone until the block ends.
    """
    stop = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        running = pool.submit(_Console(pico, server).run, stop)
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            stop.set()
            running.result()


class _Console:
    def __init__(self, pico: EmulatedPico, server: socket.socket) -> None:
        self._pico = pico
        self._server = server
        self._client: socket.socket | None = None
        self._unsent = bytearray()

    def run(self, stop: threading.Event) -> None:
        pico = self._pico
        pico.console_listeners.append(self._unsent.extend)
        try:
            while not stop.is_set():
                due = time.monotonic() + _STEP_US / 1e6
                pico.run_until(pico.circuit.clock.now + _STEP_US)
                self._send()
                waiting = [self._client or self._server]
                if select.select(waiting, [], [], max(0.0, due - time.monotonic()))[0]:
                    self._receive()
        finally:
            pico.console_listeners.remove(self._unsent.extend)
            self._hang_up()

    def _send(self) -> None:
        if not self._client:
            self._unsent.clear()
        elif self._unsent:
            with suppress(OSError):  # not now, or never: `_receive` will find out
                del self._unsent[: self._client.send(self._unsent)]

    def _receive(self) -> None:
        if not self._client:
            self._client, _ = self._server.accept()
            self._client.setblocking(False)
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return
        data = b""
        with suppress(ConnectionError):
            data = self._client.recv(4096)
        if data:
            self._pico.type(data)
        else:
            self._hang_up()

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
