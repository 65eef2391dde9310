"""The rest of the rules (R) and the rulings on open points (O)."""

import random
from fractions import Fraction

import pytest

from andon.advice.swords import simple
from andon.rules.game import CHANCE
from andon.rules.swords.atlas import NAMES
from andon.rules.swords.terms import NOBODY
from support.swords import War


def spread(names, units="P"):
    return ", ".join(f"{name} ({units})" for name in names)


def planned(*plans, **setup):
    """Each colour has planned its five koku."""
    koku = ";".join(f"{colour} koku=5" for colour in ("red", "blue", "green", "orange"))
    return War("plan", more=koku, **setup).do(*(f"plan {plan}" for plan in plans))


@pytest.mark.parametrize(
    ("players", "each", "empty", "spearmen", "koku"),
    [(5, 13, 3, 25, 4), (4, 17, 0, 29, 5), (3, 22, 2, 34, 7), (2, 17, 0, 29, 5)],
)
def test_set_up(players, each, empty, spearmen, koku):
    war, rng = War(players=players), random.Random(players)
    game = war.game
    while not war.round:
        chance = game.to_act() == CHANCE
        game.apply(rng.choice(game.legal_actions()) if chance else simple.choose(game))
    assert len(war.provinces_of(NOBODY)) == empty
    assert sorted(war.order) == list(range(len(war.clans)))
    for colour, clan in enumerate(war.clans):
        forces = sorted(province.units for province in war.provinces_of(colour))
        assert forces == ["P"] * (each - 6) + ["PPP"] * 6
        assert (36 - war.in_supply(colour, "P"), clan.koku) == (spearmen, koku)
        assert [(army.units, army.level) for army in war.armies_of(colour)] == [("DBSGG", 1)] * 3


def test_set_up_refuses_a_province_twice_or_anothers():
    assert War().do("deal Kai").refusal("deal Kai") == "R9"
    war = War("reinforce", more="Kai served=yes", red="Kai (PPP)", blue="Izu (P)")
    assert [war.refusal(f"reinforce {name}") for name in ("Kai", "Izu")] == ["R10", "R10"]
    assert War("muster", red="Kai L1[D]").refusal("muster Kai") == "R11"


def test_swords_go_by_bid_then_by_lot():
    war = planned("swords 1 levy 4", "swords 2 levy 3", "swords 1 levy 4", "levy 5")
    assert war.mover == "blue"
    war.do("sword 4")
    assert [str(lot) for lot, _ in war.game.chances()] == ["lot red", "lot green"]
    assert war.do("lot green").refusal("sword 4") == "R14"
    war.do("sword 2", "sword 3")
    assert (war.order, war.stage, war.mover) == ((3, 2, 0, 1), "levy", "orange")
    assert [clan.koku for clan in war.clans] == [0] * 4


@pytest.mark.parametrize(("bids", "employer"), [((2, 1), 0), ((2, 2), NOBODY), ((0, 0), NOBODY)])
def test_the_single_highest_bid_hires_the_ninja(bids, employer):
    plans = f"red plan=0,0,0,1,{bids[0]}; blue plan=0,0,0,0,{bids[1]}"
    assert War("ronin", more=plans).do("end").ninja == employer


def test_building():
    def builder(red, blue="Aki (P)"):
        return War("build", more="red plan=0,2,0,0,0", red=red, blue=blue)

    war = builder("Kai (P), Izu (P) castle, Omi (P) fortress")
    assert [war.refusal(f"build {name}") for name in ("Aki", "Omi")] == ["R15", "R15"]
    assert war.do("build Izu").provinces["Izu"].building == "fortress"
    assert war.refusal("build Kai") == "R15"
    built = [
        f"{name} (P) {'castle' if index % 2 else 'fortress'}" for index, name in enumerate(NAMES)
    ]
    war = builder("Kai (P), Izu (P)", ", ".join(built[:10]))
    assert war.refusal("build Kai") == "R15"
    war = builder("Kai (P), Izu (P) castle", ", ".join(built[:10:2]))
    assert war.refusal("build Izu") == "R15"
    assert war.do("build Kai").provinces["Kai"].building == "castle"


def test_one_koku_buys_a_swordsman_and_a_gunner():
    war = War("levy", more="red plan=0,0,1,0,0", red=spread(["Kai", "Izu", "Omi"]))
    assert war.do("levy S to Kai", "levy G to Izu").refusal("levy G to Omi") == "R16"


def test_supply_and_pool_run_out():
    war = War("levy", more="red plan=0,0,3,0,0", red="Kai (BBBBB), Izu (BBBB), Omi (P)")
    assert war.refusal("levy B to Omi") == "R1"
    assert war.refusal("levy D to Omi") == "R16"
    hired = spread(NAMES[:6], "PPPPPRRRR") + ", Izu (PPR)"
    war = War("ronin", more="red plan=0,0,0,3,0", red="Kai (PPPP)", blue=hired)
    assert war.do("hire for Kai").refusal("hire for Kai") == "R17"


def test_a_koku_hires_two_ronin_who_go_home_after_the_war():
    war = War("ronin", more="red plan=0,0,0,1,0", red="Kai (PPPP)")
    assert war.do("hire for Kai", "hire for Kai").refusal("hire for Kai") == "R17"
    war.do(*["end"] * 21)
    assert (war.stage, war.units("Kai")) == ("plan", "PPPP")


def test_ronin_and_plans_are_hidden_from_the_others():
    war = War("c", red="Mino (BPR) hidden >Owari", blue="Owari (PPR) hidden, Ise (PPR) hidden")

    def seen(player):
        return [war.game.view(player).position.provinces[n].units for n in ("Mino", "Owari", "Ise")]

    assert (seen(0), seen(NOBODY)) == (["BPR", "PP", "PP"], ["BP", "PP", "PP"])
    assert "Ise owner=blue units=PPR" not in str(war.game.view(0).options)
    war.do("attack Owari with Mino")
    assert seen(2) == ["BPR", "PPR", "PP"]
    game = planned("levy 5", "ninja 5").game
    assert [clan.plan for clan in game.view(1).position.clans] == [(), (0, 0, 0, 0, 5), (), ()]


def test_ronin_are_shown_when_their_force_moves_or_gives_up_units():
    war = War("a", red="Mino L1[DPR] hidden (P), Omi (PPPR) hidden").do("march red1 to Omi")
    assert (war.army("red1").hidden, war.provinces["Omi"].hidden) == (0, 1)
    assert war.do("take P into red1").provinces["Omi"].hidden == 0


def test_an_army_passes_another_only_if_they_can_part():
    war = War("a", red="Mino L2[D] (P), Omi L1[D], Iga (P)").do("march red1 to Omi")
    assert war.refusal("end") == "R21"
    war.do("march red1 to Iga", "end")
    swap = War("a", red="Mino L1[D] (P), Omi L1[D]").do("march red1 to Omi", "march red2 to Mino")
    assert [army.place for army in swap.armies] == ["Omi", "Mino"]
    tired = War("a", more="red2 steps=1", red="Mino L1[D] (P), Omi L1[D]")
    assert tired.refusal("march red1 to Omi") == "R21"
    assert War("a", red="Mino L1[D] (P), Omi L1[P]").refusal("march red1 to Omi") == "R21"


def test_an_army_has_its_steps_again_in_d():
    war = War("a", red="Mino L1[D] (P), Omi (P)").do("march red1 to Omi", "end", "end", "end")
    assert war.do("march red1 to Mino").refusal("march red1 to Omi") == "R21"


def test_garrisons_have_one_to_five_units_and_never_the_daimyo():
    war = War("a", red="Mino L1[DPPPPPP], Omi (P)")
    assert war.refusal("march red1 to Omi leave PPPPPP") == "R5"
    assert war.refusal("march red1 to Omi leave D") == "R22"
    assert war.refusal("march red1 to Omi leave B") == "R3"
    assert War("a", red="Mino L1[D], Omi (P)").refusal("march red1 to Omi") == "R22"


def test_an_army_may_swap_a_garrison():
    war = War("a", red="Mino L2[DP] (P), Omi (B), Iga (P)")
    war.do("march red1 to Omi", "take B into red1", "march red1 to Iga leave P")
    assert (war.units("Omi"), war.units("red1")) == ("P", "DB")


def test_twelve_battles_at_most():
    war = War("b", red=spread(NAMES[:26:2]))
    for _ in range(12):
        war.do(str(war.game.legal_actions()[0]))
    idle = next(force for force in war.forces() if not force.target)
    assert (
        war.refusal(f"declare {idle.name} against {war.atlas.neighbours[idle.name][-1]}") == "R23"
    )


def test_a_declared_battle_must_be_fought_unless_its_enemy_is_gone():
    war = War("c", red="Mino (B) >Owari, Ise (P) >Owari, Omi (P)", blue="Owari (P), Iga (P)")
    assert (war.refusal("end"), war.refusal("attack Iga with Omi")) == ("O6", "R23")
    assert war.refusal("attack Iga with Ise") == "R23"
    assert war.fight("attack Owari with Mino").do("end").stage == "d"


def test_a_target_that_has_turned_friendly_spends_one_attack():
    war = War(
        "c", red="Mino L2[DBP] >Owari, Ise L2[DB] >Owari, Mikawa L1[D] >Owari",
        blue="Owari (P), Iga (PP), Totomi (P)",
    )  # fmt: skip
    war.fight("attack Owari with red1").do("march red1 to Owari leave P", "stop")
    assert war.refusal("attack Totomi with red3") == "O6"
    war.fight("attack Iga with red2", attacker_hits=False)
    assert war.refusal("attack Iga with red2") == "N13"


def test_no_provincial_force_fights_between_an_armys_attacks():
    war = War("c", red="Mino L2[DB] >Owari, Omi (P) >Ise", blue="Owari (P), Ise (P)")
    assert war.fight("attack Owari with red1").refusal("attack Ise with Omi") == "O6"


def test_the_last_attack_may_be_a_step_into_an_empty_province():
    war = War("c", red="Mino L2[DBPP] >Owari", blue="Owari (P)").fight("attack Owari with red1")
    war.do("march red1 to Owari leave P", "march red1 to Mikawa leave P")
    assert war.refusal("march red1 to Totomi leave B") == "N17"


def test_armies_are_safe_in_round_one():
    war = War("b", game="round=1", red="Mino (P)", blue="Owari L1[D], Ise (P)")
    assert war.refusal("declare Mino against Owari") == "O7"
    war.do("declare Mino against Ise")


def test_no_unit_moves_twice_in_d():
    war = War("d", red="Mino L2[DGPP], Omi (P)").do("march red1 to Omi leave GP")
    assert war.do("march red1 to Mino").refusal("take P into red1") == "O10"
    assert war.do("end").refusal("move P from Mino to Omi") == "R24"
    war = War("d-forces", red="Mino (GP), Omi (P)").do("move G from Mino to Omi")
    assert war.refusal("move G from Omi to Iga") == "R24"
    assert war.do("move P from Omi to Iga").units("Omi") == "G"


def test_a_force_may_leave_altogether_where_an_army_stands():
    war = War("d-forces", red="Mino L1[D] (PP)").do("move PP from Mino to Omi")
    assert (war.holder("Mino"), war.holder("Omi")) == ("red", "red")


def test_a_hit_unit_still_rolls_and_both_sides_can_die():
    war = War("c", red="Mino (P) >Owari", blue="Owari (P) ").do("attack Owari with Mino")
    war.do("roll 4", "roll 4")
    assert (war.holder("Mino"), war.holder("Owari"), war.mover) == (None, None, "red")


def test_ranged_casualties_do_not_reach_the_melee():
    war = War("c", red="Mino (G) >Owari", blue="Owari (S)").do("attack Owari with Mino", "roll 4")
    assert (war.battle, war.units("Mino")) == (None, "G")


def test_dice_are_weighed_as_twelve_sided():
    war = War("c", red="Mino (SSR) >Owari", blue="Owari (P)").do("attack Owari with Mino")
    weights = [Fraction(weight, 12**3) for _, weight in war.game.chances()]
    hit, miss = Fraction(5, 12), Fraction(7, 12)
    assert weights == [miss**3, 3 * hit * miss**2, 3 * hit**2 * miss, hit**3]
    assert [war.refusal(text) for text in ("hits 4", "roll 1", "call off")] == ["R27"] * 3


def test_each_owner_chooses_casualties_attacker_first_and_the_daimyo_goes_last():
    war = War("c", red="Mino (BBP) >Owari", blue="Owari L1[DB] (P)").do("attack Owari with Mino")
    war.do("hits 2", "hits 1")
    assert (war.mover, war.refusal("lose P from Owari")) == ("red", "R28")
    war.do("lose B from Mino", "lose B from blue1")
    assert (war.mover, war.refusal("lose D from blue1")) == ("blue", "R28")
    assert war.do("lose P from Owari").units("blue1") == "D"


def test_a_fortress_has_five_ronin_who_miss_the_first_strike_and_stay_fallen_for_the_turn():
    war = War("c", red="Awaji L2[DBB] >Harima", blue="Harima (PPR) fortress")
    war.do("attack Harima with red1")
    assert war.battle.rollers() == "R"
    war.do("hits 0", "hits 0", "hits 2", "hits 0")
    assert war.battle.rollers() == "RRRR"
    war.do("hits 0", "hits 0", "call off", "attack Harima with red1")
    assert (war.battle.first_strike, war.battle.bonus) == (True, "RRR")


def test_a_castle_serves_whoever_takes_it():
    war = War("c", red="Mino L1[DBBP] >Owari", blue="Owari (P) castle")
    war.fight("attack Owari with red1").do("end", "split P from red1 to Owari", "end", "end")
    assert war.provinces["Owari"].bonus() == "PPPP"


def test_experience_is_a_point_a_turn_and_counts_in_d():
    war = War("c", more="red1 points=5", red="Mino L2[DBPP] >Owari", blue="Owari (P), Ise (P)")
    war.fight("attack Owari with red1").do("march red1 to Owari leave P")
    army = war.fight("attack Ise with red1").do("end").army("red1")
    assert (army.points, army.level) == (6, 3)
    army.points = 40
    assert army.level == 4


def test_defending_and_entering_earn_no_experience():
    war = War("c", red="Mino L2[DP] >Hida (P) >Owari", blue="Owari L1[DB]")
    war.fight("attack Owari with Mino", False, True).do("march red1 to Hida leave P", "end")
    assert [army.points for army in war.armies] == [0, 3]


def ninja_for_blue(stage="b", red="Mino L2[DPPRR] hidden, Kai L1[D]", **setup):
    return War(stage, game="ninja=blue", red=red, blue="Owari L1[DB], Ise (P)", **setup)


def test_the_ninja_kills_on_eight_in_anyones_turn():
    war = ninja_for_blue().do("declare red1 against Ise")
    assert not any("assassinate" in str(action) for action in war.game.legal_actions())
    assert war.refusal("assassinate blue1") == "R33"
    war.do("assassinate red1")
    assert [weight for _, weight in war.game.chances()] == [4, 8]
    army = war.do("roll 8").army("red1")
    assert (army.units, army.points, army.target, army.hidden) == ("PPR", 0, "", 0)
    assert (war.refusal("declare red1 against Ise"), war.refusal("assassinate red2")) == (
        "R34",
        "R33",
    )
    war.do("end", "end")
    assert war.refusal("march red1 to Hida leave P") == war.refusal("split P from red1 to Hida")


def test_a_new_daimyo_is_a_unit_promoted_after_the_ronin_go():
    war = War("d-forces", game="order=blue,green,orange,red", red="Mino L1[GPR], Omi (PP)")
    assert war.refusal("join P from Omi to red1") == "R34"
    assert war.do("end").refusal("promote R in red1") == "R3"
    war.do("promote P in red1")
    assert (war.units("red1"), war.stage, war.round) == ("DG", "plan", 3)


def test_a_failed_attempt_allows_one_in_revenge():
    war = ninja_for_blue().do("assassinate red1", "roll 9")
    assert [str(each) for each in war.game.legal_actions()] == [
        "assassinate blue1",
        "forgo revenge",
    ]
    assert war.game.after(war.game.parse_action("forgo revenge")).position.avenger == NOBODY
    assert war.do("assassinate blue1", "roll 12").refusal("assassinate red1") == "R33"
    war = ninja_for_blue().do("assassinate red1", "roll 9", "assassinate blue1", "roll 1")
    assert war.units("blue1") == "B"


def test_a_lone_daimyo_dies_with_his_army_unless_it_is_the_last():
    war = ninja_for_blue(partial=False).do("assassinate red2", "hits 1")
    assert (war.army("red2"), war.holder("Kai")) == (None, None)
    assert ninja_for_blue(red="Kai L1[D]", partial=False).refusal("assassinate red1") == "O17"


def test_the_ninja_waits_for_a_battle_or_a_passing_army():
    war = ninja_for_blue("c", red="Mino L1[DB] >Ise").do("attack Ise with red1")
    assert war.refusal("assassinate red1") == "O16"
    war = ninja_for_blue("a", red="Mino L2[D] (P), Omi L1[D]").do("march red1 to Omi")
    assert war.refusal("assassinate red1") == "O16"


def test_an_unused_ninja_spies_on_one_finished_plan():
    war = planned("levy 5", "ronin 5", "ninja 5", game="ninja=red turn=blue")
    assert (war.mover, war.refusal("spy on red")) == ("red", "R33")
    war.do("spy on green")
    assert [any(clan.plan) for clan in war.game.view(0).position.clans] == [0, 0, 1, 0]
    assert not war.game.view(1).position.clans[2].plan
    assert war.refusal("spy on blue") == "R33"


def last_armies(red="Mino L1[DBB] >Owari, Kai (PP)", blue="Owari L1[D], Ise (GPR) castle", **more):
    return War("c", partial=False, red=red, blue=blue, **more)


def test_whoever_destroys_the_last_army_takes_over():
    war = last_armies(game="ninja=blue").fight("attack Owari with red1")
    assert (war.holder("Ise"), war.units("Ise"), war.holder("Owari")) == ("red", "GP", None)
    assert (war.in_supply(0, "G"), war.ninja, war.clans[1].out) == (17, NOBODY, True)
    assert war.do("end", "end", "move P from Ise to Owari", "end").mover == "green"


def test_a_defender_takes_over_too_and_the_turn_passes():
    war = last_armies().fight("attack Owari with red1", False, True)
    assert (war.holder("Kai"), war.mover, war.stage) == ("blue", "blue", "a")


def test_a_last_army_with_no_daimyo_can_fall_before_its_provincial_force():
    war = last_armies(blue="Owari L1[P] (PP)").do("attack Owari with red1", "hits 1")
    war.do("lose P from blue1")
    assert (war.battle, war.holder("Owari"), war.units("Owari")) == (None, "red", "PP")


@pytest.mark.parametrize(
    ("others", "winners"), [("green out=yes; orange out=yes", ()), ("green out=yes", (3,))]
)
def test_two_last_armies_may_destroy_each_other(others, winners):
    war = last_armies(red="Mino L1[D] >Owari, Kai (P)", more=others)
    war.fight("attack Owari with red1", True, True)
    assert (war.holder("Kai"), war.holder("Ise")) == (None, None)
    assert (war.game.outcome().winners, war.refusal("end")) == (winners, "R36")


def test_two_players_run_two_colours_each():
    war = War("b", players=2, red="Mino L1[DP] (PP)", green="Owari (P)")
    assert war.refusal("declare Mino against Owari") == "O1"
    assert war.do("end", "end").refusal("march red1 to Owari") == "O1"
    assert War("a", players=2, game="turn=green").game.to_act() == 0
    war = War(
        "d-forces", players=2, red=f"{spread(NAMES[:24])}, Yamato (PP)", green=spread(NAMES[24:48])
    )
    assert war.do("move P from Yamato to Yamashiro").game.outcome().reason == "50 provinces"
    war = last_armies(players=2, more="orange out=yes").fight("attack Owari with red1")
    assert war.game.outcome().winners == (0,)
