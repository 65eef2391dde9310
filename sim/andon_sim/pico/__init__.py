"""The emulated Pico: real MicroPython on rp2040js, wired to the simulator's chips."""

from andon_sim.pico.console import serve_console
from andon_sim.pico.emulated_pico import EmulatedPico
from andon_sim.pico.harness import EmulatorError
from andon_sim.pico.measure import heap, profile
from andon_sim.pico.parts import PicoUnavailable

__all__ = ["EmulatedPico", "EmulatorError", "PicoUnavailable", "heap", "profile", "serve_console"]
