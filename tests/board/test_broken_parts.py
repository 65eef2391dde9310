"""A dead part is named, and play goes on with what is left."""

import pytest

from andon.rules.samsara import START


def test_a_browned_out_sensor_is_not_taken_for_a_lift(table):
    table.roll(3, 5)
    since = table.board.clock.now
    table.do("break sensor A6 brownout", "wait 500")
    assert not any("A9" in frame.lit() for frame in table.board.frames(since))
    table.lift("A6")
    assert "A9" in table.lit


def test_a_frozen_sensor_is_cured_by_cutting_its_supply(table):
    table.roll(3, 5)
    table.do("break sensor A6 frozen", "wait 600")
    assert table.display[-1] == "Sensor A6 is dead"
    table.do("wait 2500")
    table.lift("A6")
    assert "A9" in table.lit and "dead" not in table.words


@pytest.mark.parametrize("dead", ["A6", "A9", "B11", "A20"])
def test_a_turn_is_played_past_a_dead_sensor(table, dead):
    table.do(f"break sensor {dead}", "wait 500")
    assert (table.display[-1], table.position, table.fix) == (f"Sensor {dead} is dead", START, None)
    table.roll(3, 5)
    table.move("A6", "A9")
    table.move("B6", "B11")
    table.roll(1, 2)
    assert table.position == "A1,A2,A3,A4,A5,A9,B1,B2,B3,B4,B5,B11 0-0 B"
    assert table.dice == [1, 2]


def test_a_dead_switch_is_named_and_the_game_waits_for_it(table):
    table.roll(3, 5)
    table.do("break switch 2", "wait 800")
    assert "24 sensors are dead" in table.words
    table.roll(1, 1)
    table.do("mend switch 2", "wait 800")
    table.move("B6", "B9")
    assert table.dice == [5] and "dead" not in table.words


def test_a_dead_display_shows_in_a_light_and_comes_back(table):
    table.do("break display", "wait 1200")
    assert "fault" in table.lit
    table.roll(3, 5)
    table.move("A6", "A9")
    table.do("mend display", "wait 1500")
    assert ("fault" in table.lit, table.display[0]) == (False, "A plays 5")
