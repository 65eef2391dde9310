"""The `andon` command."""

import pkgutil
import sys

import click

from andon_tools import commands
from andon_tools.lazy_group import LazyGroup
from andon_tools.text_input import BadInput

_andon = click.version_option(package_name="andon")(
    LazyGroup(
        {
            module.name: f"{commands.__name__}.{module.name}"
            for module in pkgutil.iter_modules(commands.__path__)
        },
        help="Andon, a wooden game board that knows the rules.",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
)


def main() -> None:
    try:
        _andon(prog_name="andon")
    except BadInput as error:
        click.echo(f"andon: {error}", err=True)
        sys.exit(2)
