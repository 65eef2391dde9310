"""Numba, and the firmware's functions as it compiles them."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray

from andon.advice.samsara import bits

Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Without numba's `fastmath`, so that every processor gives the same result."""
    return cast(_Function, numba.njit(function, error_model="numpy"))


find_steps = compiled(bits.find_steps)
final_worth = compiled(bits.final_worth)
scoring_rolls = compiled(bits.scoring_rolls)
