"""What a player may mean by clicking a piece and a province. The rules judge each attempt."""

from collections.abc import Iterator
from dataclasses import dataclass

from andon.advice.swords.odds import odds
from andon.rules.game import IllegalAction
from andon.rules.swords import position as stages
from andon.rules.swords import units
from andon.rules.swords.attacks import Attack, Declare
from andon.rules.swords.game import Swords
from andon.rules.swords.movement import Drop, Join, March, Move, Split, Take
from andon.rules.swords.orders import Order
from andon.rules.swords.permissions import permission
from andon.rules.swords.position import Army, Force, Position
from andon.rules.swords.setup import Muster, Reinforce
from andon.rules.swords.spending import FOR_SALE, Build, Hire, Levy
from andon.rules.swords.terms import NOBODY

PLACING = (stages.REINFORCE, stages.MUSTER, stages.BUILD, stages.LEVY, stages.RONIN)
_CHEAPEST_FIRST = "PGSBR"


@dataclass(frozen=True)
class Attempt:
    """An order, with the units that can be picked for it."""

    title: str
    order: Order
    pool: str = ""
    picking: str = ""  # what the picked units do

    def with_units(self, some: str) -> Order:
        order = self.order
        return type(order)(order.force, order.to, some) if self.pool else order

    def variants(self) -> list[Order]:
        """The fewest and cheapest units first."""
        groups = sorted(
            units.parts(self.pool),
            key=lambda group: (len(group), sorted(map(_CHEAPEST_FIRST.index, group))),
        )
        needs_none = isinstance(self.order, March) or not self.pool
        return [self.with_units(group) for group in [""] * needs_none + groups]


def attempts(position: Position, piece: Force | None, target: str) -> Iterator[Attempt]:
    """The likeliest meaning comes first."""
    if position.stage in PLACING:
        yield from _placings(position, target) if target else ()
    elif piece and target in ("", piece.place):
        yield from _on_the_spot(position, piece)
    elif piece:
        stage, holder = position.stage, position.provinces[target].owner
        hostile = holder not in (NOBODY, piece.owner)
        if stage == stages.PHASE_B:
            yield Attempt(f"Declare against {target}", Declare(piece.name, target))
        attack = Attempt(f"Attack {target}", Attack(piece.name, target))
        if stage == stages.PHASE_C and hostile:
            yield attack
        yield from _moves(position, piece, target, hostile)
        if stage == stages.PHASE_C:
            yield from [attack] * (holder == NOBODY)
        elif hostile and stage != stages.PHASE_B:
            yield attack


def _placings(position: Position, place: str) -> Iterator[Attempt]:
    forces = [(army.name, f"the army in {place}") for army in position.armies_in(place)]
    forces.append((place, f"{place}'s provincial force"))
    if position.stage == stages.LEVY:
        for name, words in forces:
            for kind in FOR_SALE:
                yield Attempt(f"A {units.NAMES[kind][0]} for {words}", Levy(name, units=kind))
    elif position.stage == stages.RONIN:
        yield from (Attempt(f"A ronin for {words}", Hire(name)) for name, words in forces)
    else:
        kinds = {stages.REINFORCE: Reinforce, stages.MUSTER: Muster, stages.BUILD: Build}
        yield Attempt(f"{position.stage.title()} in {place}", kinds[position.stage](to=place))


def _on_the_spot(position: Position, piece: Force) -> Iterator[Attempt]:
    waiting = position.provinces[piece.place].units
    if not isinstance(piece, Army):
        for army in position.armies_in(piece.place):
            yield Attempt("Join the army here", Join(piece.name, army.name), waiting, "Who joins")
        return
    if waiting:
        yield Attempt(f"Pick up units in {piece.place}", Take(piece.name), waiting, "Who joins")
    if followers := units.minus(piece.units, "D"):
        yield Attempt("Leave units here, and stay", Drop(piece.name), followers, "Who is left")


def _moves(position: Position, piece: Force, target: str, hostile: bool) -> Iterator[Attempt]:
    pool = units.minus(piece.units, "D")
    if isinstance(piece, Army):
        garrison = f"Who stays in {piece.place}"
        yield Attempt(f"March to {target}", March(piece.name, target), pool, garrison)
        if pool and not hostile and position.stage != stages.PHASE_B:
            yield Attempt(
                f"Split units off to {target}", Split(piece.name, target), pool, "Who goes"
            )
        return
    yield Attempt(f"Move to {target}", Move(piece.name, target), pool, "Who goes")
    for army in () if hostile else position.armies_in(target):
        yield Attempt(f"Join the army in {target}", Join(piece.name, army.name), pool, "Who goes")


def odds_of(position: Position, order: Order) -> tuple[float, float, float] | None:
    """For a legal declaration or attack, if there would be a battle."""
    force = position.find(order.force)
    if not (force and isinstance(order, Attack | Declare)):
        return None
    if position.provinces[order.to].owner == NOBODY:
        return None
    return odds(position.battle_for(force, order.to))


def card(game: Swords, attempt: Attempt, picks: dict[str, str]) -> dict[str, object]:
    """The attempt and its verdict, with the units that were picked, or else the likeliest."""
    variants = attempt.variants()
    legal = [order for order in variants if game.allows(order)]
    order = (legal or variants)[0]
    picked = units.plus(picks.get(attempt.title, ""), "")
    may_pick = picked or isinstance(order, March)
    if attempt.title in picks and may_pick and units.includes(attempt.pool, picked):
        order = attempt.with_units(picked)
    try:
        game.check(order)
    except IllegalAction as refusal:
        allowed, rule, reason = False, refusal.rule, refusal.reason
    else:
        setting_up = isinstance(order, Reinforce | Muster)
        allowed, (rule, reason) = True, ("", "") if setting_up else permission(game.position, order)
    return {
        "title": attempt.title,
        "action": str(order),
        "pool": attempt.pool,
        "picking": attempt.picking,
        "picked": order.units if attempt.pool else "",
        "ways": len(legal),
        "allowed": allowed,
        "rule": rule,
        "reason": reason,
        "odds": odds_of(game.position, order) if allowed else None,
    }
