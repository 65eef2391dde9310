"""The rulebook's examples, and a last round's end."""

import pytest

from andon.rules.spirit import Spirit
from andon.rules.spirit.setup import GOROBEI, HEIHACHI, KIKUCHIYO
from support.spirit import defence, legal, line, names, play, start, total, turn, village, wounds

FIVE = "kyuzo heihachi kikuchiyo gorobei kanbei"


@pytest.mark.parametrize(
    ("level", "barricades", "stacks"),
    [
        ("easy", 8, [30, 34, 38]),
        ("normal", 7, [35, 40, 45]),
        ("hard", 6, [35, 40, 45]),
        ("heroic", 5, [35, 40, 45]),
    ],
)
def test_set_up_for_five(level, barricades, stacks):
    game = Spirit({"samurai": FIVE, "level": level})
    assert village(game) == (barricades, 6, 3)
    assert len(game.piles.stack) == stacks[0]
    later = [start(f"round={number}", FIVE, level=level) for number in (2, 3)]
    assert [len(game.piles.stack) for game in later] == stacks[1:]


PENALTY_THEN_DEFENCE = (
    "turn=kikuchiyo kikuchiyo.line=2-hat-none,3-doll-none,1-doll-fire "
    "kikuchiyo.defence=3-farm-no_support"
)


def test_a_penalty_then_a_defence():
    game = start(PENALTY_THEN_DEFENCE)
    assert game.barricades == 5
    play(game, "fight", "4-hat-fire", "defend", "done")
    assert defence(game, "kikuchiyo") == ["3-farm-no_support", "4-hat-fire"]
    assert (total(game, "kikuchiyo"), game.barricades) == (6, 5)
    play(game, "pass", "pass", "pass")
    assert (turn(game), game.barricades) == ("kikuchiyo", 4)


@pytest.mark.parametrize("card", ["4-farm-fire", "2-none-fire"])
def test_a_second_farm_or_no_symbol_can_only_be_confronted(card):
    assert legal(play(start(PENALTY_THEN_DEFENCE), "fight", card)) == ["confront"]


def test_below_on_and_above_the_kiai_value():
    position = "round=3 turn=kikuchiyo kikuchiyo.line=3-farm-no_support,"
    below = play(start(position + "1-doll-none"), "fight", "5-hat-wound", "confront", "done")
    assert (total(below, "kikuchiyo"), below.barricades, below.piles.discard) == (9, 6, b"")

    on = play(start(position + "1-doll-none"), "fight", "6-doll-must_pass", "confront", "decline")
    assert names(on, on.piles.discard) == ["3-farm-no_support"]
    assert total(on, "kikuchiyo") == 7

    above = play(start(position + "4-doll-none"), "fight", "6-doll-must_pass", "confront")
    assert (total(above, "kikuchiyo"), above.barricades, above.piles.discard) == (13, 5, b"")
    assert KIKUCHIYO in above.still_in()


def test_support_that_goes_unused():
    game = play(start("turn=heihachi"), "support kikuchiyo", "fight", "3-doll-none")
    assert names(game, game.piles.intruders) == ["?"]
    assert legal(game) == ["confront", "defend"]
    assert not game.has_token(HEIHACHI)
    play(game, "confront", "done")
    assert (total(game, "kikuchiyo"), turn(game)) == (3, "gorobei")
    assert game.has_token(HEIHACHI)


def test_a_forced_pass():
    game = start("turn=heihachi heihachi.line=4-doll-none,3-hat-none,3-farm-fire barricades=5")
    assert (game.barricades, turn(game), total(game, "heihachi")) == (4, "kikuchiyo", 10)
    play(game, "fight", "1-doll-none", "defend", "done", "pass", "pass")
    assert (game.barricades, turn(game)) == (4, "kikuchiyo")


def test_a_kiai():
    game = start("kyuzo.line=4-doll-none,2-hat-none")
    play(game, "fight", "3-doll-wound", "confront", "lend gorobei heihachi")
    assert names(game, game.piles.discard) == ["4-doll-none"]
    assert (line(game, "kyuzo"), total(game, "kyuzo")) == (["2-hat-none", "3-doll-wound"], 5)
    assert (game.piles.intruders, wounds(game, "kyuzo")) == (b"", 0)
    assert game.talents(HEIHACHI) == 1 << HEIHACHI | 1 << GOROBEI


def test_the_second_wound():
    game = start(
        "turn=kikuchiyo kikuchiyo.wounds=1 kikuchiyo.line=4-hat-none,2-doll-wound "
        "kikuchiyo.defence=3-farm-wound"
    )
    assert (wounds(game, "kikuchiyo"), game.kiai(KIKUCHIYO), total(game, "kikuchiyo")) == (2, 13, 6)
    assert {text.split()[0] for text in legal(game)} == {"fight", "support", "pass"}


def test_intruders():
    full = "kyuzo.defence=1-hat-none,1-farm-fire,1-doll-fire "
    full += "heihachi.defence=2-hat-none,2-farm-wound,2-doll-fire "
    game = start(
        full + "barricades=1 families=heal stack=? intruders=?2 discard=... passed=heihachi",
        "kyuzo heihachi",
        two_player="no",
    )
    assert village(play(game, "pass", "3-doll-no_defend")) == (1, 6, 1)
    assert village(play(game, "1-hat-wound")) == (0, 6, 1)
    assert village(play(game, "2-farm-fire")) == (0, 5, 1)
    assert not any(game.wounds)


def test_fighting_twice():
    game = start("turn=kikuchiyo")
    play(game, "fight", "3-farm-fire", "defend", "fight", "2-doll-wound", "confront")
    assert defence(game, "kikuchiyo") == ["3-farm-fire"]
    assert (line(game, "kikuchiyo"), turn(game)) == (["2-doll-wound"], "gorobei")


def test_a_given_card_meets_a_talent():
    game = start("turn=heihachi kyuzo.line=2-hat-none,4-doll-none,2-farm-wound")
    play(game, "fight", "2-none-fire", "give kyuzo")
    assert legal(game) == ["confront", "duplicate"]
    other = play(game.copy(), "confront")
    assert (total(other, "kyuzo"), other.barricades) == (10, 5)
    play(game, "duplicate")
    assert names(game, game.piles.discard) == ["2-none-fire"]
    assert (total(game, "kyuzo"), wounds(game, "kyuzo"), turn(game)) == (8, 0, "kikuchiyo")


def test_saved_by_the_animal_side():
    position = "turn=heihachi heihachi.wounds=1 barricades=5 heihachi.line=4-doll-none,3-hat-none,"
    game = start(position + "3-none-wound")
    assert (wounds(game, "heihachi"), game.kiai(HEIHACHI), turn(game)) == (2, 11, "heihachi")
    assert "fight" in legal(game)

    game = play(start(position + "4-none-wound kyuzo.wounds=1"), "repair")
    assert legal(game) == ["heal kyuzo", "decline"]
    play(game, "decline")
    assert (game.barricades, total(game, "heihachi"), game.due) == (6, 7, "action")
    assert names(game, game.piles.discard) == ["4-doll-none"]


def test_a_last_round_end_and_the_score():
    game = start(
        "round=3 turn=gorobei passed=kyuzo,heihachi,kikuchiyo barricades=1 farms=4 kyuzo.wounds=2 "
        "kyuzo.defence=1-farm-fire,1-doll-fire heihachi.defence=2-hat-none,2-doll-fire "
        "kikuchiyo.defence=3-hat-none,3-farm-fire "
        "gorobei.defence=4-hat-none,4-farm-wound,4-doll-none stack=?2 intruders=?2 discard=...",
        dealt="yes",
    )
    assert legal(game) == ["fight", "pass"]
    play(game, "pass")
    assert (wounds(game, "kyuzo"), len(game.farms), len(game.piles.intruders)) == (3, 3, 4)
    play(game, "family repair")
    assert (wounds(game, "kyuzo"), game.due) == (2, "discarded")
    play(game, "4-farm-fire", "2-doll-none", "1-hat-none", "6-none-lose_defence")
    assert village(game) == (0, 2, 2)
    outcome = game.outcome()
    assert (outcome.reason, outcome.winners, outcome.points) == ("saved", (0, 1, 2, 3), (5,) * 4)
