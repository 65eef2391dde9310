import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from andon.rules import new_game
from andon.rules.game import CHANCE, BadText, IllegalAction
from andon.rules.samsara import START, NextRound, Roll, Samsara, Step, lanes

STIFF = "A3,A9,A11,A21,A23,A24,B3,B9,B15,B21,B22,B23"
CROWDED = "A3,A9,A15,A21,A22,A23,A24,B3,B9,B15,B21,B22"
NEAR = "A1,A2,A3,A4,A5,A22,B1,B2,B3,B4,B5,B22"
TURNS_FROM_START = {
    1: [82, 146, 152, 158, 164, 164],
    2: [86, 154, 160, 160, 160],
    3: [90, 156, 156, 156],
    4: [86, 152, 152],
    5: [82, 148],
    6: [78],
}


def play(position, *actions, **options):
    game = Samsara({"start": position, **options})
    for text in actions:
        game.apply(game.parse_action(text))
    return game


def steps_of(game, source):
    return {str(step) for step in game.steps_from(lanes.number(source))}


@pytest.mark.parametrize("first", TURNS_FROM_START)
def test_distinct_positions_after_the_first_turn(first):
    counts = [len(play(START, f"roll {first} {second}").turns()) for second in range(first, 7)]
    assert counts == TURNS_FROM_START[first]


def test_the_widest_known_roll():
    assert len(play("A1,A5,A9,A14,A18,A22,B2,B6,B10,B13,B17,B21 2-2 A", "roll 2 1").turns()) == 526


def test_a_marble_alone_keeps_to_its_lane_and_passes_over_others():
    assert steps_of(play(START, "roll 6 6"), "A1") == {"A1-A7"}


def test_a_marble_in_a_full_field_may_take_either_lane():
    game = play("A1,A3,A4,A5,A6,B1,B2,B3,B4,B5,B6,B13 0-0 A", "roll 1 1")
    assert steps_of(game, "A1") == {"A1-A2", "A1-B14"}


def test_a_marble_that_meets_another_goes_beside_it():
    assert steps_of(play(START, "roll 1 1"), "A1") == {"A1-B14"}


def test_a_point_re_enters_at_the_first_wholly_empty_field_and_may_move_on():
    game = play("A1,A2,A3,A4,A22,B1,B2,B3,B4,B5,B6,B17 0-0 A", "roll 3 2", "A22-TA")
    assert game.scores == (1, 0)
    assert steps_of(game, "A6") == {"A6-A8"}


def test_a_roll_that_cannot_be_played_is_moksha():
    game = play(f"{CROWDED} 0-0 A", "roll 6 6")
    assert (game.outcome().reason, game.outcome().winners) == ("moksha", ())
    assert game.turns() == game.legal_actions() == []


def test_the_playable_die_may_have_to_go_first():
    turns = play(f"{CROWDED} 0-0 A", "roll 6 1").turns()
    assert len(turns) == 21
    assert {steps[0].pips for steps, _ in turns} == {1}


def test_a_sixth_point_ends_the_game_on_the_first_die():
    game = play(f"{NEAR} 5-2 A", "roll 3 1", "A22-TA")
    assert str(game) == "A1,A2,A3,A4,A5,A6,B1,B2,B3,B4,B5,B22 6-2 B"
    assert (game.dice, game.outcome().winners) == ((), (0,))


@given(
    st.permutations([h for h in range(48) if h % 6 == 0 or h % 24 in (1, 22)]), st.integers(1, 6)
)
def test_the_other_die_can_always_be_played_after_a_point(crowd, other):
    position = ",".join(map(lanes.name, [*crowd[:11], 23])) + " 0-0 A"
    assert play(position, f"roll 1 {other}", "A24-TA").legal_actions()


@pytest.mark.parametrize(
    ("position", "actions", "rule", "words"),
    [
        (START, ["A6-A9"], "S6", "rolled first"),
        (START, ["roll 3 5", "roll 1 2"], "S6", "both dice"),
        (START, ["roll 3 5", "A7-A10"], "S1", "no marble on A7"),
        (START, ["roll 3 5", "A6-A10"], "S1", "3 or 5"),
        (START, ["roll 3 5", "A6-A9", "A5-A8"], "S1", "goes 5"),
        (START, ["roll 3 5", "A6-B21"], "S2", "keeps to its lane"),
        (START, ["roll 3 5", "A1-A4"], "S3", "A4 is filled"),
        (f"{NEAR} 0-0 A", ["roll 4 1", "A22-TA"], "S4", "exactly"),
        (f"{NEAR} 0-0 A", ["roll 5 5", "A22-B15"], "S2", "keeps to its lane"),
        (f"{NEAR} 0-0 A", ["roll 4 1", "B22-B2"], "S3", "B2 is filled"),
        (f"{NEAR} 0-0 A", ["roll 3 1", "B22-TB"], "S5", "other player's target"),
        (f"{STIFF} 0-0 A", ["roll 6 4", "A11-A15"], "S6", "other die"),
        (f"{NEAR} 5-0 A", ["roll 3 1", "A22-TA", "A6-A7"], "S8", "over"),
        (f"{CROWDED} 0-0 A", ["roll 6 6", "roll 1 1"], "S7", "over"),
        (START, ["next round"], "C1", "not over"),
    ],
)
def test_a_refusal_names_its_rule_and_changes_nothing(position, actions, rule, words):
    game = play(position, *actions[:-1])
    before = (str(game), game.dice)
    with pytest.raises(IllegalAction, match=words) as refusal:
        game.apply(game.parse_action(actions[-1]))
    assert refusal.value.rule == rule
    assert (str(game), game.dice) == before


def test_the_house_option_scores_for_the_opponent():
    assert play(f"{NEAR} 0-0 A", "roll 3 1", "B22-TB", house="yes").filled()[-1] == "B6"
    game = play(f"{NEAR} 0-5 A", "roll 3 1", "B22-TB", house="yes")
    assert (game.outcome().winners, str(game)[-5:]) == ((1,), "0-6 A")


class TestCompetition:
    def test_the_second_die_is_played_after_a_sixth_point_and_the_other_gets_a_turn(self):
        game = play(f"{NEAR} 5-2 A", "roll 3 1", "A22-TA", competition="yes")
        assert game.dice == (1,)
        game.apply(game.parse_action("A6-A7"))
        assert (game.to_act(), game.mover) == (CHANCE, 1)

    def test_the_starter_gets_no_reply_and_six_less_the_other_score_is_won(self):
        turns = ["roll 1 1", "A5-A6", "A6-A7", "roll 3 1", "B22-TB", "B6-B7"]
        game = play(f"{NEAR} 2-5 A", *turns, competition="yes")
        assert game.round_points() == (0, 4)
        assert game.legal_actions() == [NextRound()]

    @pytest.mark.parametrize(
        ("first", "second", "points"),
        [("A6-A7", "B6-B7", (0, 0)), ("A12-A13", "B6-B7", (2, 0)), ("A6-A7", "B12-B13", (0, 2))],
    )
    def test_if_both_reach_six_the_marbles_on_each_side_decide(self, first, second, points):
        position = "A2,A3,A4,A6,A12,A22,B2,B3,B4,B6,B12,B22 5-5 A"
        turns = ["roll 3 1", first, "A22-TA", "roll 3 1", second, "B22-TB"]
        assert play(position, *turns, competition="yes").round_points() == points

    def test_a_score_stops_at_six(self):
        position = "A1,A2,A3,A4,A22,A24,B1,B2,B3,B4,B5,B6 5-0 A"
        assert play(position, "roll 3 1", "A22-TA", "A24-TA", competition="yes").scores == (6, 0)

    def test_moksha_gives_four_each_and_the_other_player_starts_the_second_round(self):
        game = play(f"{CROWDED} 3-1 A", "roll 6 6", "next round", competition="yes")
        assert (game.banked, str(game)) == ((4, 4), START[:-1] + "B")

    def test_the_points_of_both_rounds_add_up(self):
        game = play(f"{CROWDED} 3-1 A", "roll 6 6", "next round", competition="yes")
        finish(game, random.Random(1))
        assert game.outcome().points == tuple(4 + points for points in game.round_points())


def finish(game, dice, check=lambda game: None):
    while game.to_act() is not None:
        game.apply(dice.choice(game.legal_actions()))
        check(game)


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from(["no", "yes"]), st.sampled_from(["no", "yes"]))
def test_random_games_keep_twelve_marbles_and_texts_that_read_back(seed, competition, house):
    def check(game):
        assert len(game.marbles()) == 12
        assert str(Samsara({"start": str(game)})) == str(game)
        for action in game.legal_actions()[:2]:
            assert game.parse_action(str(action).upper()) == action

    game = new_game("samsara", {"competition": competition, "house": house})
    finish(game, random.Random(seed), check)
    assert game.outcome() is not None


@settings(max_examples=15)
@given(st.permutations(range(48)), st.integers(1, 6), st.integers(1, 6))
def test_apply_takes_just_the_steps_that_are_listed(order, first, second):
    position = ",".join(map(lanes.name, order[:12])) + " 5-5 B"
    game = play(position, f"roll {first} {second}")
    taken = set()
    for step in (Step(source, landing) for source in range(50) for landing in range(50)):
        try:
            game.after(step)
            taken.add(step)
        except IllegalAction:
            pass
    assert taken == set(game.legal_actions())


def test_every_roll_is_as_likely():
    chances = Samsara().chances()
    assert len({roll for roll, _ in chances}) == 36
    assert {weight for _, weight in chances} == {1}
    assert Samsara().after(Roll(1, 2)).chances() == []


def test_a_position_reads_in_any_case_order_and_spacing():
    text = " b6, B5 ,b4,b3,b2,b1,a1,a2,a3,a4,a5,\ta6   0 - 0  a "
    assert str(Samsara({"start": text})) == START


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "hollows, score and player"),
        (START.replace("A6", "A25"), "'A25' is no hollow"),
        (START.replace("A6", "A5"), "A5 is listed twice"),
        (START.replace("A6,", ""), "12 marbles, not 11"),
        (START.replace("A6", "TA"), "target"),
        (START.replace("0-0", "7-0"), "0 to 6"),
        (START.replace("0-0", "٣-0"), "0 to 6"),
        (START[:-1] + "C", "A or B"),
    ],
)
def test_a_bad_position_says_why(text, cause):
    with pytest.raises(BadText, match=cause):
        Samsara({"start": text})
