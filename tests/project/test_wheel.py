"""Andon works when it is installed, away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest
from hatchling.build import build_wheel

from andon.rules.samsara import START

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """How to start the command from the wheel alone: -S leaves the editable install out."""
    folder = tmp_path_factory.mktemp("wheel")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        wheel = folder / build_wheel(str(folder))
    zipfile.ZipFile(wheel).extractall(folder / "site")
    path = os.pathsep.join([str(folder / "site"), sysconfig.get_path("purelib")])
    where = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": path}, "text": True}
    return [sys.executable, "-S", "-m", "andon_tools"], where


def test_run_works(installed):
    command, where = installed
    scenario = f"samsara {START}\nroll 3 5\nwait 300\nshow"
    output = subprocess.check_output([*command, "run", "-"], input=scenario, **where)
    assert json.loads(output)["dice"] == [3, 5]


def test_play_serves_the_page(installed, tmp_path):
    command, where = installed
    arguments = ["play", "--port", "0", "--no-browser", "--data", tmp_path]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, **where) as server:
        try:
            address = next(w for w in server.stdout.readline().split() if w.startswith("http"))
            with urlopen(address) as page:
                assert b"How to play" in page.read()
        finally:
            server.terminate()
