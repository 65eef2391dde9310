"""Twelve-sided dice, for a battle or the ninja: each face, or only how many of them hit."""

from andon.rules.game import BadText, IllegalAction
from andon.rules.swords import battle, combat, ninja, terms
from andon.rules.swords.orders import Order
from andon.rules.swords.position import WAR, Position
from andon.rules.swords.units import DIE


def dice_due(position: Position) -> tuple[int, int]:
    """How many dice are to be rolled now, and the highest face that hits."""
    fight = position.battle
    if fight and fight.due == battle.ROLL:
        return len(fight.rollers()), fight.hits_on()
    return (1, ninja.KILLS_ON) if position.victim else (0, 0)


class Hits(Order):
    FORM = "hits NUMBER"
    STAGES = WAR

    @classmethod
    def candidates(cls, position: Position) -> list[Order]:
        return [cls(number=hits) for hits in range(dice_due(position)[0] + 1)]

    def hits(self, position: Position) -> int:
        return self.number

    def ways(self, position: Position) -> int:
        """Of all the ways in which the dice can fall, those with so many hits."""
        count, hits_on = dice_due(position)
        ways: int = hits_on**self.number * (DIE - hits_on) ** (count - self.number)
        for chosen in range(self.number):
            ways = ways * (count - chosen) // (chosen + 1)
        return ways

    def check(self, position: Position) -> None:
        count = dice_due(position)[0]
        if self.number > count:
            raise IllegalAction("R27", f"Each die is one hit at most, and {count} are rolled now")

    def carry_out(self, position: Position) -> None:
        if position.battle:
            position.battle.score(self.hits(position))
            combat.follow_battle(position)
        else:
            ninja.strike(position, self.hits(position) > 0)


class Roll(Hits):
    """The same result with its faces. Only Hits are listed, as there are too many of these."""

    FORM = "roll FACE ..."

    def __init__(self, faces: tuple[int, ...] = ()) -> None:
        super().__init__()
        self.faces = faces

    @classmethod
    def read(cls, words: list[str]) -> Order:
        if len(words) < 2:
            raise BadText(f"expected {cls.FORM}")
        return cls(tuple([terms.read_number(word, DIE, 1) for word in words[1:]]))

    def __str__(self) -> str:
        return "roll " + " ".join([str(face) for face in self.faces])

    @classmethod
    def candidates(cls, position: Position) -> list[Order]:
        return []

    def hits(self, position: Position) -> int:
        hits_on = dice_due(position)[1]
        return len([face for face in self.faces if face <= hits_on])

    def check(self, position: Position) -> None:
        count = dice_due(position)[0]
        if len(self.faces) != count:
            raise IllegalAction("R27", f"One die is rolled for each unit: that is {count} now")
