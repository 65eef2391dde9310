"""A position's text: words such as `round=2 turn=kyuzo kyuzo.line=4-doll-none,2-hat-none*`.

A word that is left out has the value that it has at the start of a round. In a pile, top first,
`?` is a back, `?5` is five, and `...` is as many as make up the game's cards. `unseen` lists cards
known to be behind backs. A position reads back if it lies before a turn (no `due`) or at its
action, and no recycle has told the stack from the other backs. Any other needs its record.
"""

from andon.rules.game import BadText, quoted
from andon.rules.spirit import cards
from andon.rules.spirit.piles import BACK, PLACED, POOL
from andon.rules.spirit.setup import BONUSES, FARM_BACKS, FARM_PENALTIES, NAMES, ROUNDS
from andon.rules.spirit.state import NOBODY, State

_PILES = ("stack", "intruders", "discard")


def write_position(game: State) -> str:
    piles, seats = game.piles, game.setup.seats
    unseen = [card for card in range(cards.COUNT) if piles.whereabouts[card] >= POOL]
    words = [
        ("round", str(game.round)),
        ("turn", NAMES[game.turn]),
        ("due", game.ended or game.due),
        ("hand", "" if game.hand == NOBODY else _write_cards(game, bytes((game.hand,)))),
        ("bans", _write_mask(game.bans, cards.PENALTIES)),
        ("barricades", str(game.barricades)),
        ("farms", ",".join([FARM_PENALTIES[back] for back in game.farms]) or "0"),
        ("families", ",".join([BONUSES[back] for back in game.families]) or "0"),
        ("passed", _write_mask(game.setup.everyone ^ game.playing, NAMES)),
        ("spent", _write_mask(_all_spares(game) ^ game.spares, NAMES)),
    ]
    for who in seats:
        name = NAMES[who]
        words += [
            (name + ".wounds", str(game.wounds[who] or "")),
            (name + ".line", _write_cards(game, game.lines[who])),
            (name + ".defence", _write_cards(game, game.defences[who])),
            (name + ".tokens", _write_mask(game.borrowed[who], NAMES)),
            (name + ".spares", _write_mask(game.gained[who], NAMES)),
        ]
    words += [(pile, _write_cards(game, getattr(piles, pile))) for pile in _PILES]
    words.append(("unseen", _write_cards(game, bytes(unseen))))
    words.append(("recycled", str(len(piles.inherited) - 1 or "")))
    return " ".join([f"{key}={text}" for key, text in words if text])


def read_position(game: State, text: str) -> None:
    """Lay a position out in a game that has not begun."""
    words = _Words(text)
    setup = game.setup
    game.round = words.number("round", 1, ROUNDS, 1)
    game.barricades = words.number("barricades", 0, setup.barricades, setup.barricades)
    game.farms = _read_backs(words.items("farms"), FARM_PENALTIES, FARM_BACKS)
    game.families = _read_backs(words.items("families"), BONUSES, game.families)
    game.playing = setup.everyone & ~words.mask("passed", NAMES)
    game.spares &= ~words.mask("spent", NAMES)
    for rank in range(game.round):
        game.piles.strangers[rank] = setup.joining[rank]
    away = 0
    for who in setup.seats:
        name = NAMES[who]
        game.wounds[who] = words.number(name + ".wounds", 0, 3, 0)
        game.lines[who] = bytes([_place(game, card) for card in words.items(name + ".line")])
        game.totals[who] = sum([cards.value(game.faces[card]) for card in game.lines[who]])
        for card in [_place(game, card) for card in words.items(name + ".defence")]:
            if not game.can_defend(who, card):
                raise BadText(f"{name} cannot have {cards.name(game.faces[card])} in his defence")
            game.defences[who] += bytes((card,))
        game.gained[who] = words.mask(name + ".spares", NAMES)
        game.borrowed[who] = words.mask(name + ".tokens", NAMES)
        if game.borrowed[who] & (away | 1 << who | ~setup.everyone):
            raise BadText(f"{name} cannot hold those tokens")
        away |= game.borrowed[who]
    _read_piles(game, words)
    _read_turn(game, words)
    words.finish()


def _read_turn(game: State, words: "_Words") -> None:
    turn = words.mask("turn", NAMES) or 1 << game.setup.seats[0]
    movers = [who for who in game.still_in() if turn == 1 << who]
    if not movers or not game.piles.stack:
        raise BadText("a position needs a stack, and the turn of one samurai who is in")
    game.turn = who = movers[0]
    game.turns = 1
    game.tasks = [("next_turn", 0, 0), ("action", who, 0)]
    due = words.items("due")
    if due == ["action"]:
        game.bans = words.mask("bans", cards.PENALTIES)
    elif due:
        raise BadText("a position can start only before a turn, or at its action")
    else:
        game.tasks += [("penalties", who, 0)] * bool(game.lines[who]) + [("spares", who, 0)]


def _read_piles(game: State, words: "_Words") -> None:
    piles = game.piles
    texts = [words.items(pile) for pile in _PILES]
    if not any(texts):
        texts[0] = ["..."]
    known = [[_place(game, item) for item in pile if item[0] not in "?."] for pile in texts]
    unseen = [_place(game, item) for item in words.items("unseen")]
    for card in unseen:
        piles.whereabouts[card] = POOL
    backs = list(range(BACK, BACK + len(unseen) + sum(piles.strangers)))
    rest = len(backs) - sum([_backs(item) for pile in texts for item in pile if item[0] == "?"])
    fills = sum([pile.count("...") for pile in texts])
    if rest < 0 or fills > 1 or (rest and not fills):
        raise BadText(f"the piles must have {len(backs)} backs between them")
    for name, items, placed in zip(_PILES, texts, known):
        pile = []
        for item in items:
            if item[0] in "?.":
                pile += [backs.pop(0) for _ in range(rest if item == "..." else _backs(item))]
            else:
                pile.append(placed.pop(0))
        setattr(piles, name, bytes(pile))


def _backs(item: str) -> int:
    if item != "?" and not (item[0] == "?" and item[1:] in [str(n) for n in range(cards.COUNT)]):
        raise BadText(f"{quoted(item)} is no number of backs")
    return int(item[1:] or 1)


def _place(game: State, text: str) -> int:
    """Take a card into the game. Its star may be left out."""
    face, piles = cards.read_face(text), game.piles
    for wanted in (face, face | cards.FLAMES):
        for card in range(cards.COUNT):
            if game.faces[card] == wanted and not piles.whereabouts[card]:
                if not piles.strangers[cards.rank(face)]:
                    raise BadText(f"round {game.round} has no room for {text}")
                piles.strangers[cards.rank(face)] -= 1
                piles.whereabouts[card] = PLACED
                return card
    raise BadText(f"{text} is named twice, or is not in the deck")


def _read_backs(items: list[str], names: tuple[str, ...], full: bytes) -> bytes:
    """Farms or families: a count, or their backs."""
    if not items:
        return full
    if len(items) == 1 and items[0] in [str(count + 1) for count in range(len(full))]:
        return full[-int(items[0]) :]
    for item in items:
        if item not in names or items.count(item) > list(full).count(names.index(item)):
            raise BadText(f"the village cannot have {quoted(','.join(items))}")
    return bytes(sorted([names.index(item) for item in items]))


def _all_spares(game: State) -> int:
    return 127 ^ game.setup.everyone if game.setup.two_player else 0


def _write_mask(mask: int, names: tuple[str, ...]) -> str:
    return ",".join([name for bit, name in enumerate(names) if mask >> bit & 1])


def _write_cards(game: State, pile: bytes) -> str:
    items: list[str] = []
    for card in pile:
        if card < BACK:
            items.append(cards.write_face(game.faces[card]))
        elif items and items[-1][0] == "?":
            items[-1] = f"?{_backs(items[-1]) + 1}"
        else:
            items.append("?")
    return ",".join(items)


class _Words:
    """A position's words, each of which must be asked for."""

    def __init__(self, text: str) -> None:
        self._values: dict[str, str] = {}
        for word in text.split():
            parts = word.split("=")
            if len(parts) != 2 or parts[0] in self._values:
                raise BadText(f"{quoted(word)} is not name=value, or the name is given twice")
            self._values[parts[0]] = parts[1]

    def items(self, key: str) -> list[str]:
        return [item for item in self._values.pop(key, "").split(",") if item]

    def number(self, key: str, least: int, most: int, usual: int) -> int:
        text = self._values.pop(key, str(usual))
        if text not in [str(number) for number in range(least, most + 1)]:
            raise BadText(f"{key} must be {least} to {most}, not {quoted(text)}")
        return int(text)

    def mask(self, key: str, names: tuple[str, ...]) -> int:
        mask = 0
        for item in self.items(key):
            if item not in names:
                raise BadText(f"{key} cannot be {quoted(item)}")
            mask |= 1 << names.index(item)
        return mask

    def finish(self) -> None:
        if self._values:
            raise BadText(f"a position to start from cannot have {quoted(min(self._values))}")
