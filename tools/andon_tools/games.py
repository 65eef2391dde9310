"""Each game has a package here, whose modules of the same name do the same job for that game."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from andon.rules import GAMES, package_of


def modules_named(job: str) -> dict[str, str]:
    """The full name of the module for that job, for each game that has one."""
    names = {package_of(game): f"andon_tools.{package_of(game)}" for game in GAMES}
    return {
        game: f"{package}.{job}"
        for game, package in names.items()
        if find_spec(package) and find_spec(f"{package}.{job}")
    }


def module_for(game: str, job: str) -> ModuleType | None:
    name = modules_named(job).get(package_of(game))
    return import_module(name) if name else None
