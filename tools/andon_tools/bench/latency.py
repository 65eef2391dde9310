"""How long the board takes to answer hands, over whole games of Samsara."""

import random
from dataclasses import dataclass, field

from andon.rules.samsara import START, Samsara, lanes
from andon_sim import Simulation
from andon_tools.bench.tidy_hands import game_lines


@dataclass
class Latencies:
    """Milliseconds of the board's own time. Those during which flash was erased are apart."""

    lit: list[float] = field(default_factory=list)
    accepted: list[float] = field(default_factory=list)
    across_an_erase: list[float] = field(default_factory=list)


def measure_game(board: Simulation, seed: int, into: Latencies, start: str = START) -> None:
    board.do(f"samsara {start}")
    game = Samsara({"start": start})
    previous = ""
    for line in game_lines(game, random.Random(seed)):
        began = board.clock.now
        lit_before = board.circuit.lights.frame.lit()
        board.do(line)
        verb, _, hollow = previous.partition(" ")
        previous = line
        if verb not in ("lift", "place") or lanes.number(hollow) >= lanes.TARGET:
            continue
        # A lift is answered when the lights point at hollows, and a landing when the dice or the
        # score have changed. Each counts from the end of the frame that completes the answer.
        answer = _pointed_at if verb == "lift" else _standing
        final = answer(board.circuit.lights.frame.lit())
        if final == answer(lit_before):
            raise AssertionError(f"the board did not answer '{verb} {hollow}' in game {seed}")
        ended = next(f.time_us for f in board.frames(began) if answer(f.lit()) == final)
        erases = board.circuit.flash.erase_times
        stalled = any(start < ended and end > began for start, end in erases)
        values = into.across_an_erase if stalled else into.lit if verb == "lift" else into.accepted
        values.append((ended - began) / 1000)
    if board.show()["position"] != str(game):
        raise AssertionError(f"the board misread game {seed}")


def _pointed_at(lit: dict[str, str]) -> set[str]:
    return {name for name in lit if "." not in name}


def _standing(lit: dict[str, str]) -> set[str]:
    return {name for name in lit if "." in name}
