"""The model beside the firmware's rules and features, move for move."""

import random

import numpy as np

from andon.advice.spirit import simple
from andon.advice.spirit.features import VILLAGE, Features
from andon.advice.spirit.lookahead import candidates, outcomes, this_turn
from andon.rules.spirit import Move, Spirit, cards, piles
from andon.rules.spirit.dealer import SEEDS, Dealer
from andon.rules.spirit.setup import LEVELS
from andon_tools.spirit.games import random_table
from andon_tools.spirit.train.model import features, rules
from andon_tools.spirit.train.model.state import BACK, GAME, SAVED, WORDS, Game


class Disagreement(Exception):
    """The model is no longer the game."""


def check_game(seed: int) -> set[str]:
    """Play one game in both, partly at random. Return the verbs that it used."""
    rng = random.Random(seed)
    options = {"samurai": random_table(rng, 2 + seed % 6), "level": LEVELS[seed // 6 % 4]}
    for name in ("two_player", "spare_one_turn"):
        options[name] = rng.choice(("yes", "no", "no"))
    game, dealer = Spirit({**options, "dealt": "yes"}), Dealer(rng.randrange(SEEDS))
    setup = game.setup
    games = np.zeros(32, GAME)
    model = games[0]
    model["size"], model["seats"][: len(setup.seats)] = len(setup.seats), setup.seats
    rules.set_up(model, setup.level, setup.two_player, setup.spare_one_turn)
    rules.run(model)
    verbs: set[str] = set()
    guided = rng.choice((0.5, 0.9, 0.97))
    while True:
        _compare(_table(game), _model_table(model), seed, game)
        if game.ended:
            return verbs
        if game.actor < 0:
            move = dealer.deal(game)
        else:
            if _counted_alike(game):
                _compare(_outcomes(game), _model_outcomes(games), seed, game)
            move = simple.choose(game) if rng.random() < guided else Move(*rng.choice(game.choices))
        if move.verb == "card":
            rules.show(model, cards.LISTED.index(move.subject))
        else:
            rules.choose(model, game.choices.index((move.verb, move.subject, move.target)))
        verbs.add(move.verb)
        game.apply(move)


def _counted_alike(game: Spirit) -> bool:
    return len(game.piles.inherited) == 1 and not (game.setup.dolls and game.piles.strangers[0])


def _compare(real: object, modelled: object, seed: int, game: Spirit) -> None:
    if real != modelled:
        raise Disagreement(f"game {seed}, at {game}:\nfirmware {real}\nmodel    {modelled}")


def _table(game: Spirit) -> list[object]:
    if game.ended:
        return [game.ended == "saved"]
    return [
        (game.due, game.actor, game.choices),
        (game.round, game.turn, game.bans, game.playing, game.spares, game.barricades),
        [game.farms.count(back) for back in range(4)],
        sum(1 << back for back in game.families),
        [list(row) for row in (game.wounds, game.totals, game.borrowed, game.gained)],
        [list(line) for line in game.lines],
        [sorted(defence) for defence in game.defences],
        [
            [BACK if card >= piles.BACK else card for card in reversed(pile)]
            for pile in (game.piles.stack, game.piles.intruders)
        ],
        len(game.piles.discard),
    ]


def _model_table(model: Game) -> list[object]:
    g = {
        name: np.asarray(value).tolist()
        for name, value in zip(model.dtype.names, model.item(), strict=True)
    }
    if g["ended"]:
        return [g["ended"] == SAVED]
    choices = [(WORDS[verb], *rest) for verb, *rest in g["choices"][: g["choice_count"]]]
    return [
        (WORDS[g["due"]], g["actor"], choices),
        (g["round"], g["turn"], g["bans"], g["playing"], g["spares"], g["barricades"]),
        g["farms"][:4],
        g["families"],
        [g["wounds"], g["totals"], g["borrowed"], g["gained"]],
        [line[:size] for line, size in zip(g["lines"], g["line_sizes"], strict=True)],
        [sorted(card for card in defence if card >= 0) for defence in g["defences"]],
        [g["stack"][: g["stack_size"]], g["intruders"][: g["intruder_count"]]],
        g["discard_size"],
    ]


def _outcomes(view: Spirit) -> list[tuple[int, list[int]]]:
    game, described, found = this_turn(view), Features(), []
    list(described.count.take(game))
    for choice in candidates(game):
        for after in outcomes(game, choice):
            if after and not after.ended:
                list(described.describe(after))
                found.append((game.choices.index(choice), list(described.position)))
    return sorted(found)


def _model_outcomes(games: Game) -> list[tuple[int, list[int]]]:
    count, steps = np.zeros(features.COUNT_SIZE, int), np.zeros(len(games), int)
    choices = np.zeros(features.MOST_OUTCOMES, int)
    positions = np.zeros((features.MOST_OUTCOMES, 8, features.FIELDS), np.uint8)
    found = features.look_ahead(games, count, steps, choices, positions)
    samurai = positions[:, 1 : 1 + games[0]["size"]].reshape(len(positions), -1)
    numbers = np.hstack([positions[:, 0, : len(VILLAGE)], samurai])
    return sorted((int(choices[n]), numbers[n].tolist()) for n in range(found))
