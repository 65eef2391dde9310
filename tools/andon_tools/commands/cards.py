"""`andon cards`: the deck of Samurai Spirit, with its stickers, as CSV."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from pathlib import Path
from typing import Any

import click

from andon.rules.spirit import cards
from andon.store.spirit.deck import PIECES, Deck
from andon_tools.pico.ports import port_option
from andon_tools.spirit import deck_homes
from andon_tools.spirit.deck_csv import read_deck, write_deck
from andon_tools.spirit.deck_homes import Home
from andon_tools.text_input import STDIN, BadInput, display_name, read_lines

_Opener = Callable[[], AbstractContextManager[Home]]


def _at_home(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options that say whose deck, and `home` in their place."""

    @port_option
    @click.option("--simulator", is_flag=True, help="The simulator's deck, not a Pico's.")
    @click.option(
        "--data",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="The simulator's data folder.",
    )
    @wraps(function)
    def with_home(port: str | None, simulator: bool, data: Path | None, **rest: Any) -> None:
        if simulator or data:
            function(home=lambda: deck_homes.in_simulator(data), **rest)
        else:
            function(home=lambda: deck_homes.on_pico(port), **rest)

    return with_home


@click.group()
def command() -> None:
    """Back up and edit Samurai Spirit's cards and stickers."""


@command.command()
@click.argument("file", default=STDIN)
@_at_home
def export(home: _Opener, file: str) -> None:
    """Write the deck as CSV, to FILE or to standard output."""
    with home() as opened:
        text = write_deck(opened.load())
    if file == STDIN:
        click.echo(text, nl=False)
        return
    try:
        Path(file).write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}") from None


@command.command("import")
@click.argument("file")
@_at_home
def import_(home: _Opener, file: str) -> None:
    """Replace the deck with that of a CSV file. A file with a mistake changes nothing."""
    _replace(home, _checked(file), display_name(file))


@command.command()
@_at_home
def edit(home: _Opener) -> None:
    """Change the deck in your text editor."""
    with home() as opened:
        text = write_deck(opened.load())
    edited = click.edit(text, extension=".csv", require_save=False)
    while edited is not None and edited != text:
        try:
            read_deck(edited.splitlines(), "the deck", Deck().tags)
        except BadInput as error:
            if not click.confirm(f"{error}\nEdit it again?", default=True, err=True):
                raise BadInput("nothing was changed") from None
            edited = click.edit(edited, extension=".csv", require_save=False)
        else:
            _replace(home, edited.splitlines(), "the deck")
            return
    click.echo("Nothing was changed.")


@command.command()
@click.argument("file")
def check(file: str) -> None:
    """Print a CSV file's deck as it would be imported. It needs no board."""
    click.echo(write_deck(read_deck(read_lines(file), display_name(file), Deck().tags)), nl=False)


def _checked(file: str) -> list[str]:
    """A file's lines, so that the board is not stopped for one that is wrong."""
    lines: list[str] = []

    def keep(line: str) -> str:
        lines.append(line)
        return line

    read_deck(map(keep, read_lines(file)), display_name(file), Deck().tags)
    return lines


def _replace(home: _Opener, lines: list[str], name: str) -> None:
    with home() as opened:
        old = opened.load()
        deck = read_deck(lines, name, old.tags)
        opened.save(deck)
    faces = sum(new != face for new, face in zip(deck.faces, old.faces, strict=True))
    tags = sum(new != tag for new, tag in zip(deck.tags, old.tags, strict=True))
    bound = PIECES - deck.tags.count(b"")
    click.echo(
        f"Changed: {faces} of {cards.COUNT} cards, {tags} of {PIECES} stickers. Bound: {bound}."
    )
