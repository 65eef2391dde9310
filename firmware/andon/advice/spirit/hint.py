"""The best decision now, why, and the village's chance."""

from andon.advice.spirit import simple
from andon.rules.spirit import Move, Spirit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Hint:
    """`action`, `reason` and `chance` are there once `work` has run to its end."""

    action: Move
    reason: str
    chance: int

    def __init__(self, view: Spirit) -> None:
        if view.actor < 0 or not view.choices:
            raise ValueError("no samurai has a decision to make")
        self._game = view

    def work(self) -> "Iterator[None]":
        yield
        game = self._game
        self.action = simple.choose(game)
        self.reason = "By rule of thumb"
        self.chance = 10 * len(game.farms) * len(game.families)


def advise(view: Spirit) -> Hint:
    """A hint worked out in one go."""
    hint = Hint(view)
    for _ in hint.work():
        pass
    return hint
