"""Time and memory of the parsers, for a long game and for one ten times as long."""

import random
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

import click

from andon.rules.game import Action
from andon.rules.record import Record, read_record, restore_record
from andon.rules.samsara import START
from andon.store.spirit.deck import Deck
from andon_sim import run_scenario
from andon_tools.spirit.deck_csv import read_deck, write_deck

_LONG_GAME = 300  # turns


@click.command(help=__doc__)
def command() -> None:
    for name, prepare in (
        ("record", _read_record),
        ("save", _restore_record),
        ("scenario", _run_scenario),
        ("deck", _read_deck),
    ):
        for turns in (_LONG_GAME, 10 * _LONG_GAME):
            seconds, peak = _measure(prepare(turns))
            print(
                f"{name}, {turns:,} turns: {1000 * seconds:.0f} ms, {peak / 1000:,.0f} kB at most"
            )


def _measure(job: Callable[[], object]) -> tuple[float, int]:
    began = time.process_time()
    job()
    seconds = time.process_time() - began
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def _long_record(turns: int) -> str:
    """Of two players who never score."""
    record, chance = Record("samsara"), random.Random(0)
    while len(record) < 3 * turns:
        game = record.game
        actions: list[Action] = []
        while len(actions) < 3 and game.to_act() is not None:
            actions.append(chance.choice(game.legal_actions()))
            game = game.after(actions[-1])
        if game.to_act() is not None and " 0-0 " in str(game):
            for action in actions:
                record.play(action)
    return record.text()


def _read_record(turns: int) -> Callable[[], object]:
    return partial(read_record, _long_record(turns).split("\n"))


def _restore_record(turns: int) -> Callable[[], object]:
    return partial(restore_record, _long_record(turns).encode())


def _run_scenario(turns: int) -> Callable[[], object]:
    """With the power off, so that the time is the scenario's own and not the firmware's."""
    turn = [
        "roll 3 5",
        "lift A6",
        "wait 300",
        "place A9",
        "lift A9",
        "place A6",
        "wait 300",
        "show",
    ]
    lines = [f"samsara {START}", "power off", *turn * turns]
    return lambda: sum(1 for _ in run_scenario(lines, "long"))


def _read_deck(lines: int) -> Callable[[], object]:
    """Padded with empty rows, to as many lines as the others have turns."""
    rows = write_deck(Deck()).splitlines()
    return partial(read_deck, rows + [",,,,,"] * (lines - len(rows)), "deck", Deck().tags)
