"""A power cut in every flash operation of Samurai Spirit and of binding stickers, and the wear."""

import sys
from contextlib import closing

import click

from andon_sim import Simulation
from andon_tools.spirit.party import Party, start_line
from andon_tools.spirit.power_cuts import cut_binding, cut_game

_TABLE = {"level": "easy", "samurai": "kanbei heihachi"}
_SEED = 0  # a game that is won, so that the score is stored too
_STICKERS = 16  # the file then outgrows its directory's block


@click.command(help=__doc__)
def command() -> None:
    losses: list[str] = []
    for dealt, name in (("no", "with stickers"), ("yes", "that the board deals")):
        cuts = cut_game({**_TABLE, "dealt": dealt}, _SEED, losses.append)
        print(f"a game {name}: {cuts} cuts", flush=True)
    print(f"binding {_STICKERS} stickers: {cut_binding(_STICKERS, losses.append)} cuts")
    print(f"{len(losses)} of them lost more than the action being saved")
    if losses:
        sys.exit("\n".join(losses))
    with closing(Simulation()) as board:
        board.do(start_line(_TABLE, _SEED))
        before, party = board.circuit.flash.erases, Party(board, _TABLE, _SEED)
        party.pause_ms = 2000
        party.play()
        print(
            f"{board.circuit.flash.erases - before} erases in a game of {party.game.round} rounds"
        )
