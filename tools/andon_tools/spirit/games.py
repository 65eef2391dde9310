"""Whole games of Samurai Spirit between computer players, for self-play, tests and benchmarks."""

import random
from collections.abc import Callable

from andon.rules.game import CHANCE, Action
from andon.rules.record import Record, read_record
from andon.rules.spirit import Spirit, cards
from andon.rules.spirit.dealer import SEEDS, Dealer
from andon.rules.spirit.piles import BACK, PLACED, POOL
from andon.rules.spirit.setup import LEVELS, NAMES
from andon.rules.spirit.state import NOBODY

Player = Callable[[Spirit], Action]


def play_game(
    options: dict[str, str],
    seed: int,
    player: Player,
    watch: Callable[[Spirit, Dealer], None] | None = None,
) -> Record:
    """Play one game to its end. `watch` sees the position after every action."""
    record = Record("spirit", options)
    game, dealer = record.game, Dealer(seed)
    assert isinstance(game, Spirit)
    while (seat := game.to_act()) is not None:
        record.play(dealer.deal(game) if seat == CHANCE else player(game.view(seat)))
        if watch:
            watch(game, dealer)
    return record


def random_table(rng: random.Random, samurai: int) -> str:
    return " ".join(rng.sample(NAMES, samurai))


def random_game(seed: int, guide: Player) -> Record:
    """A checked game. Each 24 seeds in a row cover every level and table size.

    Wholly random play rarely outlives round 1, so `guide` makes a share of the decisions.
    """
    rng = random.Random(seed)
    options = {"samurai": random_table(rng, 2 + seed % 6), "level": LEVELS[seed // 6 % 4]}
    for name in ("dealt", "two_player", "spare_one_turn", "score_per_samurai"):
        options[name] = rng.choice(("yes", "no"))
    guided = rng.choice((0, 0.7, 0.9, 0.97))

    def player(game: Spirit) -> Action:
        return guide(game) if rng.random() < guided else rng.choice(game.legal_actions())

    record = play_game(options, rng.randrange(SEEDS), player, check_cards)
    if whole_state(read_record(record.text().splitlines()).game) != whole_state(record.game):
        raise AssertionError(f"the record of game {seed} replays to another state")
    return record


def check_cards(game: Spirit, dealer: Dealer) -> None:
    """Fail if a card is lost or doubled, or if the table believes something false of the backs."""
    piles = game.piles
    held = b"".join([piles.stack, piles.intruders, piles.discard, *game.lines, *game.defences])
    places = [*held, *([] if game.hand == NOBODY else [game.hand])]
    true = {dealer.card(game, place) for place in places}
    believed = {card for card in range(cards.COUNT) if piles.whereabouts[card] >= POOL}
    placed = {card for card in range(cards.COUNT) if piles.whereabouts[card] == PLACED}
    sound = (
        len(true) == len(places) == sum(game.setup.joining[: game.round])
        and placed == {place for place in places if place < BACK}
        and believed <= true
        and len(true) == len(placed) + len(believed) + sum(piles.strangers)
        and game.totals == [sum(cards.value(game.faces[c]) for c in line) for line in game.lines]
    )
    if not sound:
        raise AssertionError(f"the cards do not add up in {game}")


def whole_state(game: object) -> dict[str, object]:
    """Every field of a game, in a form that can be compared."""
    parts = ("setup", "piles")
    return {name: vars(value) if name in parts else value for name, value in vars(game).items()}
