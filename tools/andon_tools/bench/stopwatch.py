"""Times a simulated board's answers to hands, by the frames that reach its lights."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from andon_sim import Simulation

LIFT, LANDING, CARD = "lift", "landing", "card"
_ONE_SAVE_US = 100_000  # flash operations closer than this belong together
_AT_REST_US = 1_400_000  # since hands last did anything
_HEAD = b"andon save "


@dataclass(frozen=True)
class _Move:
    kind: str
    time_us: int
    before: set[str]


class Stopwatch:
    """Takes scenario lines in the board's place.

    An answer is the first frame that lights just what is lit when the hand's wait ends: the
    hollows for a lift, the dice and score for a landing, and all the lights for a card.
    """

    def __init__(self, board: Simulation) -> None:
        self.board = board
        self.times_ms: defaultdict[str, list[float]] = defaultdict(list)
        self.across_an_erase_ms: list[float] = []
        self.unseen: Counter[str] = Counter()  # moves that changed none of those lights
        self._move: _Move | None = None
        self._programs: list[tuple[int, bool]] = []  # when, and whether a save's head begins there
        self._began = board.clock.now
        self._hands = [self._began]
        self._flash = board.circuit.flash  # the next game gets a new circuit
        program = self._flash.program

        def note_program(address: int, data: bytes) -> int:
            self._programs.append((board.clock.now, _HEAD in data))
            return program(address, data)

        self._flash.program = note_program  # type: ignore[method-assign]

    def do(self, line: str, timed: bool = True) -> None:
        verb, *words = line.split()
        if verb != "wait":
            self._hands.append(self.board.clock.now)
        if verb != "wait" and words[-1:] != ["none"]:
            self._begin({"lift": LIFT, "place": LANDING, "card": CARD}.get(verb) if timed else None)
        self.board.do(line)
        if self.board.crash:
            raise AssertionError(f"the firmware crashed at '{line}':\n{self.board.crash}")
        if verb == "wait" and self._move:
            self._look_for_answer(self._move)

    def flash_writes(self) -> Counter[str]:
        """Counts of "saves", "erasing saves", and "other erases", which archive a save at rest."""
        erases = [at for at, _ in self._flash.erase_times if at > self._began]
        causes = [self._save_that_erased(at) for at in erases]
        counts = Counter(saves=sum(is_head for _, is_head in self._programs))
        counts["erasing saves"] = len(set(causes) - {None})
        counts["other erases"] = causes.count(None)
        return counts

    def _save_that_erased(self, erased: int) -> int | None:
        """When its head was written: into that block, or just before while hands were busy."""
        written, is_head = next(each for each in self._programs if each[0] >= erased)
        if is_head:
            return written
        if erased - max(at for at in self._hands if at <= erased) >= _AT_REST_US:
            return None
        heads = (at for at, is_head in self._programs if is_head)
        return next((at for at in heads if 0 <= erased - at < _ONE_SAVE_US), None)

    def _begin(self, kind: str | None) -> None:
        if self._move:
            self.unseen[self._move.kind] += 1
        lit = self.board.circuit.lights.frame.lit()
        self._move = _Move(kind, self.board.clock.now, _watched(kind, lit)) if kind else None

    def _look_for_answer(self, move: _Move) -> None:
        final = _watched(move.kind, self.board.circuit.lights.frame.lit())
        if final == move.before:
            return
        frames = self.board.frames(move.time_us)
        ended = next(each.time_us for each in frames if _watched(move.kind, each.lit()) == final)
        erases = self._flash.erase_times
        stalled = any(start < ended and end > move.time_us for start, end in erases)
        times = self.across_an_erase_ms if stalled else self.times_ms[move.kind]
        times.append((ended - move.time_us) / 1000)
        self._move = None


def _watched(kind: str, lit: dict[str, str]) -> set[str]:
    """Only a hollow's light has no dot in its name."""
    return {name for name in lit if kind == CARD or ("." in name) == (kind == LANDING)}
