"""The board's layout, as the page wants it for drawing."""

from dataclasses import asdict
from typing import Any

from andon_hw import layout

# The part that the page frames unless asked for the whole board, from the far left corner.
_SAMSARA = {"width": 400, "depth": 262}
# Diameters in millimetres.
_KNOB = 28
_BUTTONS = {"roll": 28, "hint": 21, "undo": 21}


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
        "knob": {**asdict(layout.KNOB), "size": _KNOB},
        "buttons": [{**asdict(spot), "size": _BUTTONS[spot.name]} for spot in layout.BUTTONS],
    }


def _lane(arch: tuple[str, str]) -> dict[str, Any]:
    name = arch[0][0]
    hollows = [asdict(hollow) for hollow in layout.HOLLOWS if name in hollow.name]
    return {"name": name, "arch": arch, "hollows": hollows}
