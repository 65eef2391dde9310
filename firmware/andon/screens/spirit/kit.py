"""The referee's way to the deck, the scores and the other screens."""

from andon import games
from andon.referee.spirit.kit import Kit
from andon.rules.spirit import Spirit
from andon.store.spirit.deck import Deck, load, save
from andon.table.screen import Host, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from andon.referee.spirit.referee import Referee

_FOR_A_MOMENT = (
    "andon.advice.spirit.reasons",
    "andon.referee.spirit.put_back",
    "andon.rules.spirit.refusals",
)
_ADVICE = ("andon.advice.spirit.", "andon.referee.spirit.coach", "andon.rules.spirit.odds")


class StoredKit(Kit):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._deck: Deck = host.use_flash(load) or Deck()
        self._is_fresh = True

    def refresh(self) -> None:
        if not self._is_fresh:
            self._deck = self._host.use_flash(load) or Deck()
        self._is_fresh = False

    def make_room(self, keep_advice: bool) -> None:
        games.unload(*(_FOR_A_MOMENT if keep_advice else _FOR_A_MOMENT + _ADVICE))

    def tightly(self, replay: "Callable[[], bool]") -> bool:
        return games.tightly(replay)

    def faces(self) -> tuple[int, ...]:
        return self._deck.faces

    def piece(self, uid: bytes) -> "int | None":
        return self._deck.piece(uid)

    def ask_what_it_is(self, uid: bytes, then: "Callable[[int], None]", below: Screen) -> None:
        self.make_room(keep_advice=False)
        from andon.screens.spirit.naming import NewSticker

        def bind(piece: int) -> None:
            self._deck.bind(piece, uid)
            self._host.use_flash(lambda: save(self._deck))
            then(piece)

        self._host.open(NewSticker(self._host, self._deck, bind, below))

    def open_menu(self, referee: "Referee") -> None:
        self.make_room(keep_advice=False)
        from andon.screens.spirit.in_play import menu

        self._host.open(menu(self._host, referee, self._deck))

    def keep_score(self, game: Spirit) -> int:
        from andon.store.spirit import scores

        kept = self._host.use_flash(scores.load) or scores.Scores()
        place = scores.place_of(game.setup)
        before = kept.best[place]
        if game.ended == "saved" and game.score() > before and "start" not in game.options:
            kept.best[place] = game.score()
            self._host.use_flash(lambda: scores.save(kept))
        return before
