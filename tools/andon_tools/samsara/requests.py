"""Samsara's requests to `andon engine`."""

from andon.rules.game import BadText
from andon.rules.samsara import Roll, Samsara
from andon.rules.samsara.actions import read_die
from andon_tools.samsara.advice import graded


def _rolled(words: list[str]) -> Samsara:
    """The game at POSITION DIE DIE."""
    if len(words) < 3 or words[-1] in ("a", "b") or words[-2] in ("a", "b"):
        raise BadText("give a position and two dice")
    roll = Roll(read_die(words[-2]), read_die(words[-1]))
    return Samsara({"start": " ".join(words[:-2])}).after(roll)


def _turns(words: list[str]) -> dict[str, object]:
    return {"positions": [str(game) for _, game in _rolled(words).turns()]}


def _hint(words: list[str]) -> dict[str, object]:
    game = _rolled(words)
    if game.ended:
        return {"position": None, "win_chance": 0.5, "steps": []}  # Moksha
    grading = graded(game)
    for step in grading.best:
        game.apply(step)
    steps = [str(step) for step in grading.best]
    return {"position": str(game), "win_chance": grading.chance / 1000, "steps": steps}


REQUESTS = {"turns": _turns, "hint": _hint}
