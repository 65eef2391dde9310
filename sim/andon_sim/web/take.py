"""A simulation from its start line on, with the scenario that would play it again."""

from andon_sim import Simulation
from andon_sim.scenario.words import MAX_MS, Words

# After these lines a hand needs so many milliseconds before its next, however quick the mouse was.
_HAND_MS = {"lift": 110, "place": 220, "card": 270}
_HAND_MS |= dict.fromkeys(("hold", "release", "press", "roll"), 70)


def words_of(line: str) -> list[str]:
    return Words(line).rest()


class Take:
    """Nothing reaches the simulation but through `do` and `wait`, so the scenario is exact."""

    def __init__(self, opening: list[str]) -> None:
        """`opening` ends with a start line."""
        self.simulation = Simulation()
        self._lines: list[str] = []
        self._waited_ms = 0  # since the last line
        self._pause_us = self._hands_free_us = 0
        try:
            for line in opening:
                self.do(line)
        except BaseException:
            self.simulation.close()
            raise

    @property
    def hands_free(self) -> bool:
        return self.simulation.clock.now >= self._hands_free_us

    def do(self, line: str) -> None:
        self.simulation.do(line)
        self._lines += [*self._waits(), line]
        self._waited_ms = 0
        self._pause_us = 1000 * _HAND_MS.get(words_of(line)[0], 0)
        self._hands_free_us = self.simulation.clock.now + self._pause_us

    def wait(self, ms: int) -> None:
        self.simulation.do(f"wait {ms}")
        self._waited_ms += ms
        # The firmware sees nothing during a flash erase, so the hand's pause starts again after it.
        for start, end in self.simulation.circuit.flash.erase_times[-4:]:
            if start < self._hands_free_us:
                self._hands_free_us = max(self._hands_free_us, end + self._pause_us)

    def lines(self, latest: int | None = None) -> list[str]:
        return [*self._lines[-latest if latest else 0 :], *self._waits()]

    def _waits(self) -> list[str]:
        whole, rest = divmod(self._waited_ms, MAX_MS)
        return [f"wait {ms}" for ms in (*[MAX_MS] * whole, rest) if ms]
