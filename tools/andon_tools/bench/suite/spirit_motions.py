"""Hand motions in whole games of Samurai Spirit, played by the hints: board against cardboard."""

import random
from collections import Counter

import click

from andon.advice.spirit.hint import advise
from andon_tools.spirit.games import random_table
from andon_tools.spirit.motions import Motions, count_game


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
def command(games: int) -> None:
    def listed(counts: Counter[str]) -> str:
        return ", ".join(f"{kind} {count / games:.0f}" for kind, count in counts.most_common())

    for samurai in (2, 4, 7):
        motions = Motions()
        for seed in range(games):
            options = {"level": "normal", "samurai": random_table(random.Random(seed), samurai)}
            count_game(options, seed, lambda view: advise(view).action, motions)
        print(f"{samurai} samurai, a game: cards {motions.cards / games:.0f}, and besides")
        for name, counts in (("board", motions.board), ("cardboard", motions.cardboard)):
            print(f"  {name}: {counts.total() / games:.0f} ({listed(counts)})", flush=True)
