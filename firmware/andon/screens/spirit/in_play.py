"""The menu of a game in play."""

from andon import games
from andon.referee.spirit.history import note, set_note
from andon.referee.spirit.referee import Referee
from andon.rules.spirit.setup import NAMES, title
from andon.screens.menu import Menu
from andon.store.spirit.deck import Deck
from andon.table.screen import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from andon.screens.menu import Entry

_HERE = "andon.screens.spirit."


def menu(host: Host, referee: Referee, deck: Deck) -> Menu:
    record = referee.record

    def switch_hints() -> None:
        set_note(record, "hints", [] if note(record, "hints") else ["always"])
        host.save()

    def entries() -> "list[Entry]":
        game = referee.game
        found: list[Entry] = [
            ("Back to the game", host.close),
            (
                "Look at the cards",
                lambda: host.open(games.load(_HERE + "looking").menu(host, game)),
            ),
            ("Explain", lambda: host.open(games.load(_HERE + "guide").menu(host, game))),
            ("Hints: " + ("always" if note(record, "hints") else "on request"), switch_hints),
            ("Computer's seats", lambda: host.open(_seats(host, referee))),
        ]
        if not game.setup.dealt:
            found.append(("A card with no sticker", lambda: _by_hand(host, referee, deck)))
        return found + [("Main menu", host.open_menu)]

    return Menu(host, f"Round {referee.game.round}", entries)


def _seats(host: Host, referee: Referee) -> Menu:
    def seat(who: int) -> "Entry":
        names = note(referee.record, "computer")
        others = [name for name in names if name != NAMES[who]]
        player = "a person" if others == names else "computer"
        changed = names + [NAMES[who]] if others == names else others
        return f"{title(who)}: {player}", lambda: referee.leave_to_computer(changed)

    seats = referee.game.setup.seats
    return Menu(host, "Who plays", lambda: [seat(who) for who in seats] + [("Back", host.close)])


def _by_hand(host: Host, referee: Referee, deck: Deck) -> None:
    """For a sticker that has come off, or readers that are dead."""
    from andon.screens.spirit.naming import pick

    def draw(piece: int) -> None:
        host.close()
        referee.name_card(piece)

    pick(host, deck, "Which card?", draw, tokens=False)
