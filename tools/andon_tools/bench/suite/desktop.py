"""The firmware on the desktop simulator: its answers in virtual time, and the simulator's speed."""

import time
from contextlib import closing

import click

from andon_sim import Simulation
from andon_tools.bench.figures import spread
from andon_tools.bench.latency import Latencies, measure_game

_GAMES = 10


@click.command(help=__doc__)
def command() -> None:
    latencies = Latencies()
    minutes = 0.0
    began = time.process_time()
    for seed in range(_GAMES):
        with closing(Simulation(seed)) as board:
            measure_game(board, seed, latencies)
            minutes += board.clock.now / 60e6
    seconds = time.process_time() - began
    print(f"{_GAMES} games of Samsara, {minutes:.0f} simulated minutes")
    print(spread("marble lifted to hollows lit", latencies.lit))
    print(spread("marble landed to step shown", latencies.accepted))
    if latencies.across_an_erase:
        print(spread("either, across a flash erase", latencies.across_an_erase))
    print(f"processor time for a simulated minute: {seconds / minutes:.1f} s")
