"""`andon selfplay samsara`: the board's computer opponent against itself."""

import json
import random
from collections import Counter
from pathlib import Path

import click

from andon.rules.game import CHANCE
from andon.rules.record import Record
from andon.rules.samsara import START, Roll, Samsara
from andon_tools import records
from andon_tools.samsara.advice import PLAYERS, chosen

_PLAYER = click.Choice(PLAYERS, case_sensitive=False)


def play_game(players: tuple[str, str], options: dict[str, str], dice: random.Random) -> Record:
    record = Record("samsara", options)
    game = record.game
    assert isinstance(game, Samsara)
    while game.to_act() is not None:
        if game.to_act() == CHANCE:
            record.play(Roll(dice.randint(1, 6), dice.randint(1, 6)))
        else:
            for action in chosen(game, players[game.mover]) if game.dice else game.legal_actions():
                record.play(action)
    return record


@click.command()
@click.option("--games", type=click.IntRange(min=1), default=10, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--level", type=_PLAYER, default="best", show_default=True, help="Who plays A.")
@click.option("--against", type=_PLAYER, help="Who plays B, if not the same.")
@click.option("--competition", is_flag=True, help="A game is two rounds, played for points.")
@click.option("--house", is_flag=True, help="A marble may enter either target.")
@click.option("--records", "folder", type=Path, metavar="DIR", help="Write each record there.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(
    games: int,
    seed: int,
    level: str,
    against: str | None,
    competition: bool,
    house: bool,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Play Samsara, with A and B starting in turn."""
    players = (level, against or level)
    options = {name: "yes" for name, on in (("competition", competition), ("house", house)) if on}
    winners: Counter[tuple[int, ...]] = Counter()
    for number in range(1, games + 1):
        options["start"] = START[:-1] + "BA"[number % 2]
        record = play_game(players, options, random.Random(f"{seed} {number}"))
        outcome = record.game.outcome()
        assert outcome
        winners[outcome.winners] += 1
        if folder:
            records.save(record, folder / f"samsara-{'-'.join(players)}-{seed}-{number:04}.txt")
    wins, losses, draws = winners[0,], winners[1,], winners[()]
    if as_json:
        counts = {"games": games, "wins": wins, "losses": losses, "draws": draws}
        click.echo(json.dumps({**counts, "level": level, "against": players[1], "seed": seed}))
    else:
        click.echo(f"A ({level}) won {wins}, B ({players[1]}) won {losses}, drawn {draws}")
