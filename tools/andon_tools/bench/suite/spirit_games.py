"""Seeded random games of Samurai Spirit: no error, no card lost or doubled, and records replay."""

from collections import Counter

import click

from andon.advice.spirit.simple import choose
from andon_tools.spirit.games import random_game


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=10_000, show_default=True)
def command(games: int) -> None:
    endings: Counter[str] = Counter()
    actions = 0
    for seed in range(games):
        try:
            record = random_game(seed, choose)
        except AssertionError as error:
            raise click.ClickException(f"game {seed}: {error}") from None
        outcome = record.game.outcome()
        assert outcome
        endings[outcome.reason] += 1
        actions += len(record)
    print(f"{games:,} games of {actions:,} actions passed every check")
    print("endings: " + ", ".join(f"{reason} {count:,}" for reason, count in endings.most_common()))
