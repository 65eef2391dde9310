"""Samsara positions with their dice rolled, crowded and late ones among them."""

import random

from andon.advice.samsara.bits import POINT, WON
from andon.rules.samsara import Roll, Samsara, lanes

OPTIONS = [{}, {"house": "yes"}, {"competition": "yes"}, {"competition": "yes", "house": "yes"}]


def rolled(position, first, second, **options):
    return Samsara({"start": position, **options}).after(Roll(first, second))


def played(game, steps):
    for step in steps:
        game = game.after(step)
    return game


def rolled_games(options, count, seed):
    """Every other one is the reply to a random turn from the one before."""
    lots = random.Random(seed)
    game = None
    while count:
        if game is None:
            near_the_end = [hollow for hollow in range(lanes.HOLLOWS) if hollow % 12 >= 5]
            marbles = lots.sample(lots.choice([range(lanes.HOLLOWS), near_the_end]), lanes.MARBLES)
            scores = "-".join(lots.choices("01234555", k=2))
            start = f"{','.join(map(lanes.name, marbles))} {scores} {lots.choice('AB')}"
            game = Samsara({"start": start, **options})
        game = game.after(Roll(lots.randint(1, 6), lots.randint(1, 6)))
        if game.dice:
            yield game.copy()
            count -= 1
        while game.dice:
            steps = game.legal_actions()
            game.apply(lots.choice([s for s in steps if s.landing >= lanes.TARGET] or steps))
        if game.ended or count % 2 == 0:
            game = None


def worth_by_the_rules(game, mover):
    """Of a game or round that is over; otherwise None."""
    if not game.ended:
        return None
    if game.competition:
        points = game.round_points()
        return POINT * (points[mover] - points[1 - mover])
    return WON if game.outcome().winners == (mover,) else -WON
