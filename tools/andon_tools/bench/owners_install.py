"""Emulated Picos whose firmware was put there by `andon flash`.

Where the files lie in littlefs decides how long each takes to find.
"""

import subprocess
import sys
from contextlib import closing
from functools import partial

from andon_sim import Simulation
from andon_sim.circuit import Circuit
from andon_sim.pico import EmulatedPico, serve_console
from andon_sim.processor import ProcessorFactory


def installed_pico() -> ProcessorFactory:
    """Installs once, over USB on a blank Pico. Each one made afterwards has a copy of its flash."""
    with closing(Simulation(processor=partial(EmulatedPico, files={}))) as board:
        board.do("board blank")
        assert isinstance(board.processor, EmulatedPico)
        with serve_console(board.processor) as port:
            command = [sys.executable, "-m", "andon_tools", "flash", "--port", port]
            subprocess.run(command, check=True, stdout=sys.stderr)
        board.do("power off")
        image = bytes(board.circuit.flash.data)

    def make(circuit: Circuit) -> EmulatedPico:
        circuit.flash.data[:] = image
        return EmulatedPico(circuit)

    return make
