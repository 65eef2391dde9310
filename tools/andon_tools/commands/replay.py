"""`andon replay`: check a record, and say where it ends."""

import json

import click

from andon.rules.game import CHANCE
from andon.rules.record import Record
from andon.rules.samsara import Samsara
from andon_tools import records
from andon_tools.games import module_for


@click.command()
@click.argument("record")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(record: str, as_json: bool) -> None:
    """Check a game's record and print where it ends."""
    loaded = records.load(record)
    click.echo(json.dumps(_summary(loaded)) if as_json else _describe(loaded))


def _summary(record: Record) -> dict[str, object]:
    """Where the record ends, with its provisional actions played."""
    game = record.current()
    outcome = game.outcome()
    to_act = game.to_act()
    fields: dict[str, object] = {
        "game": record.name,
        "options": game.options,
        "actions": len(record) + len(record.provisional),
        "position": str(game),
        "to_act": "chance" if to_act == CHANCE else to_act,
        "outcome": outcome
        and {"reason": outcome.reason, "winners": outcome.winners, "points": outcome.points},
    }
    if isinstance(game, Samsara):
        fields["dice"] = [die for die in game.dice if die]
    return fields


def _describe(record: Record) -> str:
    game = record.current()
    count = len(record) + len(record.provisional)
    actions = "1 action" if count == 1 else f"{count} actions"
    if own := module_for(record.name, "replay"):
        where, result = own.describe(game)
        return f"{where}\n{record.name}, {actions}: {result}"
    outcome = game.outcome()
    if outcome is None:
        return f"{game}\n{record.name}, {actions}: not finished"
    points = "-".join(map(str, outcome.points))
    if not isinstance(game, Samsara):
        verdict = f"{'won' if outcome.winners else 'lost'} ({outcome.reason})"
    elif outcome.winners:
        verdict = f"{'AB'[outcome.winners[0]]} wins, {points}"
    else:
        verdict = f"drawn{' by Moksha' if outcome.reason == 'moksha' else ''}, {points}"
    return f"{game}\n{record.name}, {actions}: {verdict}"
