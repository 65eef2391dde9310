"""Cards on the four readers."""

import statistics

import pytest

from andon_sim.circuit import SLOTS

STICKER = "04e716d22f6680"


@pytest.mark.parametrize("uid", ["deadbeef", STICKER, "04112233445566778899"])
@pytest.mark.parametrize("slot", SLOTS)
def test_a_card_comes_and_goes_once(slots, slot, uid):
    slots.do(f"card {slot} uid:{uid}", "wait 500", f"card {slot} none", "wait 500")
    assert slots.events == [f"{slot} {uid}", f"{slot} none"]


def test_a_touch_of_250_ms_is_answered_soon_whenever_it_comes(slots):
    delays = []
    for phase in range(48):
        slot, began = SLOTS[phase % 4], slots.board.clock.now
        slots.do(f"card {slot} uid:{STICKER}", "wait 250")
        lit = [frame for frame in slots.board.frames(began) if f"slot.{slot}" in frame.lit()]
        delays.append((lit[0].time_us - began) / 1000)
        slots.do(f"card {slot} none", f"wait {250 + phase}")
    assert statistics.median(delays) <= 150
    assert max(delays) <= 250


def test_a_card_that_is_moved_leaves_one_slot_before_it_comes_to_the_next(slots):
    slots.do(f"card draw uid:{STICKER}", "wait 300", f"card confront uid:{STICKER}", "wait 200")
    assert slots.events == [f"draw {STICKER}", "draw none", f"confront {STICKER}"]


def test_a_card_that_takes_anothers_place_is_told_apart(slots):
    slots.do(f"card draw uid:{STICKER}", "wait 300", "card draw uid:deadbeef", "wait 200")
    assert slots.events == [f"draw {STICKER}", "draw none", "draw deadbeef"]


def test_one_field_is_on_at_a_time(slots):
    slots.do(*(f"card {slot} uid:0102030{index}" for index, slot in enumerate(SLOTS)))
    live = set()
    for _ in range(300):
        slots.do("wait 1")
        live.add(tuple(name for name, chip in slots.board.circuit.readers.items() if chip.field_on))
    assert live - {()} == {(slot,) for slot in SLOTS}
    assert len(slots.events) == 4
