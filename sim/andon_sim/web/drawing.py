"""What the page is told once: the board's layout, and all that can go wrong with it."""

from dataclasses import asdict
from typing import Any

from andon_hw import layout
from andon_sim.faults import FAULTS

# The part that the page frames unless asked for the whole board, from the far left corner.
_SAMSARA = {"width": layout.SAMSARA_WIDTH, "depth": 260}


def describe_board() -> dict[str, Any]:
    groups: dict[str, tuple[Any, ...]] = {
        "hollows": layout.HOLLOWS,
        "lights": layout.LIGHTS,
        "score": layout.SCORE,
        "turn": layout.TURN,
        "dice": layout.DICE,
        "pips": layout.PIPS,
        "slots": layout.SLOTS,
        "slotLights": layout.SLOT_LIGHTS,
        "village": layout.VILLAGE,
    }
    return {
        **{name: [asdict(part) for part in parts] for name, parts in groups.items()},
        "width": layout.WIDTH,
        "depth": layout.DEPTH,
        "samsara": _SAMSARA,
        "pitch": layout.PITCH,
        "hollowSize": layout.HOLLOW_SIZE,
        "marbleSize": layout.MARBLE_DIAMETER,
        "lanes": [_lane(arch) for arch in layout.ARCHES],
        "tracks": [[asdict(light) for light in track] for track in layout.TRACKS],
        "display": asdict(layout.DISPLAY),
        "fault": asdict(layout.FAULT_LIGHT),
        "knob": _control(layout.KNOB),
        "buttons": [_control(spot) for spot in layout.BUTTONS],
    }


def describe_faults() -> list[dict[str, Any]]:
    """Each with the lines that bring it about and mend it, for each of its targets."""
    return [
        {
            "part": fault.part,
            "name": fault.name,
            "summary": fault.summary,
            "targets": [
                {"name": target, "break": fault.lines(target), "mend": fault.mend_lines(target)}
                for target in fault.targets or ("",)
            ],
        }
        for fault in FAULTS
    ]


def _control(spot: layout.Spot) -> dict[str, Any]:
    return {**asdict(spot), "size": layout.CAP_SIZES[spot.name]}


def _lane(arch: tuple[str, str]) -> dict[str, Any]:
    name = arch[0][0]
    hollows = [asdict(hollow) for hollow in layout.HOLLOWS if name in hollow.name]
    return {"name": name, "arch": arch, "hollows": hollows}
