"""How long the board takes to answer a card, over whole games."""

from dataclasses import dataclass, field

from andon_sim import Simulation
from andon_tools.spirit.party import BriskParty, board_actions, start_line

TOUCH_MS = 250


@dataclass
class Answers:
    """Milliseconds from a card's arrival. Touches during which flash was erased are apart."""

    beeped: list[float] = field(default_factory=list)
    lit: list[float] = field(default_factory=list)  # to the frame that completes the new lights
    across_an_erase: list[float] = field(default_factory=list)
    missed: int = 0
    missed_across_an_erase: int = 0


class _TimedParty(BriskParty):
    def __init__(
        self, board: Simulation, options: dict[str, str], seed: int, into: Answers
    ) -> None:
        super().__init__(board, options, seed)
        self._simulation, self._into = board, into

    def _touch(self, slot: str, name: str) -> None:
        board, into = self._simulation, self._into
        self._do(f"wait {self._rng.randrange(100)}")  # anywhere in the readers' round
        before, lit_before = board_actions(board), set(board.circuit.lights.frame.lit())
        began = board.clock.now
        self._do(f"card {slot} {name}", f"wait {TOUCH_MS}", f"card {slot} none", "wait 600")
        beeps = [tone.start_us for tone in board.tones(began) if tone.start_us >= began]
        answered = beeps[0] if beeps else began + 1000 * TOUCH_MS
        erases = board.circuit.flash.erase_times
        stalled = any(start < answered and end > began for start, end in erases)
        if board_actions(board) == before:
            into.missed += not stalled
            into.missed_across_an_erase += stalled
        elif stalled:
            into.across_an_erase.append((answered - began) / 1000)
        else:
            into.beeped.append((answered - began) / 1000)
            final = set(board.circuit.lights.frame.lit())
            if final != lit_before:
                ended = next(f.time_us for f in board.frames(began) if set(f.lit()) == final)
                into.lit.append((ended - began) / 1000)


def measure_game(board: Simulation, options: dict[str, str], seed: int, into: Answers) -> None:
    board.do(start_line(options, seed))
    _TimedParty(board, options, seed, into).play()
