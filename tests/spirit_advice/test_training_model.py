"""Compiling takes most of the time, so a process of its own does it without optimising."""

import json
import os
import subprocess
import sys

import pytest

from andon.rules.spirit.moves import _GRAMMAR

_SCRIPT = """
import json
from andon.rules.spirit import state
from andon_tools.spirit.train.model.check import Disagreement, check_game

verbs = set().union(*map(check_game, range(120)))
state.ANIMAL_BONUS += 1
try:
    list(map(check_game, range(24)))
except Disagreement as error:
    print(json.dumps([sorted(verbs), str(error)]))
"""


@pytest.mark.slow
def test_the_model_is_the_game_move_for_move_and_a_changed_rule_would_be_noticed():
    done = subprocess.run(
        [sys.executable, "-c", _SCRIPT],
        env={**os.environ, "NUMBA_OPT": "0"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    verbs, disagreement = json.loads(done.stdout)
    # No listed card has two different blows, so nobody is asked which comes first.
    assert set(_GRAMMAR) - set(verbs) == {"seen", "correct", "first"}
    assert "firmware" in disagreement
