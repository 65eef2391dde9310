"""Can a sensor tell a marble from its neighbours, and do the marbles stay put? By magpylib.

Nothing is drawn at random. Fields add, so along any one direction each neighbour can be turned to
do its worst by itself, and the worst of all directions bounds every way that the marbles can lie.
Lengths are in millimetres and fields in mT, except where magpylib is called.
"""

import math
from dataclasses import dataclass
from functools import cache

import magpylib
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from andon_cad import marble
from andon_cad.electronics.design import FIVE, Board
from andon_cad.wood.stock import HALL_ELEMENT, Stock
from andon_hw import layout

Array = NDArray[np.float64]

MARBLES = 12
REMANENCE = 1.30  # tesla: grade N42
FILLS_ABOVE, EMPTIES_BELOW = 3.0, 2.7  # the firmware's thresholds
SENSOR_RANGE = 40.0
FRICTION = 0.5  # of resin on acrylic: an estimate, on the high side

_GRAVITY = 9.81


@dataclass(frozen=True)
class Geometry:
    height: float = layout.MAGNET_HEIGHT
    scale: float = 1.0  # of the distances between hollows
    magnet_size: float = marble.MAGNET_SIZE


# Shown for comparison: larger marbles at a closer pitch, on a floor over the sensors.
CROWDED = Geometry(height=10.0, scale=25 / layout.PITCH, magnet_size=4.3)
BUILT = Geometry()


@dataclass(frozen=True)
class Tolerances:
    """How far each thing may be from its nominal value, either way."""

    remanence: float = 0.0  # a share
    magnet_size: float = 0.0
    height: float = 0.0
    sensor_place: float = 0.0
    magnet_place: float = 0.0
    gain: float = 0.0  # a share
    stray: float = 0.0  # mT that the stored baseline does not take off


@dataclass(frozen=True)
class Gap:
    weakest_filled: float
    strongest_empty: float
    strongest_filled: float


WARMING = 15.0  # °C since the calibration
DRIFT = 0.010 * WARMING * math.sqrt(3)
EARTH = 2 * 0.04  # its level part, with the board turned half round
NOISE = 4 * 0.022
LIGHTS = 0.05


def limits() -> Tolerances:
    return Tolerances(
        remanence=0.02 / REMANENCE + 0.0012 * WARMING,
        magnet_size=0.1,
        height=0.3 + 0.1 + 0.2 + 0.2,  # seat, bow of the board, magnet in marble, element in chip
        sensor_place=0.75,
        magnet_place=0.3,
        gain=0.20,
        stray=DRIFT + EARTH + NOISE + LIGHTS,
    )


def _directions(count: int) -> Array:
    """Spread evenly over the sphere, with the six along the axes among them."""
    z = 1 - (2 * np.arange(count) + 1) / count
    angle, radius = np.arange(count) * math.pi * (3 - math.sqrt(5)), np.sqrt(1 - z * z)
    spiral = np.stack((radius * np.cos(angle), radius * np.sin(angle), z), 1)
    return np.concatenate((spiral, np.eye(3), -np.eye(3)))


_NORTHS = _directions(400)


def field(
    norths: Array, offset: Array, size: float = marble.MAGNET_SIZE, remanence: float = REMANENCE
) -> Array:
    """At `offset` from a magnet's centre, for each way that its north pole may point."""
    tilt, turn = np.arccos(norths[:, 2]), np.arctan2(norths[:, 1], norths[:, 0])
    turns = Rotation.from_euler("yz", np.stack((tilt, turn), 1))
    magnet = magpylib.magnet.Cylinder(polarization=(0, 0, remanence), dimension=(size / 1e3,) * 2)
    seen = np.reshape(magnet.getB(turns.inv().apply(offset) / 1e3), (-1, 3))
    return np.asarray(turns.apply(seen)) * 1e3


@cache
def _neighbourhoods(scale: float) -> set[tuple[tuple[float, float], ...]]:
    """For each hollow, where the others lie that are near enough to be among the worst eleven."""

    def nearest(hollow: layout.Hollow) -> tuple[tuple[float, float], ...]:
        others = [
            (other.x - hollow.x, other.y - hollow.y) for other in layout.HOLLOWS if other != hollow
        ]
        return tuple(sorted((x * scale, y * scale) for x, y in others if math.hypot(x, y) < 150))

    return set(map(nearest, layout.HOLLOWS))


def _worst(effects: list[Array], count: int) -> Array:
    """The sum of the `count` largest, case by case."""
    return np.asarray(np.sort(effects, axis=0)[-count:].sum(axis=0))


@cache
def gap(tolerances: Tolerances, geometry: Geometry = BUILT) -> Gap:
    """The extremes that a sensor reports, less its baseline, in any hollow."""
    # The board is the same turned half round, so these four stand for eight.
    angles = (0, 45, 90, 135) if tolerances.sensor_place else (0,)
    fields = [_fields(tolerances, geometry, math.radians(angle)) for angle in angles]
    gain, stray = tolerances.gain, tolerances.stray
    return Gap(
        min(each.weakest_filled for each in fields) * (1 - gain) - stray,
        max(each.strongest_empty for each in fields) * (1 + gain) + stray,
        max(each.strongest_filled for each in fields) * (1 + gain) + stray,
    )


def _fields(t: Tolerances, geometry: Geometry, angle: float) -> Gap:
    """The true fields, at sensors that lie off centre in this direction."""
    x, y = t.sensor_place * math.cos(angle), t.sensor_place * math.sin(angle)
    high, low = geometry.height + t.height, geometry.height - t.height
    weak = (geometry.magnet_size - t.magnet_size, REMANENCE * (1 - t.remanence))
    strong = (geometry.magnet_size + t.magnet_size, REMANENCE * (1 + t.remanence))
    own = field(_NORTHS, np.array((x, y, -high)), *weak)
    strengths = np.linalg.norm(own, axis=1)
    # Any direction at all, and then straight against each field that the marble may make.
    directions = np.concatenate((_NORTHS, -own / strengths[:, None])).T

    @cache
    def most(across: float, down: float) -> Array:
        closer = 1 - t.magnet_place / math.hypot(across, down)
        offset = np.array((x - across * closer, y - down * closer, -low))
        return np.asarray((field(_NORTHS, offset, *strong) @ directions).max(axis=0))

    weakest, empty = math.inf, 0.0
    for others in _neighbourhoods(geometry.scale):
        effects = [most(*other) for other in others]
        empty = max(empty, float(_worst(effects, MARBLES).max()))
        against = _worst(effects, MARBLES - 1)[len(_NORTHS) :]
        weakest = min(weakest, float((strengths - against).min()))
    closest = np.linalg.norm(field(_NORTHS, np.array((0, 0, -low)), *strong), axis=1).max()
    return Gap(weakest, empty, float(closest) + empty)


def field_of_lights(board: Board, amperes: float) -> float:
    """The most at any sensor, with all that current in one 5 V rail and none returning near it."""
    sensors = [(hollow.x, hollow.y, HALL_ELEMENT) for hollow in layout.HOLLOWS]
    wires = [
        magpylib.current.Polyline(
            current=amperes, vertices=[(x / 1e3, y / 1e3, 0) for x, y in rail.points]
        )
        for rail in board.rails
        if rail.net == FIVE
    ]
    return float(np.linalg.norm(magpylib.getB(wires, np.array(sensors) / 1e3), axis=-1).max() * 1e3)


def moment(size: float = marble.MAGNET_SIZE, remanence: float = REMANENCE) -> float:
    """In A·m²."""
    return remanence / (4e-7 * math.pi) * math.pi / 4 * (size / 1e3) ** 3


@dataclass(frozen=True)
class Hold:
    """Moments about the rim of a seat in µN·m, with the strongest magnets."""

    weight: float
    pull: float  # of the neighbours' forces
    pull_and_twist: float  # and of their torques too, as far as friction turns them into climbing
    snatch: float  # the gap, in mm, across which a marble in the hand lifts another


@cache
def hold(stock: Stock, friction: float = FRICTION) -> Hold:
    """A twist helps a marble up by no more than itself, and by no more than the rim can grip.

    So any blend of those two bounds it, and the least of several blends is taken.
    """
    blends = np.linspace(0, 1, 6)
    t = limits()
    size = marble.MAGNET_SIZE + t.magnet_size
    strength = moment(size, REMANENCE * (1 + t.remanence))
    weight = marble.grams(size) / 1e3 * _GRAVITY
    seat, drop = stock.seat_diameter / 2e3, stock.seat_drop / 1e3
    angles = np.linspace(0, math.tau, 24, endpoint=False)
    outward = np.stack((np.cos(angles), np.sin(angles), 0 * angles), 1)
    axles = np.cross((0, 0, 1), outward)  # of tipping outward
    arms = np.array((0, 0, drop)) - seat * outward  # from the rim to the centre

    def dipoles(position: tuple[float, float, float]) -> list[object]:
        return [
            magpylib.misc.Dipole(moment=strength * axis, position=position) for axis in np.eye(3)
        ]

    @cache
    def most(across: float, down: float) -> Array:
        """For each way of tipping and each north of this marble, the neighbour's worst."""
        closer = (1 - 2 * t.magnet_place / math.hypot(across, down)) / 1e3
        forces, torques = magpylib.getFT(
            dipoles((across * closer, down * closer, 0)), dipoles((0, 0, 0))
        )
        pull = np.einsum("stk,ak->ast", forces, np.cross(axles, arms))
        twist = np.einsum("stk,ak->ast", torques, axles)
        grip = friction * np.einsum("stk,ak->ast", forces, -arms)
        cases = [pull, *(pull + blend * twist + (1 - blend) * grip for blend in blends)]
        return np.asarray(np.linalg.norm(np.einsum("cast,nt->cans", cases, _NORTHS), axis=-1))

    worst = np.max(
        [
            _worst([most(*other) for other in others], MARBLES - 1).max(axis=(1, 2))
            for others in _neighbourhoods(1)
        ],
        axis=0,
    )
    snatch = (6e-7 * strength**2 / weight) ** 0.25 * 1e3 - layout.MARBLE_DIAMETER
    twisted = worst[1:] + (1 - blends) * friction * weight * drop
    return Hold(weight * seat * 1e6, float(worst[0] * 1e6), float(twisted.min() * 1e6), snatch)
