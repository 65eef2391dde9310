"""The order of play (R12): who acts next, and all that happens between their actions."""

from andon.rules.game import IllegalAction
from andon.rules.swords import terms
from andon.rules.swords.orders import Order
from andon.rules.swords.position import (
    BUILD,
    LEVY,
    PHASE_A,
    PHASE_C,
    PHASE_D_FORCES,
    PLAN,
    REINFORCE,
    REPLACE,
    RONIN,
    SWORDS,
    WAR,
    Position,
)
from andon.rules.swords.terms import NOBODY

_PURCHASES = (BUILD, LEVY, RONIN)


class End(Order):
    """The mover has finished with this action or phase."""

    FORM = "end"
    STAGES = _PURCHASES + WAR

    def check(self, position: Position) -> None:
        if position.crowded():
            raise IllegalAction(
                "R21", f"Two armies stand in {position.crowded()}: one must move on first"
            )
        for force in position.forces_of(position.turn) if position.stage == PHASE_C else ():
            target = force.target
            if target and position.are_enemies(force.owner, position.provinces[target].owner):
                raise IllegalAction("O6", f"The battle declared against {target} must be fought")

    def carry_out(self, position: Position) -> None:
        if position.stage in _PURCHASES:
            _next_buyer(position)
        elif position.stage == PHASE_D_FORCES:
            next_war_turn(position)
        else:
            if position.stage == PHASE_C:
                _close_combat(position)
            position.stage = WAR[WAR.index(position.stage) + 1]
            for army in position.armies:
                army.steps = 0


def _still_to_play(position: Position) -> list[int]:
    """The colours after the mover's, in sword order; all of them if nobody has moved."""
    start = 0 if position.turn == NOBODY else position.order.index(position.turn) + 1
    return [colour for colour in position.order[start:] if not position.clans[colour].out]


def begin_round(position: Position) -> None:
    position.round += 1
    position.stage = PLAN
    for colour, clan in enumerate(position.clans):
        clan.plan, clan.built, clan.bought = (), False, ""
        clan.koku = 0 if clan.out else terms.income(len(position.provinces_of(colour)))
    _forget_served(position)
    next_planner(position)


def next_planner(position: Position) -> None:
    """The ninja's employer plans last, so that there is a finished plan to spy on."""
    clans = position.clans
    waiting = [colour for colour in position.order if not (clans[colour].plan or clans[colour].out)]
    if waiting:
        position.turn = ([colour for colour in waiting if colour != position.ninja] or waiting)[0]
        return
    position.ninja = position.spy = position.spied = NOBODY
    for clan in clans:
        clan.koku = 0
    begin_swords(position)


def begin_swords(position: Position) -> None:
    position.stage = SWORDS
    position.order = tuple([NOBODY for clan in position.clans if not clan.out])
    _next_bidder(position)


def top_bidders(position: Position, purpose: str, among: list[int]) -> list[int]:
    top = max([position.clans[colour].bid(purpose) for colour in among])
    return [colour for colour in among if position.clans[colour].bid(purpose) == top]


def swordless(position: Position) -> list[int]:
    clans = enumerate(position.clans)
    return [colour for colour, clan in clans if not clan.out and colour not in position.order]


def offer_sword(position: Position, colour: int) -> None:
    """A bidder picks. Anyone else, whom a lot has drawn, gets the lowest that is left (R14)."""
    if position.clans[colour].bid(SWORDS) and position.order.count(NOBODY) > 1:
        position.turn = colour
    else:
        give_sword(position, colour, position.order.index(NOBODY))


def give_sword(position: Position, colour: int, index: int) -> None:
    position.order = position.order[:index] + (colour,) + position.order[index + 1 :]
    _next_bidder(position)


def _next_bidder(position: Position) -> None:
    position.turn = NOBODY
    waiting = swordless(position)
    if waiting:
        tied = top_bidders(position, SWORDS, waiting)
        if len(tied) == 1:
            offer_sword(position, tied[0])
    elif position.round:
        position.stage = BUILD
        _next_buyer(position)
    else:
        position.stage, position.turn = REINFORCE, position.order[0]


def _next_buyer(position: Position) -> None:
    for stage in _PURCHASES[_PURCHASES.index(position.stage) :]:
        buyers = [each for each in _still_to_play(position) if position.clans[each].bid(stage)]
        if buyers:
            position.stage, position.turn = stage, buyers[0]
            return
        position.turn = NOBODY
    _forget_served(position)
    top = top_bidders(position, "ninja", list(position.order))
    position.ninja = top[0] if len(top) == 1 and position.clans[top[0]].bid("ninja") else NOBODY
    next_war_turn(position)


def _forget_served(position: Position) -> None:
    for province in position.provinces.values():
        province.served = False


def _close_combat(position: Position) -> None:
    position.chain = ""
    for army in position.armies:
        army.points += army.has_won
        army.attacks, army.last, army.has_won, army.target = 0, "", False, ""
    for province in position.provinces.values():
        province.target = ""


def next_war_turn(position: Position) -> None:
    _close_combat(position)
    for province in position.provinces.values():
        province.fallen, province.moved = 0, ""
    for army in position.armies:
        army.steps = 0
    waiting = _still_to_play(position)
    if waiting:
        position.stage, position.turn = PHASE_A, waiting[0]
        return
    for force in position.forces():
        force.units, force.hidden = force.units.replace("R", ""), 0
    next_heir(position)


def next_heir(position: Position) -> None:
    for colour in position.order:
        if not all(army.has_daimyo for army in position.armies_of(colour)):
            position.stage, position.turn = REPLACE, colour
            return
    begin_round(position)
