"""Samurai Spirit played by the board's hints: games won, and stated chances against results.

Every game has its own samurai and seats, by lot. Intervals are at 95%. These games are on the
firmware's rules and deals, which training never uses.
"""

import math
from collections import Counter
from collections.abc import Sequence

import click

from andon.advice.spirit.hint import Hint
from andon.rules.spirit.setup import LEVELS
from andon_tools.spirit.selfplay import follow_hints

_PARTS = ("usual", "tables")
_SEED = 2026
_BANDS = 10

Game = tuple[bool, list[int]]  # whether it was won, and each chance stated in it


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(_PARTS))
@click.option("--games", type=click.IntRange(1), default=2000, help="At the usual table.")
@click.option("--each", type=click.IntRange(1), default=100, help="At every level and size.")
def command(parts: tuple[str, ...], games: int, each: int) -> None:
    if "usual" in (parts or _PARTS):
        played = _play(4, "normal", games, _SEED)
        print(f"normal, 4 samurai, {games:,} games: {_won(played, 1)}")
        print("\n".join(_calibration(played)), flush=True)
    if "tables" in (parts or _PARTS):
        everywhere: list[Game] = []
        print(f"{each} games each; samurai, then {', '.join(LEVELS)}")
        for size in range(2, 8):
            row = [
                _play(size, level, each, _SEED + 10 * size + n) for n, level in enumerate(LEVELS)
            ]
            everywhere += [game for cell in row for game in cell]
            print(f"| {size} | {' | '.join(_won(cell, 0) for cell in row)} |", flush=True)
        print("\n".join(_calibration(everywhere)))


def _play(samurai: int, level: str, games: int, seed: int) -> list[Game]:
    played: list[Game] = []
    hints: list[Hint] = []
    for record in follow_hints(samurai, level, games, seed, hints.append):
        outcome = record.game.outcome()
        played.append((bool(outcome and outcome.winners), [hint.chance for hint in hints]))
        hints.clear()
    return played


def _won(played: Sequence[Game], digits: int) -> str:
    """With Wilson's interval."""
    count, wins, z = len(played), sum(won for won, _ in played), 1.96
    middle = (wins + z * z / 2) / (count + z * z)
    half = z * math.sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z)
    low, high = 100 * max(0, middle - half), 100 * (middle + half)
    return f"{wins / count:.{digits}%} ({low:.{digits}f} to {high:.{digits}f})"


def _calibration(played: Sequence[Game]) -> list[str]:
    """The hints of one game share its result, so an interval counts games, not hints."""
    bands = [Counter(chance * _BANDS // 1000 for chance in chances) for _, chances in played]
    stated: Counter[int] = Counter()
    for _, chances in played:
        for chance in chances:
            stated[chance * _BANDS // 1000] += chance
    lines, worst = ["| Band | Games | Stated | Won |"], 0.0
    for band in sorted(stated):
        games = [(won, hints[band]) for (won, _), hints in zip(played, bands, strict=True)]
        total = sum(hints for _, hints in games)
        said, share = stated[band] / total / 1000, sum(won * n for won, n in games) / total
        half = 1.96 * math.sqrt(sum(((won - share) * n) ** 2 for won, n in games)) / total
        worst = max(worst, abs(share - said))
        lines.append(
            f"| {10 * band} to {10 * band + 10}% | {sum(n > 0 for _, n in games):,} "
            f"| {said:.1%} | {share:.1%} ± {100 * half:.1f} |"
        )
    return [*lines, f"the worst band is out by {100 * worst:.1f} points"]
