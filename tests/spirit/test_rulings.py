"""Penalties, talents, Kiai effects and the rulings of docs/samurai-spirit.md."""

import hashlib

import pytest

from andon.rules.game import BadText, IllegalAction
from andon.rules.spirit import Spirit, cards
from andon.rules.spirit.setup import KANBEI, KYUZO
from andon_tools.spirit.games import whole_state
from support.spirit import defence, legal, line, names, play, start, total, turn, village, wounds

OTHERS = "daisuke kanbei katsushiro kyuzo"
PAIR = "kyuzo heihachi"
FULL = (
    "kyuzo.defence=1-hat-none,1-farm-fire,1-doll-fire "
    "heihachi.defence=2-hat-none,2-farm-wound,2-doll-fire "
)
EIGHT = "4-doll-none,4-hat-none"


def refused(game, text):
    before = repr(whole_state(game))
    with pytest.raises(IllegalAction) as error:
        play(game, text)
    assert repr(whole_state(game)) == before
    return error.value.reason


def test_the_listed_deck_never_changes_as_records_rest_on_it():
    text = " ".join(cards.write_face(face) for face in cards.LISTED)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "bc849ecee29ca17f"
    assert len(set(cards.LISTED)) == 66
    for rank, members in enumerate(cards.OF_RANK):
        assert {cards.rank(cards.LISTED[card]) for card in members} == {rank}


def test_intruder_penalties_take_cards_unseen():
    game = start("round=3 kyuzo.line=6-hat-intruder+intruder")
    assert names(game, game.piles.intruders) == ["?", "?"]


def test_bans():
    game = play(start("kyuzo.line=1-hat-no_defend"), "fight", "2-doll-none")
    assert refused(game, "defend") == "Kyuzo cannot defend this turn"
    assert legal(start("kyuzo.line=1-farm-no_support")) == ["fight", "pass"]
    assert turn(start("round=3 kyuzo.line=6-doll-must_pass")) == "heihachi"
    game = start("round=3 kyuzo.line=1-hat-none,6-none-wound+no_talent kyuzo.tokens=heihachi")
    assert legal(play(game, "fight", "1-none-fire")) == ["confront"]
    assert wounds(game, "kyuzo") == 1


@pytest.mark.parametrize(
    ("card", "neighbour"), [("3-hat-left", "heihachi"), ("4-hat-right", "gorobei")]
)
def test_a_neighbour_takes_a_card_or_it_becomes_a_wound(card, neighbour):
    game = play(start(f"kyuzo.line={card}"), "2-doll-none")
    assert (line(game, neighbour), turn(game), game.due) == (["2-doll-none"], "kyuzo", "action")
    assert wounds(start(f"kyuzo.line={card} passed={neighbour}"), "kyuzo") == 1


def test_recycle_and_lose_defence_become_wounds():
    assert wounds(start("round=3 kyuzo.line=6-none-no_defend+recycle"), "kyuzo") == 1
    assert wounds(start("round=3 kyuzo.line=6-none-lose_defence"), "kyuzo") == 1
    game = start("round=3 kyuzo.line=6-none-lose_defence kyuzo.defence=1-hat-none,1-doll-none")
    assert legal(game) == ["lose hat", "lose doll"]
    assert defence(play(game, "lose hat"), "kyuzo") == ["1-doll-none"]


def test_two_different_blows_come_in_the_order_chosen():
    game = start("round=3")
    play(game, "correct 6-farm-fire+fire* 6-farm-fire+intruder", "fight")
    play(game, "card 6-farm-fire+intruder", "confront", "pass", "pass", "pass")
    assert legal(game) == ["first fire", "first intruder"]
    assert (play(game, "first intruder").barricades, len(game.piles.intruders)) == (5, 1)


def test_overflow_without_barricades_takes_a_farm_r1():
    game = play(start(f"barricades=0 kyuzo.line={EIGHT}"), "fight", "2-hat-none", "confront")
    assert village(game) == (0, 5, 3)


def test_each_further_card_above_the_value_burns_r4():
    game = start(f"turn=heihachi kyuzo.line={EIGHT},2-hat-none")
    assert play(game, "fight", "4-none-wound", "give kyuzo", "confront").barricades == 5


def test_lent_talents_work_only_on_the_holders_turn_r5():
    game = start("turn=heihachi kikuchiyo.tokens=kyuzo kikuchiyo.line=2-hat-none")
    assert legal(play(game, "fight", "2-none-fire", "give kikuchiyo")) == ["confront"]


def test_a_token_received_in_ones_own_turn_works_at_once_r6():
    game = play(start(f"kyuzo.line={EIGHT}"), "fight", "1-hat-none", "confront")
    assert legal(play(game, "lend kikuchiyo kyuzo")) == ["done", "fight"]
    assert not any(play(game, "done").borrowed)
    assert "lent" in refused(start("gorobei.tokens=kyuzo"), "support heihachi")


def test_passed_samurai_are_no_targets_r7():
    game = start("turn=heihachi passed=kyuzo")
    assert refused(game, "support kyuzo") == "Kyuzo has passed"
    assert legal(play(game, "fight", "2-none-fire")) == ["confront", "give kikuchiyo"]


def test_an_empty_stack_ends_the_round_after_the_penalty_in_hand_r9():
    game = start(FULL + "round=3 kyuzo.line=6-hat-intruder+intruder stack=? discard=...", PAIR)
    play(game, "ready")
    assert (game.ended, any(game.wounds)) == ("saved", False)


def test_ignoring_goes_by_parity_and_cancels_no_talent_r13():
    game = start("round=3 turn=gorobei gorobei.line=6-none-wound+no_talent")
    assert legal(game) == ["ignore", "suffer"]
    assert (play(game, "ignore").bans, wounds(game, "gorobei")) == (0, 0)
    assert wounds(start("turn=gorobei gorobei.line=1-hat-wound"), "gorobei") == 1
    assert start("turn=kanbei kanbei.line=1-hat-wound", OTHERS).due == "ignore"


def test_a_given_card_goes_on_but_never_back_r12():
    game = start("heihachi.spares=daisuke turn=daisuke", "daisuke heihachi kyuzo")
    assert legal(play(game, "fight", "1-none-fire", "give heihachi")) == ["confront", "give kyuzo"]


def test_no_second_fight_above_the_value_r14():
    game = start(f"turn=kikuchiyo kikuchiyo.line={EIGHT}")
    assert turn(play(game, "fight", "3-hat-none", "confront")) == "gorobei"


def test_redraw_once_to_a_known_bottom_r15():
    game = start("turn=katsushiro stack=?2 discard=...", OTHERS)
    play(game, "fight", "4-none-wound", "redraw", "1-none-fire")
    assert legal(game) == ["confront"]
    play(game, "confront", "fight")
    assert cards.name(game.faces[game.hand]) == "4-none-wound"
    last = play(start("turn=katsushiro stack=? discard=...", OTHERS), "fight", "4-none-wound")
    assert legal(last) == ["confront"]


def test_daisuke_moves_cards_and_an_inner_kiai_finishes_first_r3_r11():
    game = start(
        f"daisuke.wounds=2 daisuke.line={EIGHT} kanbei.line=4-farm-fire,2-hat-none "
        "stack=... intruders=?3",
        OTHERS,
    )
    play(game, "fight", "3-hat-none", "confront", "move daisuke kanbei", "confront")
    assert (game.actor, legal(game)) == (KANBEI, ["discard", "decline"])
    play(game, "discard", "move kanbei kanbei")
    assert legal(game) == ["defend"]
    play(game, "defend")
    assert (line(game, "kanbei"), defence(game, "kanbei")) == (["2-hat-none"], ["3-hat-none"])
    assert names(game, game.piles.discard) == ["4-doll-none", "4-farm-fire", "?", "?"]


def test_an_unfinished_kiai_starts_no_other_r3():
    game = start("daisuke.wounds=2 daisuke.line=4-doll-none,4-hat-none", OTHERS)
    play(game, "fight", "3-hat-none", "confront", "move daisuke kyuzo", "confront")
    play(game, "move kyuzo daisuke", "confront")
    assert (total(game, "daisuke"), turn(game)) == (7, "kanbei")


def test_gorobei_discards_from_the_stack_and_a_discard_can_be_shown():
    game = start(f"turn=gorobei gorobei.wounds=2 gorobei.line={EIGHT}")
    play(game, "fight", "4-none-wound", "confront", "discard", "seen 1-hat-none*")
    assert names(game, game.piles.discard) == ["4-doll-none", "1-hat-none", "?", "?"]
    assert "discard" in refused(play(game, "fight"), "1-hat-none")


def test_the_animal_kikuchiyo_strikes_twice_and_an_empty_line_sheds_nothing_r2():
    game = start("round=3 turn=kikuchiyo kikuchiyo.wounds=2 kikuchiyo.line=4-hat-none,3-hat-none")
    play(game, "fight", "6-doll-must_pass", "confront", "strike kikuchiyo", "strike kikuchiyo")
    assert (line(game, "kikuchiyo"), len(game.piles.discard)) == ([], 3)
    game = start("round=3 turn=kikuchiyo kikuchiyo.line=4-hat-none")
    play(game, "fight", "6-doll-must_pass", "confront", "strike kikuchiyo")
    assert total(game, "kikuchiyo") == 0


def test_katsushiro_orders_cards_that_stay_known_r24():
    game = start(f"turn=katsushiro katsushiro.line={EIGHT}", OTHERS)
    play(game, "fight", "2-hat-none", "confront", "look", "1-hat-none", "2-doll-none", "order 21")
    play(game, "support kanbei", "fight")
    assert names(game, game.piles.intruders) == ["2-doll-none"]
    assert names(game, [game.hand]) == ["1-hat-none"]


def test_the_animal_kyuzo_repairs_and_lends_separately_r23():
    game = start(f"barricades=2 kyuzo.wounds=2 kyuzo.line={EIGHT}")
    play(game, "fight", "4-none-wound", "confront", "repair", "decline")
    assert (game.barricades, any(game.borrowed), turn(game)) == (3, False, "heihachi")


def test_a_fourth_wound_or_the_last_farm_or_family_loses_r20():
    assert start("kyuzo.wounds=3 kyuzo.line=1-hat-wound").outcome().reason == "samurai"
    assert start("barricades=0 farms=1 kyuzo.line=1-doll-fire").outcome().reason == "farms"
    game = start("families=1 farms=family,fire barricades=0 kyuzo.line=1-doll-fire", level="hard")
    outcome = play(game, "farm family").outcome()
    assert (outcome.reason, outcome.winners) == ("families", ())


def test_farm_penalties_chain_r18():
    game = start("barricades=0 kyuzo.line=1-doll-fire", level="hard")
    play(game, "farm farm", "farm fire", "farm wound", "lot gorobei")
    assert (village(game), wounds(game, "gorobei"), game.due) == ((0, 3, 3), 1, "action")


def test_the_next_round_starts_left_of_the_last_turn_and_heroic_has_no_bonus_r19():
    position = FULL + "barricades=1 kyuzo.wounds=1 stack=? discard=..."
    for level, after in (("hard", (2, 0)), ("heroic", (1, 1))):
        game = start(position, PAIR, level=level, two_player="no")
        play(game, "fight", "1-none-fire", "confront")
        assert (game.barricades, wounds(game, "kyuzo")) == after
        assert (game.round, turn(game), len(game.piles.stack)) == (2, "heihachi", 16)
        assert not any(game.lines + game.defences)


@pytest.mark.parametrize(("one_turn", "kept"), [("no", True), ("yes", False)])
def test_a_spare_lasts_the_round_or_a_turn_r22(one_turn, kept):
    game = start("kyuzo.line=1-hat-wound", PAIR, spare_one_turn=one_turn)
    play(game, "spend kanbei", "ready", "ignore", "support heihachi")
    assert bool(game.talents(KYUZO) >> KANBEI & 1) == kept
    assert "spend kanbei" not in legal(game)


def test_the_two_player_rules_are_an_option():
    assert Spirit({"samurai": PAIR}).due == "spare"
    assert Spirit({"samurai": PAIR, "two_player": "no"}).due == "action"
    assert len(legal(Spirit({"two_player": "yes"}))) == 4


def test_scoring():
    assert start("kyuzo.wounds=2").score() == 10
    assert start("kyuzo.wounds=1").score() == 9
    assert start("kyuzo.wounds=1", score_per_samurai="yes").score() == 12


def test_cards_that_cannot_be_right():
    game = play(start("heihachi.line=1-hat-none kyuzo.defence=2-hat-none"), "fight")
    assert refused(game, "1-hat-none") == "that card is already in Heihachi's line"
    assert refused(game, "6-doll-must_pass") == "a boss cannot come before round 3"
    assert refused(game, "card 1-hat-left") == "the deck has no such card"
    assert refused(play(game, "3-hat-none"), "defend") == "Kyuzo already defends a hat"
    game = play(start("round=2 unseen=5-hat-wound,5-farm-fire", PAIR), "ready", "fight")
    assert "have all been seen" in refused(game, "5-none-fire")


def test_twins_in_a_corrected_deck():
    game = play(Spirit(), "correct 1-hat-intruder 1-doll-none")
    play(game, *["fight", "1-doll-none", "confront"] * 2, "fight")
    assert "already" in refused(game, "1-doll-none")
    assert "rank" in refused(game, "correct 1-hat-no_defend 6-hat-none")


@pytest.mark.parametrize(
    "options",
    [
        {"samurai": "kyuzo"},
        {"samurai": "kyuzo kyuzo"},
        {"samurai": "kyuzo bob"},
        {"level": "silly"},
        {"colour": "red"},
        {"start": "round=4"},
        {"start": "stack=?3"},
        {"start": "kyuzo.line=5-hat-wound"},
        {"start": "kanbei.wounds=1"},
        {"start": "due=hold"},
    ],
)
def test_bad_options(options):
    with pytest.raises(BadText):
        Spirit(options)


@pytest.mark.parametrize(
    "text", ["", "dance", "support", "give bob", "card 7-hat-none", "card 1-x"]
)
def test_bad_action_texts(text):
    with pytest.raises(BadText):
        Spirit().parse_action(text)
