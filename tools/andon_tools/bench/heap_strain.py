"""Seven samurai who do all that strews the heap: resume, ask for hints, undo, and browse menus."""

import random
from collections.abc import Iterator

from andon_sim import Simulation
from andon_sim.pico import EmulatedPico, heap
from andon_sim.pico.measure import Heap
from andon_tools.bench.timed_games import SEVEN
from andon_tools.spirit import party

_READ_EVERY_MS = 250
_PLAYED = 0.8  # of the game, before they start to take it back
_WHIMS = 25


def readings(board: Simulation, seed: int) -> Iterator[Heap]:
    """Four in each second. The power is cut in the middle of the game."""
    rng = random.Random(seed)
    start, *lines = party.game_lines(SEVEN, seed)
    del lines[int(_PLAYED * len(lines)) :]
    board.do(start)
    cut = next(at for at in range(len(lines) // 2, len(lines)) if party.is_a_touch(lines[at]))
    for at, line in enumerate(lines):
        if at == cut:
            for restart in ("wait 1000", "power off", "power on", "wait 3000"):
                board.do(restart)
        if party.is_a_touch(line) and rng.random() < 0.3:
            yield from _do(board, "press hint")
            yield from _do(board, f"wait {rng.randint(100, 1300)}")
        yield from _do(board, line)
    for _ in range(_WHIMS):
        for line in _whim(board, rng):
            yield from _do(board, line)
            yield from _do(board, "wait 1000")


def _whim(board: Simulation, rng: random.Random) -> Iterator[str]:
    while board.show()["display"][-1] in ("ok: done", "ok: go on"):
        yield "press ok"
    whim = rng.choice(["hint", "hint", "undo", "undo", "ok"])
    if whim != "ok":
        yield f"press {whim}"
    elif not board.show()["asking"]:  # so `ok` opens the menu: for "Look at the cards" or "Explain"
        yield from ("press ok", f"knob {rng.randint(1, 2)}", "press ok", "press undo", "press undo")


def _do(board: Simulation, line: str) -> Iterator[Heap]:
    assert isinstance(board.processor, EmulatedPico)
    verb, *words = line.split()
    if verb != "wait":
        board.do(line)
    for left in range(int(words[0]) if verb == "wait" else 0, 0, -_READ_EVERY_MS):
        board.do(f"wait {min(left, _READ_EVERY_MS)}")
        yield heap(board.processor)
    if board.crash:
        raise AssertionError(f"the firmware crashed at '{line}':\n{board.crash}")
