from contextlib import closing
from pathlib import Path

import pytest

from andon.advice.spirit.hint import advise
from andon_sim import Simulation
from andon_sim.pico import EmulatedPico, PicoUnavailable
from andon_tools.spirit.hard_hints import HARD, hard_game
from support.interpreters import outputs_of_both
from support.programs import missing

_ON_THE_PICO = """
from andon.advice.spirit.hint import advise
from andon.rules.spirit import Spirit
hint = advise(Spirit({}))
answer = [str(hint.action), hint.chance, hint.reason]
"""


def test_micropython_gives_the_same_hints():
    on_cpython, on_micropython = outputs_of_both(Path(__file__).with_name("hint_transcript.py"))
    assert on_micropython == on_cpython
    assert on_cpython.count("\n") > 80


@pytest.mark.slow
def test_the_emulated_pico_gives_the_same_hints():
    """Only there does viper wrap at 32 bits, and the heap must hold the largest hints."""
    try:
        board = Simulation(processor=EmulatedPico)
    except PicoUnavailable as error:
        missing(str(error))
    with closing(board):
        board.do("spirit normal kyuzo kanbei")
        for name, (samurai, position) in HARD.items():
            options, hint = {"samurai": samurai, "start": position}, advise(hard_game(name))
            answer = board.processor.execute(_ON_THE_PICO.format(options))
            assert answer == [str(hint.action), hint.chance, hint.reason]
