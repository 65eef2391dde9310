"""The computer opponent."""

from andon.advice.samsara.grading import Grading
from andon.rules.samsara import Samsara, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LEVELS = ("beginner", "easy", "medium", "hard", "best")


class Choosing:
    """The turn of a level, by its name: `steps`, once `work` has ended."""

    def __init__(self, game: Samsara, level: str) -> None:
        self._grading = Grading(game)
        self.steps: tuple[Step, ...] = ()

    def work(self) -> "Iterator[None]":
        yield from self._grading.work()
        self.steps = self._grading.best
