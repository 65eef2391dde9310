"""Hand motions in whole games of Samurai Spirit, played by the hints: board against cardboard."""

import random
from collections import Counter

import click

from andon.advice.spirit.hint import advise
from andon.rules.spirit import Move, Spirit
from andon_tools.spirit.games import random_table
from andon_tools.spirit.motions import Motions, count_game
from andon_tools.spirit.quick_network import log_odds


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=20, show_default=True)
def command(games: int) -> None:
    def listed(counts: Counter[str]) -> str:
        return ", ".join(f"{kind} {count / games:.0f}" for kind, count in counts.most_common())

    for samurai in (2, 4, 7):
        knob, tokens = Motions(), Motions()
        for seed in range(games):
            options = {"level": "normal", "samurai": random_table(random.Random(seed), samurai)}
            count_game(options, seed, _follow_hint, knob)
            count_game(options, seed, _follow_hint, tokens, tokens=True)
        print(f"{samurai} samurai, a game: cards {knob.cards / games:.0f}, and besides")
        for name, counts in (
            ("board", knob.board),
            ("board, with tagged tokens", tokens.board),
            ("cardboard", knob.cardboard),
        ):
            print(f"  {name}: {counts.total() / games:.0f} ({listed(counts)})", flush=True)


def _follow_hint(view: Spirit) -> Move:
    return advise(view, log_odds).action
