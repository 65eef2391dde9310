"""Counting cards: exactly how likely each card is behind a back, from what the table has seen."""

from andon.rules.spirit import cards
from andon.rules.spirit.piles import BACK, NEVER_SEEN, POOL, Piles


def weights(piles: Piles, back: int, faces: tuple[int, ...], dolls: int) -> list[int]:
    """A weight for each card. At least `dolls` of the game's plunderers are known to be dolls."""
    found = _first_pool(piles, faces, dolls)
    for pool in range(1, piles.pools[back - BACK] + 1):
        whole, inherited = sum(found) or 1, piles.inherited[pool]
        found = [
            whole if piles.whereabouts[card] == POOL + pool else found[card] * inherited
            for card in range(cards.COUNT)
        ]
    return found


def recycled(piles: Piles, faces: tuple[int, ...], dolls: int) -> list[int]:
    """The weights for a card picked blindly from the discard."""
    found, share = [0] * cards.COUNT, 1
    for back in piles.discard:
        if back < BACK:
            found[back] += share
        else:
            more = weights(piles, back, faces, dolls)
            whole = sum(more)
            found = [old * whole + new * share for old, new in zip(found, more)]
            share *= whole
    return found


def _first_pool(piles: Piles, faces: tuple[int, ...], dolls: int) -> list[int]:
    """Each weight is in proportion to the number of deals that have the card in the game."""
    where = piles.whereabouts
    unseen = [[card for card in rank if where[card] == NEVER_SEEN] for rank in cards.OF_RANK]
    deals = [len(rank) or 1 for rank in unseen]
    with_other = piles.strangers[:]
    with_doll = with_other[0]
    if dolls and with_doll:
        all_dolls = [card for card in cards.OF_RANK[0] if cards.symbol(faces[card]) == cards.DOLL]
        hidden = len([card for card in all_dolls if where[card] == NEVER_SEEN])
        needed, others, count = dolls - len(all_dolls) + hidden, len(unseen[0]) - hidden, with_doll
        if needed > 0 and _hands(hidden, others, count, needed):
            deals[0] = _hands(hidden, others, count, needed)
            with_doll = _hands(hidden - 1, others, count - 1, needed - 1)
            with_other[0] = _hands(hidden, others - 1, count - 1, needed)
    certain = deals[0] * deals[1] * deals[2]
    found = [certain if place == POOL else 0 for place in where]
    for rank in range(3):
        for card in unseen[rank]:
            is_doll = not rank and cards.symbol(faces[card]) == cards.DOLL
            found[card] = certain // deals[rank] * (with_doll if is_doll else with_other[rank])
    return found


def _hands(dolls: int, others: int, count: int, needed: int) -> int:
    """The ways to pick `count` cards with at least `needed` dolls among them."""
    too_few = sum([_choose(dolls, few) * _choose(others, count - few) for few in range(needed)])
    return _choose(dolls + others, count) - too_few


def _choose(among: int, count: int) -> int:
    ways = int(0 <= count <= among)
    for taken in range(count):
        ways = ways * (among - taken) // (taken + 1)
    return ways
