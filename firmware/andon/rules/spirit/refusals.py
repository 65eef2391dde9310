"""Why a move is refused, in a player's words."""

from andon.rules.game import IllegalAction
from andon.rules.spirit import cards
from andon.rules.spirit.moves import Move
from andon.rules.spirit.piles import BACK, NEVER_SEEN, PLACED
from andon.rules.spirit.setup import title
from andon.rules.spirit.state import State


def refusal(game: State, move: Move) -> IllegalAction:
    verb, due = move.verb, game.due
    if game.ended:
        return IllegalAction("end", "the game is over")
    if verb == "correct":
        return IllegalAction("cards", "only a face-down card can be corrected, within its rank")
    if verb == "seen" and max(game.piles.discard + b"\0") < BACK:
        return IllegalAction("cards", "no card was discarded unseen")
    if verb == "seen" or (verb == "card" and not game.choices):
        return IllegalAction("cards", misplaced(game, move.subject))
    if due == "hold" and verb == "defend":
        return IllegalAction("fight", _why_not_defend(game))
    if due == "hold" and verb == "confront":
        return IllegalAction("kiai", "a card can go back only into the defence")
    if due == "action" and verb == "support":
        return IllegalAction("support", _why_not_support(game, move.subject))
    if not game.choices:
        return IllegalAction("turn", "a card must be turned up first")
    choices = ", ".join([str(Move(*choice)) for choice in game.choices[:9]])
    return IllegalAction("turn", f"the choices now are {choices}")


def misplaced(game: State, face: int) -> str:
    """Why a card with that face cannot be the one that is due."""
    if face not in game.faces:
        return "the deck has no such card"
    card, rank, piles = game.faces.index(face), cards.rank(face), game.piles
    if piles.whereabouts[card] == NEVER_SEEN and not piles.strangers[rank]:
        if rank >= game.round:
            return f"a {cards.RANKS[rank]} cannot come before round {rank + 1}"
        return f"this game's {game.setup.joining[rank]} cards of that rank have all been seen"
    if piles.whereabouts[card] != PLACED:
        return "that card cannot be in this pile"
    for who in game.setup.seats:
        for place, held in (("line", game.lines[who]), ("defence", game.defences[who])):
            if card in list(held):
                return f"that card is already in {title(who)}'s {place}"
    if card in list(piles.discard):
        return "that card is already in the discard"
    return "that card is known to lie elsewhere"


def _why_not_defend(game: State) -> str:
    who, symbol = game.actor, cards.symbol(game.faces[game.hand])
    if not symbol:
        return "a card with no symbol cannot be defended"
    if game.defended(who) >> symbol & 1:
        return f"{title(who)} already defends a {cards.SYMBOLS[symbol]}"
    return f"{title(who)} cannot defend this turn"


def _why_not_support(game: State, other: int) -> str:
    who = game.turn
    if game.bans >> cards.NO_SUPPORT & 1:
        return f"{title(who)} cannot support this turn"
    if not game.has_token(who):
        return f"{title(who)}'s token is lent already"
    if other == who:
        return "nobody supports himself"
    seated = other in game.setup.seats
    return title(other) + (" has passed" if seated else " is not in this game")
