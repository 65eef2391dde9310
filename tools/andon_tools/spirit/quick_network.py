"""The firmware's network for CPython, which would crawl through its loops: the same integers.

A row of weights is one long integer with a lane for each unit, so that one addition does them all.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import getitem, mul
from struct import Struct

from andon.advice.spirit import weights
from andon.advice.spirit.network import FIELDS, PIECE, SAMURAI_UNITS, VILLAGE_UNITS

_LANE = 32


def _packed(lanes: Iterable[int]) -> int:
    return sum(lane << _LANE * place for place, lane in enumerate(lanes))


def _table(pieces: Sequence[bytes], starts: bytes) -> list[list[int]]:
    """By feature and value."""
    rows = [
        _packed(byte - 128 for piece in pieces for byte in piece[at : at + PIECE])
        for at in range(0, len(pieces[0]), PIECE)
    ]
    return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]


_SAMURAI = _table(weights.SAMURAI, weights.SAMURAI_STARTS)
_VILLAGE = _table(weights.VILLAGE, weights.VILLAGE_STARTS)
_MIXING = [
    _packed(byte - 128 for byte in weights.MIXING[source::SAMURAI_UNITS])
    for source in range(SAMURAI_UNITS)
]
_OUTPUT = [byte - 128 for byte in weights.OUTPUT]
_SIGNS = _packed([1 << _LANE - 1] * SAMURAI_UNITS)
_LANES = Struct(f"<{SAMURAI_UNITS}I")


def _above_zero(lanes: int) -> int:
    lanes += _SIGNS
    kept = lanes & _SIGNS
    return lanes & kept - (kept >> _LANE - 1)


def _unpacked(lanes: int) -> tuple[int, ...]:
    return _LANES.unpack(lanes.to_bytes(_LANES.size, "little"))


def log_odds(position: bytes) -> int:
    pooled = 0
    for at in range(FIELDS, len(position), FIELDS):
        pooled += _above_zero(sum(map(getitem, _SAMURAI, position[at : at + FIELDS])))
    mixed = sum(map(mul, _unpacked(pooled), _MIXING), 256 * sum(map(getitem, _VILLAGE, position)))
    hidden = _unpacked(_above_zero(mixed))[:VILLAGE_UNITS]
    return sum([(unit >> 5) * weight for unit, weight in zip(hidden, _OUTPUT, strict=True)])
