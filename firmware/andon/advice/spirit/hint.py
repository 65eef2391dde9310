"""The best decision now, why, and the village's chance."""

from andon.advice.spirit import network
from andon.advice.spirit.features import Features
from andon.advice.spirit.lookahead import candidates, outcomes, promise, this_turn
from andon.advice.spirit.reasons import explain
from andon.rules.spirit import Move, Spirit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from andon.rules.spirit.state import Step

_LOST = -1 << 29
# To answer within a second. A position takes longer with more samurai, so each is shared by them.
_MOST_CHOICES = 56
_MOST_OUTCOMES = 40  # of one choice


class Hint:
    """`action`, `reason` and `chance` are there once `work` has run to its end.

    The desktop may pass a quicker `log_odds` that gives the same numbers as the network's.
    """

    action: Move
    reason: str
    chance: int

    def __init__(self, view: Spirit, log_odds: "Callable[[bytes], int]" = network.log_odds) -> None:
        if view.actor < 0 or not view.choices:
            raise ValueError("no samurai has a decision to make")
        self._view = view
        self._log_odds = log_odds

    def work(self, choices: "list[Step] | None" = None) -> "Iterator[None]":
        """Pick among those choices, or among all that are worth a look."""
        game = this_turn(self._view)
        yield
        features = Features()
        yield from features.count.take(game)
        choices, seats = choices or candidates(game), len(game.setup.seats)
        if game.due in ("move", "lend") and len(choices) > _MOST_CHOICES // seats:
            ranked = []
            for choice in choices:
                ranked.append((-promise(game, choice), choice))
                yield
            choices = [choice for _, choice in sorted(ranked)[: _MOST_CHOICES // seats]]
        most = _LOST - 1
        for choice in choices:
            allowed = _MOST_OUTCOMES // seats
            for after in outcomes(game, choice):
                yield
                if after is None:
                    continue
                odds = _LOST
                if not after.ended:
                    yield from features.describe(after)
                    yield
                    odds = self._log_odds(features.position)
                    allowed -= 1
                if odds > most:
                    most, best, reached = odds, choice, after
                yield
                if not allowed:
                    break
        self.action = Move(*best)
        self.chance = 0 if most == _LOST else network.thousandths(most)
        self.reason = explain(game, self.action, reached, features.count)


def advise(view: Spirit, log_odds: "Callable[[bytes], int]" = network.log_odds) -> Hint:
    """A hint worked out in one go."""
    hint = Hint(view, log_odds)
    for _ in hint.work():
        pass
    return hint
