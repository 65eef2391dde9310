"""The firmware's advice, without the slices that the Pico needs."""

from andon.advice.samsara import greedy
from andon.advice.samsara.grading import Grading
from andon.advice.samsara.levels import LEVELS, Choosing
from andon.rules.samsara import Samsara, Step

PLAYERS = (*LEVELS, "greedy")


def graded(game: Samsara) -> Grading:
    grading = Grading(game)
    for _ in grading.work():
        pass
    return grading


def chosen(game: Samsara, player: str) -> tuple[Step, ...]:
    """The turn of one of `PLAYERS`."""
    if player == "greedy":
        return greedy.best_turn(game)
    choosing = Choosing(game, player)
    for _ in choosing.work():
        pass
    return choosing.steps
