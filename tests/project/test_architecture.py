"""The folders import one another only in the directions of docs/architecture.md."""

import ast
from pathlib import Path

import pytest

from andon_hw import generate

FIRMWARE = Path(__file__).parents[2] / "firmware" / "andon"
MAY_IMPORT = {
    "rules": set(),
    "advice": {"rules"},
    "table": set(),
    "store": {"rules"},
    "referee": {"rules", "advice", "table"},
    "heap": set(),
    "games": {"rules", "heap"},
    "screens": {"rules", "advice", "table", "referee", "store", "games"},
    "drivers": set(),
    "board": {"drivers", "table"},
    "": {"rules", "table", "games", "heap", "screens", "store", "board"},
}
# Modules from outside the project. The rules, advice and referees have no clock, chance or I/O.
MAY_USE = {
    "rules": set(),
    "advice": {"array", "micropython"},
    "table": set(),
    "referee": set(),
    "screens": set(),
    "store": {"binascii", "errno", "json", "os"},
}


def imports(tree):
    """The full names of what is imported when the module runs."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            yield from imports(node)


def folder_of(parts):
    name = parts[0].removesuffix(".py")
    return name if name in MAY_IMPORT else ""


def violations(folder, source):
    for name in imports(ast.parse(source)):
        package, *inside = name.split(".")
        if package == "andon":
            if folder_of(inside) not in MAY_IMPORT[folder] | {folder}:
                yield name
        elif folder in MAY_USE and package not in MAY_USE[folder]:
            yield name


def test_imports_go_one_way():
    found = {
        str(path): list(violations(folder_of(path.relative_to(FIRMWARE).parts), path.read_text()))
        for path in FIRMWARE.rglob("*.py")
    }
    assert len(found) > 40
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("folder", "source"),
    [
        ("rules", "def f():\n    import random"),
        ("rules", "from andon import table"),
        ("referee", "from andon.board.board import Board"),
        ("", "import andon.drivers.oled"),
    ],
)
def test_a_wrong_import_would_be_caught(folder, source):
    assert list(violations(folder, source))


def test_the_firmwares_tables_are_those_that_the_layout_gives():
    stale = [
        path for path, text in generate.tables().items() if (FIRMWARE / path).read_text() != text
    ]
    assert stale == [], "run make generate"
