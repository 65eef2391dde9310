from functools import partial
from pathlib import Path

import pytest

from andon_sim import Simulation, firmware_files
from andon_sim.runtime.desktop_pico import DesktopPico
from support.table import Table


class CardTable(Table):
    """The board with nothing but its slots in use."""

    def __init__(self):
        files = firmware_files() | {"main.py": Path(__file__).with_name("slots_screen.py")}
        self.board = Simulation(processor=partial(DesktopPico, files=files))
        self.do("board", "wait 100")

    @property
    def events(self):
        """What the screen has been told, such as `draw 04e716d22f6680` and `draw none`."""
        return [line.split(" card ")[1] for line in self.board.log() if " card " in line]


@pytest.fixture
def slots():
    table = CardTable()
    yield table
    table.board.close()
