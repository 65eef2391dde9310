"""Setting the game up (R9 to R11)."""

from andon.rules.game import IllegalAction
from andon.rules.swords import rounds, terms, units
from andon.rules.swords.orders import Order, own_province
from andon.rules.swords.position import ARMIES, DEAL, MUSTER, REINFORCE, Position
from andon.rules.swords.terms import NOBODY

_REINFORCED = 6
_REINFORCEMENT = "PP"


class Deal(Order):
    """Chance: the next colour's card."""

    FORM = "deal PROVINCE"
    STAGES = (DEAL,)

    @classmethod
    def candidates(cls, position: Position) -> list[Order]:
        return [cls(to=province.name) for province in position.provinces_of(NOBODY)]

    def check(self, position: Position) -> None:
        if position.provinces[self.to].owner != NOBODY:
            raise IllegalAction("R9", f"{self.to} has been dealt already")

    def carry_out(self, position: Position) -> None:
        colours = len(position.clans)
        dealt = terms.PROVINCES - len(position.provinces_of(NOBODY))
        province = position.provinces[self.to]
        province.owner, province.units = dealt % colours, "P"
        if dealt + 1 >= terms.PROVINCES // colours * colours:
            rounds.begin_swords(position)


class InOwnProvince(Order):
    @classmethod
    def candidates(cls, position: Position) -> list[Order]:
        return [cls(to=province.name) for province in position.provinces_of(position.turn)]


class Reinforce(InOwnProvince):
    FORM = "reinforce PROVINCE"
    STAGES = (REINFORCE,)

    def check(self, position: Position) -> None:
        if own_province(position, self.to, "R10").served:
            raise IllegalAction("R10", f"{self.to} has had its two spearmen")

    def carry_out(self, position: Position) -> None:
        province = position.provinces[self.to]
        province.units, province.served = units.plus(province.units, _REINFORCEMENT), True
        _pass_left(position)
        if sum([each.served for each in position.provinces_of(position.turn)]) >= _REINFORCED:
            position.stage = MUSTER


class Muster(InOwnProvince):
    FORM = "muster PROVINCE"
    STAGES = (MUSTER,)

    def check(self, position: Position) -> None:
        own_province(position, self.to, "R11")
        if position.armies_in(self.to):
            raise IllegalAction("R11", f"{self.to} has an army already")

    def carry_out(self, position: Position) -> None:
        number = len(position.armies_of(position.turn)) + 1
        army = position.add_army(terms.COLOURS[position.turn] + str(number), self.to)
        army.units = units.NEW_ARMY
        _pass_left(position)
        if len(position.armies_of(position.turn)) >= ARMIES:
            rounds.begin_round(position)  # the starting koku are one round's income


def _pass_left(position: Position) -> None:
    order = position.order
    position.turn = order[(order.index(position.turn) + 1) % len(order)]
