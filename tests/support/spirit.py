"""Samurai Spirit positions for tests."""

from andon.rules.spirit import Move, Spirit, cards
from andon.rules.spirit.piles import BACK
from andon.rules.spirit.setup import NAMES

FOUR = "kyuzo heihachi kikuchiyo gorobei"
FACES = {cards.name(face): face for face in cards.LISTED}


def start(position="", samurai=FOUR, **options):
    return Spirit({"samurai": samurai, "start": position, **options})


def play(game, *texts):
    """Apply actions. A card's name alone stands for turning it up."""
    for text in texts:
        game.apply(Move("card", FACES[text]) if text in FACES else game.parse_action(text))
    return game


def legal(game):
    return [str(action) for action in game.legal_actions()]


def names(game, pile):
    return ["?" if card >= BACK else cards.name(game.faces[card]) for card in pile]


def line(game, name):
    return names(game, game.lines[NAMES.index(name)])


def defence(game, name):
    return names(game, game.defences[NAMES.index(name)])


def total(game, name):
    return game.totals[NAMES.index(name)]


def wounds(game, name):
    return game.wounds[NAMES.index(name)]


def turn(game):
    return NAMES[game.turn]


def village(game):
    return game.barricades, len(game.farms), len(game.families)
