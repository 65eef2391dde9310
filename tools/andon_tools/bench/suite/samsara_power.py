"""A power cut in every flash operation of a game of Samsara, and the wear that a game causes."""

import random
import sys
from contextlib import closing

import click

from andon.rules.samsara import START, Samsara
from andon_sim import Simulation
from andon_sim.chips.flash import BLOCK_COUNT
from andon_tools.bench.power_cuts import cut_samsara
from andon_tools.bench.tidy_hands import game_lines

_RATED_ERASES = 100_000


@click.command(help=__doc__)
def command() -> None:
    losses: list[str] = []
    cuts = cut_samsara(START, 0, losses.append)
    print(f"{cuts} cuts, {len(losses)} of which lost more than the action being saved")
    if losses:
        sys.exit("\n".join(losses))
    with closing(Simulation()) as board:
        board.do(f"samsara {START}")
        before = board.circuit.flash.erases
        for line in [*game_lines(Samsara(), random.Random(0)), "press roll", "wait 2000"]:
            board.do(line)
        erases = board.circuit.flash.erases - before
    print(f"{erases} erases in the game, on {BLOCK_COUNT} blocks rated for {_RATED_ERASES:,} each")
    print(f"years at a game a day, if one block took them all: {_RATED_ERASES / erases / 365:.0f}")
