"""Summing measurements up."""

import math
from collections.abc import Sequence


def percentile(values: Sequence[float], share: float) -> float:
    """The smallest value that so large a share of them does not exceed."""
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def spread(name: str, values: Sequence[float], unit: str = "ms") -> str:
    median, high = percentile(values, 0.5), percentile(values, 0.99)
    return (
        f"{name}: median {median:.0f}, 99th percentile {high:.0f}, worst {max(values):.0f} {unit}"
        f" ({len(values)} measured)"
    )
