"""`make train` trains every game's network again, and `make train ARGS="GAME [OPTION ...]"` one.

A game's package has a module `train`, with a click `command`.
"""

import click

from andon_tools.games import modules_named
from andon_tools.lazy_group import LazyGroup


@click.pass_context
def _train_all(context: click.Context) -> None:
    for game in () if context.invoked_subcommand else command.list_commands(context):
        command.main([game], standalone_mode=False)


command = LazyGroup(
    modules_named("train"),
    callback=_train_all,
    invoke_without_command=True,
    help="Train a game's network again, or with no game named, those of all.",
)

if __name__ == "__main__":
    command(prog_name="make train ARGS=")
