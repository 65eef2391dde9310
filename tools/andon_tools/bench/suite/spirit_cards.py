"""How soon a card is answered in whole games of Samurai Spirit, with touches of 250 ms."""

import random
import sys
from contextlib import closing

import click

from andon_sim import Simulation
from andon_tools.bench.figures import spread
from andon_tools.spirit.card_latency import Answers, measure_game
from andon_tools.spirit.games import random_table


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=6, show_default=True)
@click.option("--pico", is_flag=True, help="On the emulated Pico, which takes minutes a game.")
def command(games: int, pico: bool) -> None:
    from andon_sim.pico import EmulatedPico

    answers = Answers()
    for seed in range(games):
        options = {
            "level": "easy",
            "samurai": random_table(random.Random(seed), (7, 4, 2)[seed % 3]),
        }
        with closing(Simulation(seed, EmulatedPico) if pico else Simulation(seed)) as board:
            measure_game(board, options, seed, answers)
    print(spread("card laid to beep", answers.beeped))
    print(spread("card laid to lights complete", answers.lit))
    if answers.across_an_erase:
        print(spread("to beep, across a flash erase", answers.across_an_erase))
    print(f"missed: {answers.missed}; across a flash erase: {answers.missed_across_an_erase}")
    if answers.missed:
        sys.exit("a touch was missed")
