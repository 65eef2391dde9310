"""The firmware's network, compiled, with its gradient.

The weights are whole numbers and the forward pass gives the Pico's very integers. The rest uses
only +, -, *, / and square roots, in a fixed order, which every machine rounds alike.
"""

from typing import Any

import numpy as np

from andon.advice.spirit.features import SAMURAI, SIZE, VILLAGE
from andon.advice.spirit.network import ONE, SAMURAI_UNITS, VILLAGE_UNITS
from andon_tools.spirit.train import vectors
from andon_tools.spirit.train.model.features import Array
from andon_tools.spirit.train.model.state import allocating, compiled

VILLAGE_STARTS, SAMURAI_STARTS = (
    np.cumsum([0] + [field & SIZE for field in fields[:-1]]) for fields in (VILLAGE, SAMURAI)
)
_gather_samurai = vectors.gathering(SAMURAI_UNITS, SAMURAI_STARTS.tolist())
_gather_village = vectors.gathering(VILLAGE_UNITS, VILLAGE_STARTS.tolist())
_scatter_samurai = vectors.scattering(SAMURAI_UNITS, SAMURAI_STARTS.tolist())
_scatter_village = vectors.scattering(VILLAGE_UNITS, VILLAGE_STARTS.tolist())
_mix = vectors.mixing(VILLAGE_UNITS, SAMURAI_UNITS)
_unmix = vectors.mixing(SAMURAI_UNITS, VILLAGE_UNITS)
_spread = vectors.spreading(VILLAGE_UNITS, SAMURAI_UNITS)

_ZERO, _BYTE, _SHIFT = np.float32(0), np.float32(256), np.float32(1 / 32)
# The rows of the room that a pass works in. Those before them are for each samurai's units.
_POOLED, _HIDDEN, _BACK, _ROWS = 8, 9, 10, 11
_LEAST_VARIANCE = 0.08


@allocating
def workroom() -> Array:
    return np.zeros((_ROWS, SAMURAI_UNITS), np.float32)


@compiled
def log_odds(weights: Any, position: Array, room: Array) -> Any:
    """Single precision holds these integers exactly, and is the fastest."""
    samurai, village, mixing, output = weights
    pooled, hidden = room[_POOLED], room[_HIDDEN]
    for unit in range(SAMURAI_UNITS):
        pooled[unit] = hidden[unit] = 0
    for seat in range(1, position[0, 2] + 3):
        units = room[seat]
        for unit in range(SAMURAI_UNITS):
            units[unit] = 0
        _gather_samurai(units, samurai, position[seat])
        for unit in range(SAMURAI_UNITS):
            pooled[unit] += units[unit] if units[unit] > 0 else _ZERO
    _gather_village(hidden, village, position[0])
    for unit in range(VILLAGE_UNITS):
        hidden[unit] *= _BYTE
    _mix(hidden, mixing, pooled)
    total: Any = 0
    for unit in range(VILLAGE_UNITS):
        hidden[unit] = np.floor((hidden[unit] if hidden[unit] > 0 else _ZERO) * _SHIFT)
    for unit in range(VILLAGE_UNITS):
        total += np.int32(hidden[unit]) * np.int32(output[0, unit])
    return total / ONE


@compiled
def chance(odds: float) -> float:
    """The logistic function by multiplication alone: `exp` differs from machine to machine."""
    power = 1 - min(max(odds, -30), 30) / 4096
    for _ in range(12):
        power *= power
    return 1 / (1 + power)


@allocating
def add_gradients(
    weights: Any, gradients: Any, positions: Array, targets: Array, picked: Array
) -> None:
    unmixing, output, room = weights[2].T.copy(), weights[3], workroom()
    samurai_sum, village_sum, mixing_sum, output_sum = gradients
    pooled, hidden, back = room[_POOLED], room[_HIDDEN], room[_BACK]
    for index in picked:
        position = positions[index]
        guess = chance(log_odds(weights, position, room))
        # Nearly hopeless and nearly safe positions weigh more, or they would teach nothing.
        error = np.float32((guess - targets[index]) / (guess * (1 - guess) + _LEAST_VARIANCE))
        for unit in range(VILLAGE_UNITS):
            output_sum[0, unit] += error * hidden[unit]
            hidden[unit] = error * output[0, unit] if hidden[unit] > 0 else _ZERO
        _scatter_village(village_sum, hidden, position[0])
        _spread(mixing_sum, hidden, pooled)
        for unit in range(SAMURAI_UNITS):
            back[unit] = 0
        _unmix(back, unmixing, hidden)
        for seat in range(1, position[0, 2] + 3):
            units = room[seat]
            for unit in range(SAMURAI_UNITS):
                units[unit] = back[unit] * np.float32(units[unit] > 0)
            _scatter_samurai(samurai_sum, units, position[seat])
