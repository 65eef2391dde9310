"""`andon selfplay`: each game has its own options, and so its own subcommand."""

from andon_tools.games import modules_named
from andon_tools.lazy_group import LazyGroup

command = LazyGroup(modules_named("selfplay"), help="Let the computer play against itself.")
