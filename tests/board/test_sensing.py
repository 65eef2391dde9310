"""How soon the board answers, in virtual time, and what it ignores."""

import pytest

from andon_tools.bench.latency import Latencies, measure_game


def test_lifts_and_landings_are_answered_in_time_through_an_endgame(table):
    latencies = Latencies()
    measure_game(table.board, 3, latencies, "A7,A9,A14,A17,A20,A22,B7,B9,B14,B17,B20,B22 2-2 A")
    assert len(latencies.lit) > 15
    assert max(latencies.lit) <= 80
    assert max(latencies.accepted) <= 150


@pytest.mark.parametrize("hollow", ["A6", "A9", "B20", "TA"])
@pytest.mark.parametrize("in_hand", [False, True])
def test_a_20_ms_glitch_changes_no_light_and_no_record(table, hollow, in_hand):
    table.roll(3, 5)
    if in_hand:
        table.lift("B6")
    before = (set(table.lit), table.board.record(), table.board.log())
    since = table.board.clock.now
    for phase in range(25):
        table.do(f"glitch {hollow} 20", f"wait {70 + phase}")
    assert all(set(frame.lit()) == before[0] for frame in table.board.frames(since))
    assert (set(table.lit), table.board.record(), table.board.log()) == before


def test_a_longer_glitch_is_seen(table):
    table.roll(3, 5)
    table.do("glitch A6 120", "wait 90")
    assert "A9" in table.lit
