import ast

import pytest

from andon_sim import firmware_files
from andon_sim.pico.slimming import slim


@pytest.mark.parametrize(
    ("source", "slimmed"),
    [
        ("_A = 1_000  # why", "_A = const(1000)"),
        ("_A, _B = 0, -1", "_A = const(0); _B = const(-1)"),
        ("TYPE_CHECKING = False\nif not TYPE_CHECKING:\n    x = 1", "\nif not False:\n    x = 1"),
        ("from andon.advice.viper import const\nx = 1", "\nx = 1"),
        (
            'class A:\n    def f(self):\n        """Why."""\n        raise NotImplementedError',
            "class A:\n    pass\n\n",
        ),
    ],
)
def test_what_is_taken_out(source, slimmed):
    assert slim(source) == slimmed


@pytest.mark.parametrize(
    "source",
    [
        "PUBLIC = 1",
        "_A = True",
        "_A, B = 1, 2",
        "_A = _B = 1",
        "_A, _B = b'AB'\n_C = 1.5",
        "def f():\n    return _A\n_A = 1",
        "_a = 0\ndef f():\n    global _a\n    _a += 1",
        "class A:\n    def f(self):\n        self.x = 1\n        raise NotImplementedError",
        "def f(:",
    ],
)
def test_what_must_stay(source):
    assert slim(source) == source


def test_the_firmware_keeps_its_line_numbers_and_imports_no_name_that_is_lost():
    for name, path in firmware_files().items():
        if name.endswith(".py"):
            source = path.read_text()
            assert slim(source).count("\n") == source.count("\n"), name
            nodes = ast.walk(ast.parse(source)) if name.startswith("andon/") else ()
            imported = [node.name for node in nodes if isinstance(node, ast.alias)]
            assert not [each for each in imported if each.startswith("_") and each.isupper()], name
