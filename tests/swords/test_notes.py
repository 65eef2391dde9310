"""N1 to N31, the rules that players trip over: one test for each."""

import re
from pathlib import Path

from andon.rules.game import CHANCE
from andon.rules.swords.atlas import NAMES
from support.swords import War


def front(stage, army="L2[DBSGPP]"):
    """Red's army is in Mino. Omi is Red's, Hida and Echizen are empty, and Blue is to the east."""
    return War(
        stage,
        red=f"Mino {army}, Omi (GPP), Iga (P)",
        blue="Owari (P), Mikawa (P), Totomi (P), Ise (P)",
    )


def test_every_note_has_its_test():
    numbers = re.findall(r"^def test_n(\d+)_", Path(__file__).read_text(), re.MULTILINE)
    assert list(map(int, numbers)) == list(range(1, 32))


def test_n1_a_turn_runs_from_a_to_d():
    war = front("a")
    assert war.refusal("declare red1 against Owari") == "N1"
    seen = [(war.do("end").stage, war.mover) for _ in range(5)]
    assert seen == [("b", "red"), ("c", "red"), ("d", "red"), ("d-forces", "red"), ("a", "blue")]


def test_n2_only_armies_move_in_a():
    war = front("a")
    assert war.refusal("move P from Omi to Iga") == "N2"
    assert war.refusal("join P from Omi to red1") == "N2"


def test_n3_steps_in_a_are_between_adjacent_friendly_provinces():
    war = front("a")
    for place in ("Iga", "Hida", "Owari", "Mino"):
        assert war.refusal(f"march red1 to {place} leave P") == "N3"
    assert war.do("march red1 to Omi leave P", "march red1 to Iga").army("red1").place == "Iga"


def test_n4_a_garrison_keeps_the_province_that_would_be_emptied():
    war = front("a").do("march red1 to Omi leave SP")
    assert (war.holder("Mino"), war.units("Mino"), war.units("red1")) == ("red", "SP", "DBGP")
    passing = War("a", red="Mino L2[DPP] (P), Omi L1[DP], Iga (P)").do("march red1 to Omi")
    assert passing.refusal("march red1 to Iga leave P") == "N4"


def test_n5_units_leave_an_army_in_a_for_nothing_else():
    assert front("a").refusal("drop P from red1") == "N5"
    assert front("a").refusal("split P from red1 to Hida") == "N5"


def test_n6_an_entering_army_takes_any_or_all():
    war = front("a").do("march red1 to Omi leave P", "take G into red1")
    assert war.units("Omi") == "PP"
    war.do("take PP into red1")
    assert (war.units("Omi"), war.units("red1"), war.holder("Omi")) == ("", "DBSGGPPP", "red")


def test_n7_nothing_moves_in_b():
    moves = ("march red1 to Omi leave P", "move P from Omi to Iga", "split P from red1 to Hida")
    assert {front("b").refusal(move) for move in moves} == {"N7"}


def test_n8_battles_are_declared_against_adjacent_enemy_or_empty_provinces():
    targets = {
        str(each).split()[-1] for each in front("b").game.legal_actions() if "red1" in str(each)
    }
    assert targets == {"Echizen", "Hida", "Ise", "Mikawa", "Owari", "Shinano"}
    assert front("b").refusal("declare red1 against Totomi") == "N8"


def test_n9_dice_are_rolled_only_against_enemies():
    assert front("c", "L2[DPP] >Hida").refusal("attack Hida with red1") == "N9"
    assert front("c", "L2[DPP] >Ise").do("attack Ise with red1").game.to_act() == CHANCE


def test_n10_an_experienced_army_finishes_before_another_fights():
    war = War("c", red="Mino L2[DBP] >Owari, Omi L2[DBP] >Ise", blue="Owari (P), Ise (P)")
    war.fight("attack Owari with red1")
    assert war.refusal("attack Ise with red2") == "N10"
    war.do("stop").fight("attack Ise with red2").do("stop")
    assert war.refusal("march red1 to Owari leave P") == "N10"


def test_n11_an_experienced_army_enters_the_empty_province_that_it_declared():
    assert front("c", "L2[DPP] >Hida").do("march red1 to Hida leave P").holder("Hida") == "red"
    assert front("c", "L2[DPP] >Hida").refusal("march red1 to Echizen leave P") == "N11"
    assert front("c", "L1[DPP] >Hida").refusal("march red1 to Hida leave P") == "N11"
    assert front("c", "L2[DPP]").refusal("march red1 to Hida leave P") == "N11"


def test_n12_that_move_is_one_of_its_battles():
    war = front("c", "L2[DBSPP] >Shinano").do("march red1 to Shinano leave P")
    war.fight("attack Mikawa with red1", attacker_hits=False)
    assert war.refusal("attack Mikawa with red1") == "N13"


def test_n13_an_army_attacks_as_often_as_its_level():
    for level in (1, 2, 3, 4):
        war = front("c", f"L{level}[DB] >Owari")
        for _ in range(level):
            war.fight("attack Owari with red1", attacker_hits=False)
        assert war.refusal("attack Owari with red1") == "N13"


def test_n14_it_moves_into_what_it_has_defeated_and_attacks_onward():
    war = front("c", "L3[DBSGPP] >Owari").fight("attack Owari with red1")
    war.do("march red1 to Owari leave P").fight("attack Mikawa with red1")
    war.do("march red1 to Mikawa leave P").fight("attack Totomi with red1")
    assert [war.holder(name) for name in ("Owari", "Mikawa", "Totomi")] == ["red", "red", None]


def test_n15_after_a_victory_it_moves_in_or_stays_but_does_not_attack_from_where_it_was():
    war = front("c", "L2[DBP] >Owari").fight("attack Owari with red1")
    assert war.refusal("attack Ise with red1") == "N15"
    assert war.refusal("march red1 to Hida leave P") == "N15"
    choices = {" ".join(str(action).split()[:4]) for action in war.game.legal_actions()}
    assert choices == {"march red1 to Owari", "stop", "end"}


def test_n16_after_a_failure_it_attacks_only_from_where_it_stands():
    war = front("c", "L2[DBP] >Owari").fight("attack Owari with red1", attacker_hits=False)
    assert war.refusal("march red1 to Omi leave P") == "N16"
    assert war.refusal("march red1 to Owari leave P") == "N16"
    assert war.fight("attack Ise with red1").holder("Ise") is None


def test_n17_after_its_final_attack_it_waits_for_d():
    war = front("c", "L1[DBP] >Owari").fight("attack Owari with red1")
    assert war.refusal("march red1 to Owari leave P") == "N17"
    assert war.do("end", "march red1 to Owari leave P").holder("Owari") == "red"


def test_n18_armies_move_first_in_d():
    war = front("d")
    assert war.refusal("move P from Omi to Iga") == "N18"
    war.do("end", "move P from Omi to Iga")
    assert war.refusal("march red1 to Hida leave P") == "N18"
    assert war.refusal("split P from red1 to Hida") == "N18"


def test_n19_armies_move_as_in_a_and_conquer():
    war = front("d").do("march red1 to Omi leave P", "take G into red1", "march red1 to Wakasa")
    assert (war.holder("Wakasa"), war.units("red1")) == ("red", "DBSGGP")
    assert front("d").refusal("march red1 to Owari leave P") == "N19"


def test_n20_units_split_off_to_conquer():
    war = front("d").do("split PP from red1 to Hida", "split G from red1 to Echizen")
    assert (war.units("Hida"), war.holder("Echizen"), war.units("red1")) == ("PP", "red", "DBS")


def test_n21_provincial_forces_split():
    war = front("d-forces").do("move G from Omi to Wakasa", "move P from Omi to Iga")
    assert [war.units(name) for name in ("Omi", "Wakasa", "Iga")] == ["P", "G", "PP"]


def test_n22_units_that_move_in_may_join_the_army_or_not():
    war = front("d-forces", "L1[DB]").do("join G from Omi to red1", "move P from Omi to Mino")
    assert (war.units("red1"), war.units("Mino")) == ("DBG", "P")


def test_n23_the_35th_province_wins_at_once_even_in_phase_c():
    held = ", ".join(f"{name} (P)" for name in NAMES[:33])
    war = War("c", red=f"{held}, Yamato L2[DP] >Yamashiro").do("march red1 to Yamashiro leave P")
    assert war.game.outcome().winners == (0,)
    assert war.game.legal_actions() == []


def test_n24_a_province_gets_one_levied_unit():
    war = War("levy", more="red plan=0,0,3,0,0", red="Kai (P), Izu (P)").do("levy G to Kai")
    assert war.refusal("levy P to Kai") == "N24"
    assert war.do("levy G to Izu").units("Izu") == "GP"


def test_n25_an_army_is_part_of_its_province_for_the_levy():
    for first, second in (("Kai", "red1"), ("red1", "Kai")):
        war = War("levy", more="red plan=0,0,3,0,0", red="Kai L1[D] (P)").do(f"levy P to {first}")
        assert war.refusal(f"levy P to {second}") == "N25"


def test_n26_ronin_stay_fewer_than_regular_units_whatever_moves():
    assert front("a", "L1[DPPRR]").refusal("march red1 to Omi leave P") == "N26"
    assert front("d", "L1[DGPPR]").refusal("split PR from red1 to Hida") == "N26"
    assert front("d", "L1[DGPPR]").do("split PPR from red1 to Hida").units("Hida") == "PPR"
    war = War("a", red="Mino L1[DP] (P), Omi (PPR)").do("march red1 to Omi")
    assert war.refusal("take P into red1") == "N26"
    assert war.do("take PR into red1").units("red1") == "DPPR"
    assert War("d-forces", red="Omi (PPR)").refusal("move P from Omi to Iga") == "N26"


def test_n27_everyone_collects_at_least_three_koku():
    war = War("d-forces", game="order=blue,green,orange,red", red="Kai L1[D]").do("end")
    assert war.clans[0].koku == 3


def test_n28_an_army_takes_nothing_from_a_force_that_it_merely_stands_with():
    for stage in ("a", "c", "d", "d-forces"):
        assert front(stage, "L1[D] (P)").refusal("take P into red1") == "N28"
    war = War("a", red="Mino L1[D] (P), Omi (PP), Kai L1[D] (P), Suruga (P)")
    assert war.do("march red1 to Omi", "march red2 to Suruga").refusal("take P into red1") == "N28"


def test_n29_units_leave_an_army_only_to_garrison_or_conquer():
    assert front("d").refusal("split P from red1 to Omi") == "N29"
    assert front("d").refusal("drop P from red1") == "N29"
    assert front("c").refusal("split P from red1 to Hida") == "N29"


def test_n30_no_garrison_joins_a_provincial_force():
    assert front("a", "L1[DP] (P)").refusal("march red1 to Omi leave P") == "N30"
    assert front("c", "L2[DP] >Hida (P)").refusal("march red1 to Hida leave P") == "N30"
    assert front("d", "L1[DP] (P)").refusal("march red1 to Hida leave P") == "N30"


def test_n31_a_levy_reinforces_a_provincial_force():
    war = War("levy", more="red plan=0,0,2,0,0", red="Kai (P), Izu L1[D]")
    war.do("levy B to Kai", "levy S to Izu")
    assert (war.units("Kai"), war.units("Izu"), war.units("red1")) == ("BP", "S", "D")
