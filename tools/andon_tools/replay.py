"""`andon replay`: check a record, and say where it ends."""

from andon.rules.game import CHANCE
from andon.rules.record import BadRecord, Record, read_record
from andon.rules.samsara import Samsara
from andon_tools.text_input import BadInput, display_name, read_lines


def load(path: str) -> Record:
    try:
        return read_record(read_lines(path))
    except BadRecord as error:
        raise BadInput(f"{display_name(path)}, {error}") from None


def summary(record: Record) -> dict[str, object]:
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


def describe(record: Record) -> str:
    game = record.current()
    count = len(record) + len(record.provisional)
    actions = "1 action" if count == 1 else f"{count} actions"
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
