"""Seeded games at every level and table size, and the counting of cards."""

import random
from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from andon.advice.spirit.simple import choose
from andon.rules.game import CHANCE
from andon.rules.spirit import Spirit, cards
from andon.rules.spirit.dealer import Dealer
from andon_tools.spirit.games import check_cards, play_game, random_game, whole_state
from support.spirit import FACES, FOUR, play, start


def odds(game):
    chances = game.chances()
    whole = sum(weight for _, weight in chances)
    return {cards.name(move.subject): Fraction(weight, whole) for move, weight in chances}


@pytest.mark.parametrize("first", range(0, 96, 24))
def test_no_card_is_lost_or_doubled_and_records_replay(first):
    for seed in range(first, first + 24):
        assert random_game(seed, choose).game.outcome()


def test_the_check_notices_a_lost_card():
    game = Spirit()
    game.piles.stack = game.piles.stack[1:]
    with pytest.raises(AssertionError):
        check_cards(game, Dealer(1))


def test_copies_are_whole_and_independent_and_quiet_positions_read_back():
    def watch(game, dealer):
        before = repr(whole_state(game))
        assert repr(whole_state(game.copy())) == before
        for action in game.legal_actions()[:3]:
            game.after(action)
        assert repr(whole_state(game)) == before
        if game.to_act() == CHANCE:
            assert dealer.deal(game) in game.legal_actions()
        if game.due == "action" and "recycled" not in str(game):
            assert str(Spirit({**game.options, "start": str(game)})) == str(game)

    for seed in range(3):
        play_game({"level": "easy", "samurai": FOUR, "two_player": "yes"}, seed, choose, watch)


def test_the_same_public_history_gives_the_same_game_whatever_the_deal():
    """A game has no room for a secret: its record alone makes it, and names no unseen card."""
    game = play(Spirit(), "support heihachi", "support kyuzo")
    assert whole_state(game.view(0)) == whole_state(game)
    assert Dealer(1).card(game, game.piles.stack[0]) != Dealer(2).card(game, game.piles.stack[0])
    assert set(odds(play(game, "fight")).values()) == {Fraction(1, 52)}


def test_known_cards_are_certain_and_new_lieutenants_share_the_rest():
    game = start("round=2 unseen=1-hat-none,2-hat-none stack=?2 discard=...")
    found = odds(play(game, "fight"))
    assert found["1-hat-none"] == Fraction(1, 32)
    assert found["5-hat-wound"] == Fraction(4, 7 * 32)
    assert found["3-hat-none"] == Fraction(26, 50 * 32)
    assert "6-doll-must_pass" not in found


def test_two_players_know_that_two_dolls_are_in():
    found = odds(play(Spirit({"samurai": "kyuzo kanbei"}), "ready", "fight"))
    dolls = sum(cards.symbol(face) == cards.DOLL for face in cards.LISTED[:52])
    deals = {n: comb(dolls, n) * comb(52 - dolls, 14 - n) for n in range(2, 15)}
    expected = Fraction(sum(n * ways for n, ways in deals.items()), 14 * sum(deals.values()))
    assert sum(chance for name, chance in found.items() if "doll" in name) == expected


def test_a_recycled_card_is_in_the_stack_and_not_among_the_old_intruders():
    game = start(
        "round=3 kyuzo.line=6-none-no_defend+recycle stack=?3 intruders=... discard=1-hat-none"
    )
    assert odds(game) == {"1-hat-none": 1}
    play(game, "1-hat-none")
    assert game.card_weights(game.piles.intruders[0])[game.faces.index(FACES["1-hat-none"])] == 0
    assert odds(play(game.copy(), "fight"))["1-hat-none"] == Fraction(1, 4)
    play(game, "fight", "1-doll-none", "confront", "fight")
    assert odds(game)["1-hat-none"] == Fraction(1, 3)


def test_counting_matches_real_shuffles_through_two_recycles():
    """Shuffle five real cards many times, and compare each public history with its stated odds."""
    backs = ["1-hat-none", "2-hat-none", "3-hat-none"]
    game = start("round=3 unseen=" + ",".join(backs) + " discard=1-doll-none,2-doll-none stack=...")
    piles, rng = game.piles, random.Random(1)
    piles.strangers, piles.intruders, piles.stack = [0, 0, 0], piles.stack[:1], piles.stack[1:3]
    first, second = piles.discard
    piles.recycle(first)
    piles.slip()
    piles.recycle(second)
    seen = game.faces.index(FACES["1-hat-none"])
    piles.turn_up(piles.stack[0], seen, game.faces[seen])

    counts = [Counter(), Counter(), Counter()]
    for _ in range(30000):
        old, *stack = rng.sample([game.faces.index(FACES[name]) for name in backs], 3)
        new, *stack = rng.sample([*stack, first], 3)
        stack = rng.sample([*stack, second], 3)
        if stack[0] == seen:
            for count, card in zip(counts, (stack[1], new, old), strict=True):
                count[card] += 1
    for count, back in zip(counts, (piles.stack[1], *piles.intruders), strict=True):
        weights = game.card_weights(back)
        for card, weight in enumerate(weights):
            assert weight / sum(weights) == pytest.approx(count[card] / count.total(), abs=0.025)


def test_the_dealer_is_fair():
    game = play(Spirit(), "fight")
    firsts = Counter(Dealer(seed).deal(game).subject for seed in range(2600))
    assert len(firsts) == 52
    assert sum((count - 50) ** 2 / 50 for count in firsts.values()) < 88  # chi-squared, p = 0.001
    game = start("barricades=0 kyuzo.line=1-doll-fire", level="hard")
    farms = Counter(str(Dealer(seed).deal(game)) for seed in range(1200))
    for move, weight in game.chances():
        assert farms[str(move)] == pytest.approx(200 * weight, abs=55)


def test_the_dealer_loses_no_card_in_recycling_one_that_was_discarded_unseen():
    for seed in range(20):
        game, dealer = Spirit({"samurai": "kyuzo kanbei gorobei"}), Dealer(seed)
        piles = game.piles
        piles.discard, piles.stack = piles.stack[:3], piles.stack[3:]
        game.tasks.append(("action", game.turn, 0))
        game.ask("recycle", -1, [])
        game.apply(dealer.deal(game))
        check_cards(game, dealer)
