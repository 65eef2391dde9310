"""The sheets that the layers are cut from, and the heights that follow from them.

Heights are measured up from the top of the circuit boards.
"""

import math
from dataclasses import dataclass

from andon_hw import layout

HALL_ELEMENT = 0.65  # its height in a soldered sensor: an estimate
MARBLE_CENTRE = HALL_ELEMENT + layout.MAGNET_HEIGHT
TAPE = 0.06  # in each joint of the acrylic
CAVITY = 17.0  # under the spacer, for a circuit board and a Pico in sockets

Span = tuple[float, float]  # bottom and top

# For each size: its least, its most, and what sets them.
_LIMITS = {
    "face": (2.5, 3.5, "the buttons and the knob are made of it, and must reach through it"),
    "diffuser": (2.6, 3.3, "it hides the nuts and seats the marbles"),
    "spacer": (1.8, 2.3, "it must clear the lights, and let the screws reach their nuts"),
    "wall": (2.5, 9.0, "the walls are stacked from it, and have openings for the plugs"),
    "base": (2.5, 6.0, "its screws must reach into the walls"),
    "kerf": (0.0, 0.4, "a wider cut would burn away the webs between the lights"),
    "acrylic_kerf": (0.0, 0.4, "a wider cut would overlap the slits between the lights"),
}


@dataclass(frozen=True)
class Stock:
    """Measured thicknesses, and the widths that the laser burns away, in millimetres."""

    face: float = 3.0
    diffuser: float = 3.0
    spacer: float = 2.0
    wall: float = 6.0
    base: float = 3.0
    kerf: float = 0.15
    acrylic_kerf: float = 0.15

    def __post_init__(self) -> None:
        for name, (least, most, reason) in _LIMITS.items():
            if not least <= getattr(self, name) <= most:
                raise ValueError(
                    f"{name.replace('_', ' ')} must be {least} to {most} mm, "
                    f"not {getattr(self, name):g}: {reason}"
                )

    @property
    def spans(self) -> dict[str, Span]:
        """Each layer, from the top down."""
        rim = self.spacer + TAPE + self.diffuser
        walls = math.ceil(CAVITY / self.wall)
        return {
            "face": (rim + TAPE, rim + TAPE + self.face),
            "diffuser": (self.spacer + TAPE, rim),
            "spacer": (0, self.spacer),
            **{f"wall {n}": (-n * self.wall, (1 - n) * self.wall) for n in range(1, walls + 1)},
            "base": (-walls * self.wall - self.base, -walls * self.wall),
        }

    @property
    def height(self) -> float:
        return self.spans["face"][1] - self.spans["base"][0]

    @property
    def seat_drop(self) -> float:
        """From a marble's centre down to the rim that it rests on."""
        return MARBLE_CENTRE - self.spans["diffuser"][1]

    @property
    def seat_diameter(self) -> float:
        """Whatever the sheets measure, this holds a marble at the height that the study assumes."""
        return 2 * math.sqrt((layout.MARBLE_DIAMETER / 2) ** 2 - self.seat_drop**2)
