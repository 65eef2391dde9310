"""Prints the hints of the hardest positions and of a game's first round, in any Python."""

from andon.advice.spirit.hint import advise
from andon.rules.spirit import Spirit
from andon.rules.spirit.dealer import Dealer
from andon_tools.spirit.hard_hints import HARD, hard_game


def tell(game):
    hint = advise(game)
    print(hint.action, hint.chance, hint.reason)
    return hint.action


for name in sorted(HARD):
    tell(hard_game(name))
for samurai in ("katsushiro daisuke", "kyuzo heihachi kanbei katsushiro kikuchiyo"):
    game, dealer = Spirit({"samurai": samurai, "dealt": "yes"}), Dealer(5)
    while game.round == 1 and not game.ended:
        game.apply(dealer.deal(game) if game.actor < 0 else tell(game))
