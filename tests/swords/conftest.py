"""The map's routes behind the simulator's guards, with no board beside them."""

import asyncio
import json
import threading
from http.client import HTTPConnection
from importlib.resources import files

import pytest
from aiohttp import web

from andon_sim import swords_map
from andon_sim.web import guards


class MapServer:
    def __init__(self, folder):
        self.folder = folder
        self.port = 0

    def start(self):
        app = web.Application(middlewares=[guards.refuse_strangers])
        app.on_response_prepare.append(guards.add_headers)
        app.add_routes([web.static("/static", files("andon_sim.web") / "static")])
        swords_map.add_routes(app, self.folder)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        self._run(self._runner.setup())
        self._run(web.TCPSite(self._runner, "127.0.0.1", self.port).start())
        self.port = self._runner.addresses[0][1]

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def stop(self):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def restart(self):
        self.stop()
        self.start()

    def fetch(self, path, body=None):
        """The status and the text."""
        connection = HTTPConnection("127.0.0.1", self.port)
        try:
            connection.request("GET" if body is None else "POST", f"/swords/{path}", body)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def post(self, path, **fields):
        return json.loads(self.fetch(path, json.dumps(fields))[1])


@pytest.fixture
def map_server(tmp_path):
    server = MapServer(tmp_path)
    server.start()
    yield server
    server.stop()
