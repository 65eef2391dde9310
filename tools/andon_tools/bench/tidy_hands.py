"""Whole games of Samsara as scenario lines, played neatly by two greedy players."""

import random
from collections.abc import Iterator

from andon.advice.samsara import greedy
from andon.rules.samsara import Roll, Samsara, Step, lanes


def step_lines(game: Samsara, step: Step, carry_ms: int, rest_ms: int) -> list[str]:
    """Each `lift` and `place` is followed by a `wait`."""
    stops = [step.landing]
    if step.landing >= lanes.TARGET:
        stops.append(lanes.resting_place(game.hollows, step.landing))
    lines = []
    for source, stop in zip([step.source, *stops], stops, strict=False):
        lines += [f"lift {lanes.name(source)}", f"wait {carry_ms}"]
        lines += [f"place {lanes.name(stop)}", f"wait {rest_ms}"]
    return lines


def game_lines(game: Samsara, dice: random.Random) -> Iterator[str]:
    """Plays `game` to its end. It has moved on by the time that a step's lines are given."""
    while game.to_act() is not None:
        roll = Roll(dice.randint(1, 6), dice.randint(1, 6))
        game.apply(roll)
        yield str(roll)
        yield f"wait {dice.randint(300, 2500)}"
        for step in greedy.best_turn(game) if game.dice else ():
            lines = step_lines(game, step, dice.randint(250, 600), dice.randint(250, 600))
            game.apply(step)
            yield from lines
    if game.ended != "moksha":
        yield "press roll"
        yield "wait 300"
