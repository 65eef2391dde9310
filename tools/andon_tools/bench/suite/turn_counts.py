"""Samsara's move generator against the count of positions two turns from the start."""

import sys

import click

from andon.rules.samsara import Roll, Samsara

_EXPECTED = (2_842, 8_621_072)
_ROLLS = [Roll(first, second) for first in range(1, 7) for second in range(first, 7)]


def _results(game: Samsara) -> list[Samsara]:
    return [result for roll in _ROLLS for _, result in game.after(roll).turns()]


@click.command(help=__doc__)
def command() -> None:
    first = _results(Samsara())
    replies: dict[str, int] = {}
    for game in first:
        if str(game) not in replies:
            replies[str(game)] = len(_results(game))
    counts = (len(first), sum(replies[str(game)] for game in first))
    print(f"positions after one turn: {counts[0]:,}; after two: {counts[1]:,}")
    if counts != _EXPECTED:
        sys.exit(f"expected {_EXPECTED[0]:,} and {_EXPECTED[1]:,}")
