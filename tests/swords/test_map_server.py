"""What the page is sent: verdicts, secrets, dice, undo and saves."""

import json
import random
import shutil
from pathlib import Path

import pytest

from andon.rules.record import read_record
from andon_sim.swords_map.desk import Desk
from andon_sim.swords_map.message import Message
from support.swords import record_from


class Players:
    def __init__(self, server, **game):
        self.server = server
        self.path = f"games/{server.post('games', **game)['number']}"
        self.look()

    def look(self, **fields):
        self.view = self.server.post(self.path, **fields)
        return self.view

    def do(self, *orders):
        for order in orders:
            assert "error" not in self.look(do=order, at=self.view["at"]), self.view
        return self.view

    def refusal(self, order):
        return self.server.post(self.path, do=order, at=self.view["at"])["error"]

    def units(self, name):
        return next(piece["units"] for piece in self.view["pieces"] if piece["name"] == name)


def ask(server, stage, provinces, tried=(), **focus):
    view = server.post(
        "ask", setup={"stage": stage, "provinces": provinces}, tried=tried, focus=focus
    )
    return view.get("error") or [(card["allowed"], card["rule"]) for card in view["cards"]]


def test_may_i_answers_yes_and_no_with_the_rule(map_server):
    land = {
        "Mino": {"owner": "red", "army": "DBGP", "level": 2},
        "Omi": {"owner": "red", "force": "PP"},
        "Owari": {"owner": "blue", "force": "P"},
        "Ise": {"owner": "blue", "force": "P"},
    }
    won = ["attack Owari with red1", "suppose a win"]
    failed = ["attack Owari with red1", "suppose a failure"]
    questions = [
        ("a", (), "red1", "Omi", [(True, "N3, N4"), (False, "N5")]),
        ("a", (), "red1", "Owari", [(False, "N3"), (False, "N1")]),
        ("a", (), "Omi", "Mino", [(False, "N2"), (False, "N2")]),
        ("a", ["march red1 to Omi leave P"], "red1", "", [(True, "N6"), (False, "N5")]),
        ("b", (), "red1", "Hida", [(True, "N8"), (False, "N7")]),
        ("c", (), "red1", "Hida", [(True, "N11, N29"), (False, "N29"), (False, "N9")]),
        ("c", (), "red1", "Owari", [(True, "R23"), (False, "N11")]),
        ("c", won, "red1", "Ise", [(False, "N15"), (False, "N15")]),
        ("c", won, "red1", "Owari", [(True, "N14, N29"), (False, "N29"), (False, "N15")]),
        ("c", failed, "red1", "Ise", [(True, "N16"), (False, "N16")]),
        ("b", ["end"], "red1", "Ise", [(False, "R23"), (False, "N11")]),
        ("d", (), "red1", "Hida", [(True, "N19, N29"), (True, "N20")]),
        ("d-forces", (), "Omi", "Mino", [(True, "N21"), (True, "N22")]),
        ("levy", ["levy P to red1"], "", "Mino", [(False, "N25")] * 8),
        ("levy", (), "", "Omi", [(True, "N31")] * 4),
        ("ronin", ["hire for Omi"], "", "Omi", [(False, "N26")]),
        ("build", (), "", "Omi", [(True, "R15")]),
    ]
    for stage, tried, piece, target, expected in questions:
        assert ask(map_server, stage, land, tried, piece=piece, target=target) == expected
    no_garrison = {"piece": "red1", "target": "Omi", "picks": {"March to Omi": ""}}
    assert ask(map_server, "a", land, **no_garrison)[0] == (False, "R22")
    assert "(R5)" in ask(map_server, "a", {"Kai": {"owner": "red", "force": "PPPPPP"}})
    assert "(R1)" in ask(map_server, "a", {n: {"owner": "red", "army": "D"} for n in land})


def test_a_plan_is_sent_only_to_its_maker_until_all_are_revealed(map_server):
    start = record_from("plan", 3, more="red koku=7; blue koku=7; green koku=7")
    players = Players(map_server, record=start)
    reds_moment = players.view["moment"]
    assert (players.view["veiled"], "planning" in players.view) == (True, False)
    assert players.look(peek=reds_moment)["planning"]["koku"] == 7
    players.do("plan ninja 7")
    for peek in ("", reds_moment, players.view["moment"]):
        assert "ninja 7" not in json.dumps(players.look(peek=peek))
    assert "ninja 7" not in map_server.fetch(f"{players.path}/record")[1]
    assert "ninja 7" in json.dumps(players.do("plan levy 7", "plan levy 7"))


def test_where_ronin_are_hidden_makes_no_difference_to_what_is_sent(map_server):
    start = record_from(
        "ronin", more="red plan=0,0,0,1,0", red="Mino (PPP), Omi (PPP)", blue="Ise (PP)"
    )
    sent = []
    for place in ("Mino", "Omi"):
        players = Players(map_server, record=start)
        views = [players.do(f"hire for {place}"), players.do("end"), players.do("end")]
        assert players.look(peek=players.view["moment"]) and players.units(place) == "PPPR"
        views.append(players.look(focus={"piece": "Mino"}))
        views += [players.do("end", "end", "end", "end"), players.look(focus={"piece": "Ise"})]
        views.append(players.look(peek=players.view["moment"]))
        sent.append((views, map_server.fetch(f"{players.path}/record")))
    assert sent[0] == sent[1]
    assert (players.view["actor"], players.view["clans"][0]["hidden"]) == ("blue", 1)


def test_a_person_among_computers_needs_no_veil_and_sees_none_of_their_secrets(map_server):
    start = record_from("plan", red="Mino (PPR) hidden", blue="Ise (PPR) hidden", more="red koku=3")
    players = Players(map_server, record=start, computers=["blue", "green", "orange"])
    assert (players.view["veiled"], players.units("Mino"), players.units("Ise")) == (
        False,
        "PPR",
        "PP",
    )
    players.do("plan levy 3")
    assert "computer's turn" in players.refusal("plan")


def test_neither_undo_nor_a_restart_gets_a_new_roll(map_server):
    start = record_from("c", red="Mino L1[DBBGGPPP] >Owari", blue="Owari L1[DSSPPPPP]")
    players = Players(map_server, record=start)
    players.do("attack Owari with red1")
    assert "Andon rolls" in players.refusal("hits 2")
    first = players.do("fight it out")
    assert first["battle"]["result"]
    seed = json.loads((map_server.folder / "swords" / "game-1.json").read_text())["seed"]
    assert seed not in json.dumps(first) + map_server.fetch(f"{players.path}/record")[1]
    map_server.restart()
    assert players.look() == first
    assert players.do("undo", "undo")["may_undo"] is False
    assert players.do("attack Owari with red1", "fight it out") == first


def test_a_stale_page_cannot_act(map_server):
    players = Players(map_server, record=record_from("a"))
    assert "moved on" in map_server.post(players.path, do="end", at=99)["error"]


def test_the_computer_waits_for_a_persons_ninja(map_server):
    start = record_from("b", game="ninja=blue", red="Mino L1[DBSGG]", blue="Owari (P), Kai L1[D]")
    players = Players(map_server, record=start, computers=["red"], real_dice=True)
    assert (players.do("step")["hold"], players.view["stage"]) == (True, "c")
    players.do(players.view["strikes"][0]["action"], "hits 1")
    assert players.units("red1") == "BSGG"


@pytest.mark.parametrize("real_dice", [False, True])
def test_whatever_the_page_offers_can_be_played_to_the_games_end(tmp_path, real_dice):
    """One person clicks at random, in a small corner of the map, against two computers."""
    rng, desk = random.Random(real_dice), Desk(tmp_path)
    start = record_from(
        "plan", 3, partial=False, more="red koku=5; blue koku=5; green koku=5",
        red="Mino L2[DBSGPP], Omi (PPP), Iga (PP)",
        blue="Owari L2[DBBSSGGGPPPP], Ise (PP)", green="Hida L1[DBSGG], Kai (P)",
    )  # fmt: skip
    desk.begin(Message({"record": start, "computers": ["blue", "green"], "real_dice": real_dice}))
    saved = json.loads((tmp_path / "game-1.json").read_text())
    (tmp_path / "game-1.json").write_text(json.dumps(saved | {"seed": "fixed"}))
    desk = Desk(tmp_path)
    view, focus = desk.play(Message({"number": 1})), {}
    while not view["over"]:
        offers = [each["action"] for each in view["buttons"] + view["strikes"]]
        offers += [each["action"] for each in view["cards"] if each["allowed"]]
        offers += [each["action"] for each in view["lit"].values() if each["action"]]
        if view["automatic"]:
            offers = ["step"]
        elif view["dice"]:
            offers = [f"hits {rng.randint(0, view['dice']['count'])}" if real_dice else "roll"]
        elif "planning" in view:
            offers.append(f"plan levy {view['planning']['koku'] - 2} ronin 1 ninja 1")
        focus = {
            "piece": rng.choice(view["able"] or [""]),
            "target": rng.choice([*view["lit"], ""]),
        }
        view = desk.play(
            Message({"number": 1, "do": rng.choice(offers), "at": view["at"], "focus": focus})
        )
    assert read_record(desk.record(Message({"number": 1}))[1].splitlines()).game.outcome()
    assert "win" in desk.list_games()[0]["summary"]


def test_a_stored_game_still_opens(map_server):
    (map_server.folder / "swords").mkdir()
    shutil.copy(Path(__file__).with_name("samples") / "game-1.json", map_server.folder / "swords")
    view = map_server.post("games/1")
    assert [clan["computer"] for clan in view["clans"]] == [False, True, True]
    assert (view["round"], view["stage"], view["may_undo"]) == (1, "plan", True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "is damaged"),
        ('{"version": 2}', "newer Andon"),
        ('{"version": 1, "record": ["andon record 1", "game swords", "end"]}', "line 3"),
        ('{"version": 1, "record": 5}', "is damaged"),
    ],
)
def test_an_unreadable_save_is_named_and_left_alone(map_server, text, cause):
    path = map_server.folder / "swords" / "game-1.json"
    path.parent.mkdir()
    path.write_text(text)
    error = map_server.post("games/1")["error"]
    assert str(path) in error and cause in error
    assert map_server.post("games", players=3) == {"number": 2}
    assert len(json.loads(map_server.fetch("games")[1])) == 2
    assert path.read_text() == text


def test_play_goes_on_when_it_cannot_be_saved(map_server):
    (map_server.folder / "swords").write_text("in the way")
    players = Players(map_server, record=record_from("a"))
    assert "Not saved" in players.do("end")["unsaved"]
    (map_server.folder / "swords").unlink()
    assert players.do("undo")["unsaved"] is None


def test_an_owners_map_is_used_or_its_fault_is_shown(map_server):
    path = map_server.folder / "swords" / "map.csv"
    path.parent.mkdir()
    path.write_text(map_server.fetch("map.csv")[1] + "Aki,Iyo,sea\n")
    aki = {"Aki": {"owner": "red", "force": "PP"}}
    assert ask(map_server, "b", aki, piece="Aki", target="Iyo")[0] == (True, "N8")
    players = Players(map_server)
    path.write_text(path.read_text() + "Aki,Edo,land\n")
    assert "map.csv, line 148: there is no province 'edo'" in map_server.post("games")["error"]
    assert len(players.look()["lines"]) == 21


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("ask", "[", 400),
        ("ask", "[]", 400),
        ("ask", '{"tried": [1]}', 400),
        ("ask", '{"setup": {"stage": "z"}}', 422),
        ("ask", '{"setup": {"provinces": {"Edo": {}}}}', 422),
        ("ask", '{"setup": {"provinces": {"Kai": {"army": "D"}}}}', 422),
        ("ask", '{"tried": ["dance"]}', 422),
        ("games", '{"players": 6}', 422),
        ("games", '{"record": "andon record 1\\ngame samsara"}', 422),
        ("games", json.dumps({"record": "#" * 1_010_000}), 413),
        ("games/7", "{}", 404),
    ],
    ids=range(11),
)
def test_a_bad_request_gets_a_reason(map_server, path, body, status):
    answer = map_server.fetch(path, body)
    assert (answer[0], list(json.loads(answer[1]))) == (status, ["error"])
