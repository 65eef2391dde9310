"""`andon review`. A game's `review` module has `summary(record)` and `describe(summary)`."""

import json

import click

from andon_tools import records
from andon_tools.games import module_for
from andon_tools.text_input import BadInput, display_name


@click.command()
@click.argument("record")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(record: str, as_json: bool) -> None:
    """Go through a game's mistakes."""
    loaded = records.load(record)
    review = module_for(loaded.name, "review")
    if review is None:
        raise BadInput(f"{display_name(record)}: a game of {loaded.name} cannot be reviewed")
    summary = review.summary(loaded)
    click.echo(json.dumps(summary) if as_json else review.describe(summary))
