"""Switching off by the plug, on the simulated board's real littlefs."""

import pytest

from andon.rules.samsara import START


def test_the_board_comes_back_in_mid_turn(table):
    table.roll(3, 5)
    table.move("A6", "A9", rest_ms=650)
    before = (table.position, table.dice, table.lit, table.display)
    table.do("power off")
    assert (table.game, table.lit, table.display) == (None, {}, [])
    table.do("power on", "wait 1000")
    assert (table.position, table.dice, table.lit, table.display) == before


def test_marbles_disturbed_while_it_was_off_are_asked_back(table):
    table.roll(3, 5)
    table.do("power off", "lift A1", "place B20", "power on", "wait 1000")
    assert (table.position, table.fix) == (START, {"lift": ["B20"], "fill": ["A1"]})


@pytest.mark.parametrize("ms", range(0, 40, 4))
def test_a_roll_that_was_shown_stays(table, ms):
    table.do("roll 3 5", "wait 300", "lift A6", "place A14", "wait 300", "hold roll", f"wait {ms}")
    shown = table.dice
    table.do("power off", "release roll", "power on", "wait 1000")
    assert table.dice == shown or not shown


@pytest.mark.parametrize("operation", [1, 2, 3, 4])
def test_a_cut_during_a_save_loses_at_most_that_action(table, operation):
    table.do(f"cut {operation}")
    seen = []
    for lines in (["roll 3 5"], ["lift A6", "place A9"], ["lift B6", "place B11"], ["roll 1 2"]):
        seen.append((table.position, table.dice))
        table.do(*lines, "wait 500")
        if not table.powered:
            break
    assert not table.powered
    table.do("power on", "wait 1000")
    assert table.fix is None
    assert len(table.actions) in (len(seen) - 1, len(seen))
