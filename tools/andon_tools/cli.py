"""The `andon` command. Each subcommand imports what it needs, so that all of them start quickly."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from andon_tools.text_input import STDIN, BadInput, display_name, read_lines


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="andon")
def _andon() -> None:
    """Andon, a wooden game board that knows the rules."""


@_andon.command("play")
@click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where games are kept."
)
def _play(port: int | None, no_browser: bool, data: Path | None) -> None:
    """Play on the simulated board, in a browser."""
    from andon_sim.web import serve

    try:
        serve(port, not no_browser, data)
    except ValueError as error:
        raise BadInput(str(error)) from None


@_andon.command("run")
@click.argument("file")
def _run(file: str) -> None:
    """Play a scenario on the simulated board. FILE may be - for standard input."""
    from andon_sim import ScenarioError, run_scenario

    try:
        _print_json(run_scenario(read_lines(file), display_name(file)))
    except ScenarioError as error:
        raise BadInput(str(error)) from None


@_andon.command("engine")
def _engine() -> None:
    """Answer each line of standard input with one line of JSON.

    \b
    samsara turns POSITION 3 5    each distinct result of the roll
    """
    from andon_tools.engine import answer_all

    _print_json(answer_all(read_lines(STDIN)))


@_andon.command("replay")
@click.argument("record")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def _replay(record: str, as_json: bool) -> None:
    """Check a game's record and print where it ends."""
    from andon_tools import replay

    loaded = replay.load(record)
    click.echo(json.dumps(replay.summary(loaded)) if as_json else replay.describe(loaded))


def _print_json(results: Iterable[object]) -> None:
    for result in results:
        print(json.dumps(result), flush=True)


def main() -> None:
    try:
        _andon(prog_name="andon")
    except BadInput as error:
        click.echo(f"andon: {error}", err=True)
        sys.exit(2)
