"""The worked cases. Each lettered attempt starts afresh: its actions, and the rule that refuses
the last of them, or else the units that it leaves in some forces."""

import pytest

from andon.rules.swords import terms
from andon.rules.swords.atlas import NAMES
from support.swords import War


def case_5():
    return War(
        "c",
        red="Mino L2[DBSGP] >Owari, Omi L1[DBG] >Ise",
        blue="Owari (P), Ise (P), Mikawa (P), Hida (P)",
    ).fight("attack Owari with red1")


def case_6():
    return War(
        "c",
        red="Shinano L2[DBGP] >Hida (P), Kai (P)",
        blue="Hida (PP), Echigo (P), Sagami (P)",
    ).fight("attack Hida with red1", attacker_hits=False)


STATES = {
    1: lambda: War("a", red="Owari L1[DBSGG] (P), Mino (PP), Omi (P)", blue="Ise (P)"),
    2: lambda: War("a", red="Kai L2[DBGP], Suruga (P), Izu (P)"),
    3: lambda: War("a", red="Harima L1[DBBSG] (P), Bizen (BSPP)"),
    4: lambda: War("b", red="Omi L1[DBG] (PP), Iga (P)", blue="Mino (P), Owari (P)"),
    5: case_5,
    6: case_6,
    7: lambda: War("c", red="Aki L2[DBGPP] >Bingo (P)", blue="Bitchu (P), Bizen (P)"),
    8: lambda: War("d", red="Yamato L1[DBGPP] (PP), Kawachi (P)", blue="Ise (P)"),
    9: lambda: War("d-forces", red="Higo (GPP), Bungo L1[DB] (P), Hyuga (PPPPP)"),
    10: lambda: War(
        "levy",
        more="red plan=0,0,2,0,0",
        red="Musashi L1[DB] (P), Kai (P), Sagami (P), Izu (P), Suruga (PPPPP)",
    ),
    11: lambda: War(
        "ronin", more="red plan=0,0,0,2,0", red="Echigo L1[DBG] (PP), Dewa (P), Mutsu (PP)"
    ),
    12: lambda: War("plan", more="red koku=5", red="Kai (P)"),
}

CHAIN = "march red1 to Owari leave P; win attack Mikawa with red1"
INTO_BINGO = "march red1 to Bingo; win attack Bitchu with red1"
FOUR_RONIN = "hire for red1; hire for red1; hire for Echigo; hire for Mutsu"

ATTEMPTS = [
    ("1a", "march red1 to Mino", {"red1": "DBSGG", "Owari": "P"}),
    ("1b", "march red1 to Mino; march red1 to Omi", "R21"),
    ("1c", "march red1 to Mikawa", "N3"),
    ("1c", "march red1 to Ise", "N3"),
    ("1d", "move P from Mino to Omi", "N2"),
    ("1e", "attack Ise with red1", "N1"),
    ("2a", "march red1 to Suruga leave P", {"Kai": "P", "red1": "DBG"}),
    ("2b", "march red1 to Suruga leave GP", {"Kai": "GP", "red1": "DB"}),
    ("2c", "march red1 to Suruga", "R22"),
    ("2d", "march red1 to Suruga leave P; march red1 to Izu leave G", "N30"),
    ("2e", "drop P from red1", "N5"),
    ("3a", "march red1 to Bizen; take BPP into red1", {"red1": "DBBBSGPP", "Bizen": "S"}),
    ("3b", "march red1 to Bizen; take BS into red1", "R4"),
    ("3c", "take P into red1", "N28"),
    (
        "4a",
        "declare red1 against Mino; declare Omi against Mino; end; "
        "miss attack Mino with red1; win attack Mino with Omi",
        {"Mino": "", "Omi": "PP"},
    ),
    ("4b", "declare red1 against Wakasa; end; attack Wakasa with red1", "N9"),
    ("4b", "declare red1 against Wakasa; end; march red1 to Wakasa", "N11"),
    ("4c", "declare red1 against Owari", "N8"),
    ("4c", "declare red1 against Iga", "N8"),
    ("4d", "march red1 to Iga", "N7"),
    ("4e", "declare red1 against Mino; declare red1 against Wakasa", "R23"),
    ("5a", CHAIN, {"Mino": "P", "Mikawa": "", "red1": "DBSG"}),
    ("5b", "march red1 to Owari leave P; stop; win attack Ise with red2", {"Mino": "P"}),
    ("5c", "stop; win attack Ise with red2", {"Owari": "", "red1": "DBSGP"}),
    ("5d", "attack Hida with red1", "N15"),
    ("5e", "attack Ise with red2", "N10"),
    ("5f", f"{CHAIN}; march red1 to Mikawa leave G", "N17"),
    ("5f", f"{CHAIN}; win attack Ise with red2; end; march red1 to Mikawa leave G", {"Owari": "G"}),
    ("5g", f"{CHAIN}; attack Ise with red1", "N13"),
    ("6a", "win attack Hida with red1", {"Hida": ""}),
    ("6a", "win attack Echigo with red1", {"Echigo": ""}),
    ("6b", "march red1 to Kai", "N16"),
    ("7a", "march red1 to Bingo", {"red1": "DBGPP", "Aki": "P"}),
    ("7b", "march red1 to Iwami", "N11"),
    ("7c", INTO_BINGO, {"Bitchu": ""}),
    ("7c", f"{INTO_BINGO}; march red1 to Bitchu leave P", "N17"),
    ("7c", f"{INTO_BINGO}; attack Bizen with red1", "N13"),
    ("8a", "march red1 to Iga", {"red1": "DBGPP"}),
    ("8b", "split P from red1 to Kii; march red1 to Iga", {"Kii": "P", "red1": "DBGP"}),
    ("8c", "split P from red1 to Kawachi", "N29"),
    ("8d", "end; move P from Yamato to Kii; march red1 to Iga", "N18"),
    ("8e", "march red1 to Ise", "N19"),
    (
        "9a",
        "move P from Higo to Satsuma; join G from Higo to red1",
        {"Higo": "P", "Satsuma": "P", "red1": "DBG", "Bungo": "P"},
    ),
    ("9b", "move GPP from Higo to Satsuma", "R22"),
    ("9c", "move P from Higo to Hyuga", "R5"),
    ("9d", "join P from Bungo to red1", "N28"),
    (
        "10a",
        "levy B to red1; levy P to Kai; levy P to Sagami; levy P to Izu",
        {"red1": "DBB", "Kai": "PP", "Sagami": "PP", "Izu": "PP"},
    ),
    ("10b", "levy P to Kai; levy P to Kai", "N24"),
    ("10c", "levy G to red1; levy G to Musashi", "N25"),
    ("10d", "levy P to Suruga", "R5"),
    ("10e", "levy B to Kai; levy S to Sagami; levy P to Izu", "R16"),
    ("11a", FOUR_RONIN, {"red1": "DBGRR", "Echigo": "PPR", "Mutsu": "PPR"}),
    ("11b", "hire for red1; hire for red1; hire for red1", "N26"),
    ("11c", "hire for Dewa", "N26"),
    ("12b", "plan swords 1 build 2 levy 2", {}),
    ("12c", "plan build 1 levy 4", "R13"),
    ("12c", "plan levy 4", "R13"),
]


def play(war, texts):
    for text in texts:
        how, _, attack = text.partition(" ")
        if how in ("win", "miss"):
            war.fight(attack, attacker_hits=how == "win")
        else:
            war.do(text)
    return war


@pytest.mark.parametrize(("case", "actions", "expected"), ATTEMPTS)
def test_attempt(case, actions, expected):
    war, texts = STATES[int(case[:-1])](), actions.split("; ")
    if isinstance(expected, str):
        assert play(war, texts[:-1]).refusal(texts[-1]) == expected
    else:
        play(war, texts)
        assert {name: war.units(name) for name in expected} == expected


def test_5c_the_defeated_province_is_empty():
    assert case_5().do("stop").holder("Owari") is None


def test_7a_entering_takes_control_and_one_attack_without_dice():
    war = STATES[7]().do("march red1 to Bingo")
    assert (war.holder("Bingo"), war.army("red1").attacks, war.mover) == ("red", 1, "red")


def test_8b_gains_two_provinces():
    war = STATES[8]().do("split P from red1 to Kii", "march red1 to Iga")
    assert [each.name for each in war.provinces_of(0)] == ["Iga", "Kawachi", "Kii", "Yamato"]


def test_11d_the_ronin_must_fall():
    war = War("c", game="turn=blue", red="Mutsu (PPR)", blue="Hitachi (B) >Mutsu")
    war.do("attack Mutsu with Hitachi", "roll 1")
    assert war.refusal("lose P from Mutsu") == "N26"
    assert war.do("lose R from Mutsu").units("Mutsu") == "PP"


@pytest.mark.parametrize(("provinces", "koku"), [(2, 3), (8, 3), (11, 3), (12, 4), (34, 11)])
def test_12a_income(provinces, koku):
    held = ", ".join(f"{name} (P)" for name in NAMES[:provinces])
    war = War("d-forces", game="order=blue,green,orange,red", red=held).do("end")
    assert (war.round, war.clans[0].koku, terms.income(provinces)) == (3, koku, koku)


def test_12d_and_e_victory_comes_with_the_35th_province():
    held = ", ".join(f"{name} (P)" for name in NAMES[:33])
    war = War("c", red=f"{held}, Yamato (BP) >Yamashiro", blue="Yamashiro (P)")
    war.fight("attack Yamashiro with Yamato").do("end", "end")
    assert war.game.outcome() is None
    war.do("move P from Yamato to Yamashiro")
    outcome = war.game.outcome()
    assert (outcome.winners, outcome.points[0], war.game.to_act()) == ((0,), 35, None)
    assert war.refusal("end") == "N23"


def test_13_a_battle_die_by_die():
    war = War("c", red="Awaji (BGPP) >Harima", blue="Harima (SP) castle")
    war.do("attack Harima with Awaji", "roll 5", "roll 5", "lose P from Awaji")
    assert war.units("Awaji") == "BGP"
    war.do("roll 6", "roll 4")
    assert war.battle.bonus == "PP"
    war.do("roll 6", "roll 1", "roll 4 9 12", "lose P from Awaji", "call off")
    assert (war.units("Awaji"), war.units("Harima")) == ("BG", "SP")
    assert war.provinces["Harima"].bonus() == "P"
    assert war.do("end", "end", "end").provinces["Harima"].bonus() == "PPPP"
