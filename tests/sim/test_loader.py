import sys

import pytest

from andon_sim import firmware_files


def test_firmware_files_are_named_as_on_the_pico():
    files = firmware_files()
    assert {"main.py", "andon/probe.py", "lib/adafruit_pixelbuf.py"} <= set(files)
    assert files["lib/adafruit_neopixel.py"].name == "neopixel.py"
    assert all(path.is_file() for path in files.values())


@pytest.mark.parametrize(
    "statement",
    [
        *(f"import {name}" for name in ("typing", "types", "dataclasses", "collections.abc")),
        *(f"import {name}" for name in ("board", "digitalio", "neopixel_write", "andon.rules")),
        "from __future__ import annotations",
        "from random import shuffle",
        "from struct import Struct",
        "from andon import rules",
    ],
)
def test_what_the_pico_lacks_cannot_be_imported(toy, statement):
    import andon.rules  # noqa: F401  the host having it must make no difference

    board = toy("import user", modules={"user.py": statement})
    board.do("wait 1")
    assert board.crash.splitlines()[-1].startswith("ImportError")


def test_packages_relative_imports_and_ignored_annotations(notes_of):
    modules = {
        "pack/__init__.py": "from .inner import leaf",
        "pack/inner/leaf.py": "from .. import other\ndef f(x: Unknown) -> list[Nothing]: return x",
        "pack/other.py": "value = 7",
    }
    program = """
        import pack.inner.leaf as leaf, sys
        note(leaf.f(leaf.other.value))
        note(__import__("pack.other", None, None, ["value"]) is sys.modules["pack.other"])
    """
    assert notes_of(program, modules=modules) == [7, True]


def test_each_boot_has_its_own_modules_and_the_host_has_none_of_them(notes_of):
    program = "import counter; counter.seen.append(1); note(counter.seen)"
    for _ in range(2):
        assert notes_of(program, modules={"counter.py": "seen = []"}) == [[1]]
    assert not {"counter", "machine"} & set(sys.modules)


def test_adafruits_library_runs_on_the_firmwares_own_shims(toy):
    board = toy("""
        import sys
        class Shim:
            class Direction:
                OUTPUT = 1
            def DigitalInOut(pin):
                return Pin(pin, Pin.OUT)
            def neopixel_write(pin, buffer):
                machine.bitstream(pin, 0, (400, 850, 800, 450), buffer)
        for name in ("board", "digitalio", "neopixel_write"):
            sys.modules[name] = Shim
        from adafruit_neopixel import NeoPixel
        NeoPixel(8, 3)[1] = (1, 2, 3)
    """)
    board.do("wait 10")
    assert list(board.show()["lit"].values()) == ["#010203"]


def test_a_traceback_names_the_real_file_and_an_edit_is_picked_up(toy, tmp_path):
    board = toy("import part; note(part.value)", modules={"part.py": "value = undefined"})
    board.do("wait 10")
    (part,) = tmp_path.rglob("part.py")
    assert f'File "{part}", line 1' in board.crash
    assert "andon_sim" not in board.crash
    part.write_text("value = 5")
    for line in ("power off", "power on", "wait 100"):
        board.do(line)
    assert (board.crash, board.log()) == (None, [5])


def test_a_syntax_error_is_a_crash(toy):
    board = toy("def (")
    board.do("wait 10")
    assert "SyntaxError" in board.crash


def test_breakpoint_reaches_the_hosts_debugger(notes_of, monkeypatch):
    monkeypatch.setattr(sys, "breakpointhook", sys.__breakpointhook__)
    monkeypatch.setenv("PYTHONBREAKPOINT", "inspect.currentframe")
    assert notes_of("note(breakpoint().f_globals['__name__'])") == ["__main__"]


def test_printing_goes_to_standard_error(toy, capsys):
    board = toy("import sys; print('hello'); sys.print_exception(ValueError('why'))")
    board.do("wait 100")
    assert board.crash == "ValueError: why\n"
    assert capsys.readouterr() == ("", "hello\nValueError: why\n")
