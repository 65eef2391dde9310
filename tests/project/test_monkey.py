"""Random hands at the whole firmware, menus and all, through the simulated chips."""

from contextlib import closing, suppress

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from andon.rules.samsara import START, lanes
from andon_sim import ScenarioError, Simulation
from andon_sim.flash_files import mounted

HOLLOWS = st.sampled_from([lanes.name(hollow) for hollow in range(50)])
BUTTONS = st.sampled_from(["ok", "ok", "ok", "roll", "hint", "undo"])
SLOTS = st.sampled_from(["draw", "confront", "defend", "token"])
CARDS = st.sampled_from(["none", "uid:04e716d22f6680", "uid:0badcafe", "3-doll-wound", "kanbei"])
ANTICS = st.one_of(
    st.builds("press {}".format, BUTTONS),
    st.builds("press {}".format, BUTTONS),
    st.builds("knob {}".format, st.integers(-3, 3)),
    st.builds("lift {}".format, st.sampled_from(START.split()[0].split(","))),
    st.builds("place {}".format, HOLLOWS),
    st.builds("card {} {}".format, SLOTS, CARDS),
    st.sampled_from(["cut 1", "cut 2", "power off", "power on"]),
)
STARTS = [f"samsara {START}", "spirit normal kanbei kikuchiyo gorobei", "board", "board blank"]


@settings(max_examples=16, phases=[Phase.generate])
@given(st.sampled_from(STARTS), st.lists(ANTICS, min_size=60, max_size=90))
def test_the_firmware_never_crashes_or_hangs(start, antics):
    with closing(Simulation()) as board:
        board.do(start)
        for antic in antics:
            with suppress(ScenarioError):  # no hand could do that
                board.do(antic)
            board.do("wait 130")
            assert board.crash is None, board.crash
            if not board.circuit.powered and antic.startswith("press"):
                board.do("power on")
        for line in ("cut none", "power off", "power on", "wait 1500"):
            board.do(line)
        assert board.crash is None, board.crash
        assert board.show()["lit"] or any(board.pixels())
        board.do("power off")
        with mounted(board.circuit.flash) as volume:
            names = [name for _, _, names in volume.walk("/") for name in names]
        # The watchdog would have written the log, and a torn file would have been set aside.
        assert [name for name in names if name == "faults.txt" or ".bad" in name] == []
