"""Untidy hands at Samurai Spirit: no silent misread, and how often the board has to ask."""

import sys
from collections import Counter
from collections.abc import Callable

import click

from andon_tools.spirit.party import MisreadError
from andon_tools.spirit.sloppy import play_on_chips, play_on_events


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=0), default=1000, show_default=True)
@click.option("--on-chips", type=click.IntRange(min=0), default=100, show_default=True)
@click.option("--habits", is_flag=True, help="List how often each habit was indulged.")
def command(games: int, on_chips: int, habits: bool) -> None:
    misreads = _run("at the level of events", play_on_events, games, habits)
    misreads += _run("through the chips", play_on_chips, on_chips, habits)
    if misreads:
        sys.exit("\n".join(misreads))


def _run(name: str, play: Callable[[int], Counter[str]], games: int, habits: bool) -> list[str]:
    counts: Counter[str] = Counter()
    misreads = []
    for seed in range(games):
        try:
            counts += play(seed)
        except MisreadError as error:
            misreads.append(f"{name}, seed {seed}: {error}")
    turns, needless = counts["turns"], counts["asked with no mistake"]
    mistakes = sum(count for habit, count in counts.items() if habit.startswith("mistake"))
    print(f"{games:,} games {name}: {turns:,} turns, {len(misreads)} misread")
    print(
        f"  asked with no mistake: {needless} ({100 * needless / max(turns, 1):.2f} in 100 turns)"
    )
    print(f"  asked after a mistake: {counts['asked after a mistake']} ({mistakes} mistakes made)")
    print(f"  refused or missed, and done again: {counts['done again']}", flush=True)
    for habit, count in counts.most_common() if habits else ():
        print(f"    {habit}: {count}")
    return misreads
