"""A simple computer player: it attacks when the odds are good, and takes every empty province.

It looks no further than its next action, and is given only what its player can see.
"""

from andon.advice.swords import purse, war
from andon.rules.swords import position as stages
from andon.rules.swords.game import Swords
from andon.rules.swords.orders import Order
from andon.rules.swords.rounds import End
from andon.rules.swords.terms import NOBODY

# Each yields the orders that it would like, the best first, and leaves the rules to the rules.
_WISHES = {
    stages.REINFORCE: purse.reinforcements,
    stages.MUSTER: purse.musters,
    stages.PLAN: purse.plans,
    stages.BUILD: purse.buildings,
    stages.LEVY: purse.levies,
    stages.RONIN: purse.hirings,
    stages.PHASE_A: war.marches,
    stages.PHASE_B: war.declarations,
    stages.PHASE_C: war.attacks,
    stages.PHASE_D: war.conquests,
    stages.PHASE_D_FORCES: war.transfers,
}


def choose(game: Swords) -> Order:
    """The next action for the colour to act."""
    position = game.position
    if position.battle:
        return war.in_battle(position)
    if position.avenger != NOBODY or position.ninja == position.turn:
        strike = war.best_strike(game)
        if strike:
            return strike
    for order in _WISHES[position.stage](position) if position.stage in _WISHES else ():
        if game.allows(order):
            return order
    fallback = End() if game.allows(End()) else game.legal_actions()[0]
    assert isinstance(fallback, Order)
    return fallback
