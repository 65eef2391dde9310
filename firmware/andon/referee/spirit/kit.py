"""What a referee needs from the store and from other screens, neither of which it may import."""

from andon.rules.spirit import Spirit
from andon.table.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from andon.referee.spirit.referee import Referee


class Kit:
    def refresh(self) -> None:
        """The referee is back on top, and other screens may have changed the deck."""
        raise NotImplementedError

    def make_room(self, keep_advice: bool) -> None:
        """Drop the code that was loaded for a moment's use."""
        raise NotImplementedError

    def tightly(self, replay: "Callable[[], bool]") -> bool:
        """Run what makes much garbage, without letting its result be strewn over the heap."""
        return replay()

    def faces(self) -> tuple[int, ...]:
        """Of the owner's cards."""
        raise NotImplementedError

    def piece(self, uid: bytes) -> "int | None":
        """The card that has this tag, or `cards.COUNT` plus the samurai whose token has."""
        raise NotImplementedError

    def ask_what_it_is(self, uid: bytes, then: "Callable[[int], None]", below: Screen) -> None:
        """Have the owner bind an unknown tag. `then` gets its piece, unless he gives up.

        A known tag ends the question, and goes to the screen `below`.
        """
        raise NotImplementedError

    def open_menu(self, referee: "Referee") -> None:
        raise NotImplementedError

    def keep_score(self, game: Spirit) -> int:
        """Take note of a finished game, and return the best score at such a table before it."""
        raise NotImplementedError
