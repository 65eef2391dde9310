"""Every decision and every result of chance, and their texts."""

from andon.rules.game import Action, BadText, quoted
from andon.rules.spirit import cards
from andon.rules.spirit.setup import BONUSES, FARM_PENALTIES, NAMES

# The ways to put back the cards that Katsushiro turned up, by their places before, top first.
ORDERS = ("12", "21", "123", "132", "213", "231", "312", "321")

_FACE = ()
# For each verb, the words that its subject and its target are chosen from.
_GRAMMAR: "dict[str, tuple[tuple[str, ...], ...]]" = {
    # The start of a turn
    "spend": (NAMES,),  # a spare token
    "ready": (),  # no more spares
    "ignore": (),
    "suffer": (),
    "first": (cards.PENALTIES,),
    "lose": (cards.SYMBOLS,),
    # The action
    "fight": (),
    "support": (NAMES,),
    "pass": (),
    "done": (),  # no second fight
    # A card in hand
    "confront": (),
    "defend": (),
    "give": (NAMES,),
    "duplicate": (),
    "redraw": (),
    # Kiai effects
    "repair": (),
    "heal": (NAMES,),
    "move": (NAMES, NAMES),
    "discard": (),
    "lend": (NAMES, NAMES),
    "strike": (NAMES,),
    "look": (),
    "order": (ORDERS,),
    "decline": (),
    # Chance
    "card": (_FACE,),
    "farm": (FARM_PENALTIES,),
    "family": (BONUSES,),
    "lot": (NAMES,),
    # Remarks, which may come at any time and are never among the legal actions
    "seen": (_FACE,),  # a card that was discarded unseen
    "correct": (_FACE, _FACE),  # the list of cards was wrong
}


class Move(Action):
    """A verb with up to two numbers: samurai, faces, or places in a list of words."""

    def __init__(self, verb: str, subject: int = 0, target: int = 0) -> None:
        self.verb = verb
        self.subject = subject
        self.target = target

    def __str__(self) -> str:
        text, number = self.verb, self.subject
        for words in _GRAMMAR[text]:
            text += " " + (words[number] if words else cards.write_face(number))
            number = self.target
        return text


def read_move(text: str) -> Move:
    parts = text.lower().split()
    grammar = _GRAMMAR.get(parts[0]) if parts else None
    if grammar is None:
        raise BadText(f"{quoted(text)} is no action of Samurai Spirit")
    if len(parts) != len(grammar) + 1:
        raise BadText(f"'{parts[0]}' takes {('no word', 'one word', 'two words')[len(grammar)]}")
    if not grammar:
        return Move(parts[0])
    subject = _read_word(parts[1], grammar[0])
    return Move(parts[0], subject, _read_word(parts[2], grammar[1]) if len(parts) > 2 else 0)


def _read_word(word: str, words: tuple[str, ...]) -> int:
    if not words:
        return cards.read_face(word)
    if word not in words:
        raise BadText(f"expected one of {', '.join(words)}, not {quoted(word)}")
    return words.index(word)
