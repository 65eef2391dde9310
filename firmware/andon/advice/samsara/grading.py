"""Every turn of a roll, graded by the winning chance that it gives up."""

from andon.advice.samsara import network
from andon.rules.samsara import Samsara, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

GOOD, DOUBTFUL, BAD = 0, 1, 2


def grade(loss: int) -> int:
    return GOOD if loss < 20 else DOUBTFUL if loss < 60 else BAD


class Grading:
    """For a game with one or two known dice to play. Nothing is known until `work` has ended."""

    def __init__(self, game: Samsara) -> None:
        self._game = game.copy()
        self.best: tuple[Step, ...] = ()
        self.chance = -1  # the mover's after `best`, in thousandths; a draw counts half
        self._firsts: dict[Step, int] = {}

    def work(self) -> "Iterator[None]":
        for first in self._game.legal_actions():
            assert isinstance(first, Step)
            middle = self._game.after(first)
            for steps, result in middle.turns() if middle.dice else [((), middle)]:
                chance = self._chance(result)
                self._firsts[first] = max(chance, self._firsts.get(first, 0))
                if chance > self.chance:
                    self.best, self.chance = (first,) + steps, chance
                yield

    def loss(self, steps: "Sequence[Step]") -> int:
        """Thousandths given up by a legal first step, or by both steps."""
        if len(steps) == 1:
            return self.chance - self._firsts[steps[0]]
        return self.chance - self._chance(self._game.after(steps[0]).after(steps[1]))

    def _chance(self, game: Samsara) -> int:
        mover = self._game.mover
        if game.ended:
            return 1000 if game.scores[mover] == 6 else 0
        masks = [0, 0]
        for hollow in game.marbles():
            masks[hollow // 24] |= 1 << hollow % 24
        worth = network.worth(
            masks[1 - mover], masks[mover], game.scores[1 - mover], game.scores[mover]
        )
        return 500 - 499 * worth // (abs(worth) + 400)
