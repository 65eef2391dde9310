"""Cutting the power during each flash operation that some scenario lines lead to."""

import random
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import count

from andon.rules.samsara import Samsara
from andon_sim import Simulation
from andon_tools.bench.tidy_hands import game_lines

_START_MS = 1000


@dataclass(frozen=True)
class Cut:
    """A board that has started again, and the lights that it had shown since the lines began."""

    board: Simulation
    was_lit: set[str]


def each_cut(board: Simulation, lines: list[str], lead_in: tuple[str, ...] = ()) -> Iterator[Cut]:
    """Try the lines on copies of the board as it would restart, after `lead_in`, cutting each."""
    snapshot = board.snapshot()
    for operation in count(1):
        with closing(Simulation()) as copy:
            for line in (snapshot, *lead_in, f"cut {operation}"):
                copy.do(line)
            began = copy.clock.now
            for line in lines:
                if copy.circuit.powered:
                    copy.do(line)
            if copy.circuit.powered:
                return
            was_lit = {name for frame in copy.frames(began) for name in frame.lit()}
            for line in ("power on", f"wait {_START_MS}"):
                copy.do(line)
            yield Cut(copy, was_lit)


def cut_samsara(start: str, seed: int, report: Callable[[str], object]) -> int:
    """A whole game and the start of the next. Reports each loss, and returns the number of cuts."""
    lines = list(game_lines(Samsara({"start": start}), random.Random(seed)))
    actions: list[list[str]] = []
    for line in [*lines, "press roll", "wait 2000"]:
        if line.startswith(("roll", "press", "lift A", "lift B")):
            actions.append([])
        actions[-1].append(line)
    cuts = 0
    with closing(Simulation(seed)) as board:
        board.do(f"samsara {start}")
        for action in actions:
            before = _state(board)
            found = [(_state(cut.board), cut.was_lit) for cut in each_cut(board, action)]
            for line in action:
                board.do(line)
            after = _state(board)
            for state, was_lit in found:
                shown = action[0].startswith("roll") and any(n.startswith("die") for n in was_lit)
                if state != after and (shown or state != before):
                    report(f"{action}: came back as {state}")
            cuts += len(found)
    return cuts


def _state(board: Simulation) -> tuple[object, ...]:
    shown = board.show()
    played = [line for line in (board.record() or "").split("\n") if "provisional" not in line]
    return shown["position"], shown["dice"], shown["asking"], played, board.crash
