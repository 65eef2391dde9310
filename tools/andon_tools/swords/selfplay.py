"""`andon selfplay swords`"""

import json
from collections import Counter
from pathlib import Path

import click

from andon.rules.swords import terms
from andon_sim.swords_map.map_file import BadMapError, read_corrections
from andon_tools.swords.games import play_game, rounds_played
from andon_tools.text_input import BadInput


@click.command()
@click.option("--games", type=click.IntRange(1, 100_000), default=1, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--players", type=click.IntRange(2, 5), help="By default 4, 5, 2 and 3 in turn.")
@click.option(
    "--map", "map_file", type=click.Path(path_type=Path), help="A corrected list of borders."
)
@click.option(
    "--records", type=click.Path(path_type=Path), metavar="DIR", help="Write a file for each game."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(
    games: int,
    seed: int,
    players: int | None,
    map_file: Path | None,
    records: Path | None,
    as_json: bool,
) -> None:
    """Samurai Swords, with every limit checked after each action and every record replayed."""
    try:
        borders = read_corrections(map_file) if map_file else ""
    except BadMapError as error:
        raise BadInput(str(error)) from None
    endings: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    rounds = actions = 0
    for number in range(1, games + 1):
        seats = players or 2 + (number + 1) % 4
        record = play_game({"players": str(seats), "borders": borders}, f"{seed}/{number}")
        outcome, played = record.game.outcome(), rounds_played(record)
        if records:
            _write(records / f"swords-{seed}-{number:04}.txt", record.text())
        endings[outcome.reason if outcome else "unfinished"] += 1
        wins.update(terms.COLOURS[winner] for winner in (outcome.winners if outcome else ()))
        rounds, actions = rounds + played, actions + len(record)
        if not as_json:
            result = terms.verdict(seats, outcome) if outcome else "Not finished"
            click.echo(f"game {number}, {seats} players, round {played}. {result}")
    summary = {
        "games": games,
        "endings": dict(sorted(endings.items())),
        "wins": {colour: wins[colour] for colour in terms.COLOURS},
        "mean_rounds": round(rounds / games, 2),
        "actions": actions,
    }
    click.echo(
        json.dumps(summary)
        if as_json
        else f"{games - endings['unfinished']} of {games} finished, in {rounds / games:.1f} rounds "
        f"on average. {actions:,} actions broke no limit, and every record replays."
    )


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, newline="\n")
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadInput(f"cannot write records in {path.parent}: {cause}") from None
