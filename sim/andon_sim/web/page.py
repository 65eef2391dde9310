"""One open page, and the messages on its WebSocket.

It sends `{"line": "lift A6"}`, or `{"inspect": true}` while its drawer is open. It receives the
fields of the view that have changed, with `answers`: one for each of its lines, in order.
"""

import asyncio
import json
from typing import Any

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from andon_sim.circuit import BUTTONS
from andon_sim.web.take import words_of

MAX_MESSAGE_BYTES = 4096
MAX_WAITING_LINES = 256
_MAX_TONES = 64


class BadMessageError(Exception):
    """The other end is not the simulator's page."""


class Page:
    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.inspecting = False
        self.buttons_down: set[str] = set()
        self._waiting_lines = 0
        self._outgoing: dict[str, Any] = {}
        self._has_news = asyncio.Event()

    def read(self, message: WSMessage) -> str | None:
        """Take a message in, and return its scenario line if it has one."""
        try:
            content = json.loads(message.data) if message.type == WSMsgType.TEXT else None
        except (ValueError, RecursionError):
            content = None
        match content:
            case {"inspect": bool(inspecting)}:
                self.inspecting = inspecting
                return None
            case {"line": str(line)} if line.replace("\t", " ").isprintable():
                self._waiting_lines += 1
                if self._waiting_lines > MAX_WAITING_LINES:
                    raise BadMessageError(f"over {MAX_WAITING_LINES} lines are waiting")
                match words_of(line):
                    case ["hold", button] if button in BUTTONS:
                        self.buttons_down.add(button)
                    case ["release", button]:
                        self.buttons_down.discard(button)
                return line
        raise BadMessageError('a message is {"line": TEXT} or {"inspect": BOOLEAN}')

    def tell(self, fields: dict[str, Any]) -> None:
        """News for a slow page is merged, so that it holds up nobody and piles up nowhere."""
        for name, value in fields.items():
            if name == "inspection" and not self.inspecting:
                continue
            if name in ("answers", "notices", "tones"):
                value = self._outgoing.get(name, []) + value
            self._outgoing[name] = value[-_MAX_TONES:] if name == "tones" else value
            self._has_news.set()

    async def keep_informed(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            fields, self._outgoing = self._outgoing, {}
            self._waiting_lines -= len(fields.get("answers", ()))
            try:
                await self.socket.send_json(fields)
            except ConnectionError:
                return

    async def turn_away(self, error: BadMessageError) -> None:
        await self.socket.close(code=WSCloseCode.POLICY_VIOLATION, message=str(error).encode())
