"""The stack, the intruders and the discard, as far as the table knows them.

A pile is bytes, top first. A byte is a card if everyone knows it, or else a back: BACK plus a
serial number that says nothing of the card. No game holds the order of the cards nobody has seen.

What is known of the backs is kept as pools. Pool 0 holds the cards seen in earlier rounds, and so
many of each rank that nobody has seen yet. A recycle makes a new pool for the backs in the stack:
the cards that were shuffled in, and so many inherited from the pool before.
"""

from andon.rules.spirit import cards

BACK = 128
_SERIALS = 64

# A card's whereabouts.
NEVER_SEEN = 0  # it may not be in this game at all
PLACED = 1  # everyone knows where it is
POOL = 2  # plus the pool's number
_MOST_POOLS = 250


class Piles:
    def __init__(self) -> None:
        self.stack = self.intruders = self.discard = b""
        self.whereabouts = bytearray(cards.COUNT)
        self.strangers = [0, 0, 0]  # by rank, the cards in the game that were never seen
        self.pools = bytes(_SERIALS)  # for each back
        self.inherited = [0]  # for each pool
        self.shuffles: tuple[tuple[bytes, bytes], ...] = ()  # the stack before and after recycles

    def copy(self) -> "Piles":
        piles = object.__new__(Piles)
        piles.stack = self.stack
        piles.intruders = self.intruders
        piles.discard = self.discard
        piles.whereabouts = self.whereabouts[:]
        piles.strangers = self.strangers[:]
        piles.pools = self.pools
        piles.inherited = self.inherited[:]
        piles.shuffles = self.shuffles
        return piles

    def gather(self, rank: int, count: int) -> None:
        """Shuffle every card of the game into a new stack, with so many new ones of that rank."""
        self.whereabouts = bytearray([place and POOL for place in self.whereabouts])
        self.strangers[rank] += count
        size = sum(self.whereabouts) // POOL + sum(self.strangers)
        self.stack = bytes(range(BACK, BACK + size))
        self.intruders = self.discard = b""
        self.pools = bytes(_SERIALS)
        self.inherited = [0]
        self.shuffles = ()

    def identify(self, back: int, face: int, faces: tuple[int, ...]) -> int:
        """The card with that face which may be behind that back, or -1."""
        found, card = -1, -1
        pool = self.pools[back - BACK]
        for _ in range(faces.count(face)):  # an owner's deck may have twins
            card = faces.index(face, card + 1)
            place = self.whereabouts[card]
            home = max(place - POOL, 0)
            if place == PLACED or home > pool or 0 in self.inherited[home + 1 : pool + 1]:
                continue
            if (place or self.strangers[cards.rank(face)]) and (
                found < 0 or place > self.whereabouts[found]
            ):
                found = card
        return found

    def turn_up(self, back: int, card: int, face: int) -> None:
        """Learn that `card`, as `identify` gave it, is behind that back."""
        place = self.whereabouts[card]
        if place == NEVER_SEEN:
            self.strangers[cards.rank(face)] -= 1
        for pool in range(max(place - POOL, 0), self.pools[back - BACK]):
            self.inherited[pool + 1] -= 1
        self.whereabouts[card] = PLACED
        old, new = bytes((back,)), bytes((card,))
        self.stack = self.stack.replace(old, new)
        self.intruders = self.intruders.replace(old, new)
        self.discard = self.discard.replace(old, new)

    def recycle(self, card: int) -> None:
        """Shuffle a card of the discard into the stack, all face down."""
        self.discard = self.discard.replace(bytes((card,)), b"")
        before = self.stack + bytes((card,))
        elsewhere = [back for back in self.intruders + self.discard if back >= BACK]
        pool = len(self.inherited) - 1
        if pool < _MOST_POOLS and pool in [self.pools[back - BACK] for back in elsewhere]:
            pool += 1
            self.inherited.append(len([back for back in before if back >= BACK]))
        for known in before:
            if known < BACK:
                self.whereabouts[known] = POOL + pool
        free = [back for back in range(BACK, BACK + _SERIALS) if back not in elsewhere]
        self.stack = bytes(free[: len(before)])
        pools = bytearray(self.pools)
        for back in self.stack:
            pools[back - BACK] = pool
        self.pools = bytes(pools)
        self.shuffles += ((before, self.stack),)

    def slip(self) -> None:
        """The top card of the stack becomes an intruder, unseen."""
        self.intruders = self.stack[:1] + self.intruders
        self.stack = self.stack[1:]

    def throw(self, card: int) -> None:
        self.discard = bytes((card,)) + self.discard
