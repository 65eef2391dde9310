"""Every turn of a roll, graded by the winning chance that it gives up."""

from andon.advice.samsara.bits import POINT
from andon.advice.samsara.chances import match_chance, winning_chance
from andon.advice.samsara.search import Search
from andon.advice.viper import const
from andon.rules.samsara import Samsara, Step
from andon.rules.samsara.position import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

GOOD, DOUBTFUL, BAD = 0, 1, 2
_DOUBTFUL_FROM = const(30)
_BAD_FROM = const(80)
_LOSS_OF_A_POINT = const(100)  # about the chance that it costs in an even competition


def grade(loss: int) -> int:
    return GOOD if loss < _DOUBTFUL_FROM else DOUBTFUL if loss < _BAD_FROM else BAD


class Grading(Search):
    """For a game with one or two known dice to play. Nothing is known until `work` has ended."""

    @property
    def chance(self) -> int:
        """The mover's after `best`, in thousandths; a draw counts half."""
        return self.chance_after(self.best)

    def chance_after(self, steps: "Sequence[Step]") -> int:
        """The same after any legal steps that end the turn."""
        game = self._game.copy()
        for step in steps if game.competition else ():
            game.apply(step)
        return chance_of(game, self._game.mover, self._worth_of(steps))

    def loss(self, steps: "Sequence[Step]") -> int:
        """Thousandths given up by a legal first step, with the best second, or by both steps.

        A competition is played for points, and there each point given up counts for 100.
        """
        worth = self._worth_of(steps)
        if self._game.competition:
            return min((self._best_worth - worth) * _LOSS_OF_A_POINT // POINT, 1000)
        return winning_chance(self._best_worth) - winning_chance(worth)


def chance_of(game: Samsara, player: int, worth: int) -> int:
    """In thousandths, between two turns of a game or round that is worth so much to the player."""
    if not game.competition:
        return winning_chance(worth)
    to_score = 0 if game.ended else GOAL - max(game.scores)
    if game.banked is None:
        return match_chance(worth, GOAL + to_score)
    lead = worth + POINT * (game.banked[player] - game.banked[1 - player])
    return match_chance(lead, None if game.ended else to_score)
