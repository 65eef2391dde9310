"""Samurai Swords: whole games checked after every action, and the odds of the largest battle."""

import time
from collections import Counter

import click

from andon.advice.swords.odds import odds
from andon.rules.swords.battle import read_battle
from andon_tools.bench.figures import spread
from andon_tools.swords.games import play_game, random_player, rounds_played

_ARMY = "DBBSS" + "GGGGGPPPPP" + "R" * 14
_LARGEST = f"{_ARMY} v {_ARMY}+BSGPPRRRR sea fortress"
_RANDOM_ROUNDS = 8


@click.command(help=__doc__)
@click.option("--games", default=200, show_default=True)
@click.option("--random-games", default=40, show_default=True)
def command(games: int, random_games: int) -> None:
    began = time.process_time()
    odds(read_battle(_LARGEST.split()))
    print(f"odds of the largest battle: {time.process_time() - began:.2f} s of processor time")

    began, endings, rounds, actions = time.process_time(), Counter[str](), [], 0
    for seed in range(games):
        record = play_game({"players": str(2 + seed % 4)}, str(seed))
        outcome = record.game.outcome()
        endings[outcome.reason if outcome else "unfinished"] += 1
        rounds.append(rounds_played(record))
        actions += len(record)
    if games:
        seconds = (time.process_time() - began) / games
        print(
            f"{games} computer games, {actions:,} actions, {seconds:.1f} s a game: {dict(endings)}"
        )
        print(spread("length", rounds, "rounds"))

    actions = sum(
        len(
            play_game(
                {"players": str(2 + seed % 4)}, str(seed), random_player(seed), _RANDOM_ROUNDS
            )
        )
        for seed in range(random_games)
    )
    print(f"{random_games} half-random games of up to {_RANDOM_ROUNDS} rounds, {actions:,} actions")
    print("no limit was broken, and every record replayed")
