"""Advice at the table. It is loaded only for a hint or a computer's seat."""

from andon.referee.spirit.options import Option
from andon.referee.spirit.step import Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from andon.advice.spirit.hint import Hint

# Each before those that import it: loaded in one go, they would keep a card waiting.
_PARTS = ("counting", "features", "network", "lookahead")


def think(step: Step, after: int, then: "Callable[[Option, Hint], None]") -> "Iterator[None]":
    """Advise on the first fork that was better answered otherwise, or else on what is due.

    The forks up to the one `after` so many moves are left alone.
    """
    for part in _PARTS:
        __import__("andon.advice.spirit." + part)
        yield
    from andon.advice.spirit.hint import Hint

    for index, game in [fork for fork in step.forks if fork[0] > after] + [(-1, step.game)]:
        if game.actor < 0:
            return
        hint = Hint(game.view(0))
        yield from hint.work()
        choice = (hint.action.verb, hint.action.subject, hint.action.target)
        if index < 0 or choice != game.choices[0]:
            then(Option(game, choice, index), hint)
            return
