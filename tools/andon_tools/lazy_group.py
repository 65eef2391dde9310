"""A group that imports only the subcommand in use, so that all of them start quickly."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click


class LazyGroup(click.Group):
    def __init__(self, modules: Mapping[str, str], **options: Any) -> None:
        """`modules` gives, for each subcommand, the module whose `command` it is."""
        super().__init__(**options)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = self._modules.get(cmd_name.lower())
        return import_module(module).command if module else None
