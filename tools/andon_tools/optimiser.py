"""Adam's steps, taken along the principal axes of a matrix's gradients.

That is SOAP (Vyas and others, 2024). A game's features overlap so much that plain Adam crawls.
Nothing here depends on the order in which a library adds, so every machine takes the same steps.
"""

# mypy: allow-untyped-decorators

from typing import Any

import numba
import numpy as np

Array = Any

_DECAY = 0.04  # of the parameters, for each unit of rate
_EXACT_BITS = 22  # twice that, and 9 for a sum of 512 products, fit a double
_SETTLED = 400  # steps, after which the axes turn slowly


class Optimiser:
    def __init__(self, parameters: Array) -> None:
        self.parameters = parameters
        self._mean, self._square = np.zeros_like(parameters), np.zeros_like(parameters)
        self._covariances = [np.zeros((size, size)) for size in parameters.shape]
        self._axes = [np.eye(size) for size in parameters.shape]  # one in each row
        self._steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        self._steps += 1
        early = self._steps < _SETTLED
        if early or self._steps % 2:
            for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
                covariance += 0.02 * (_product(side, side.T) - covariance)
        if not self._steps % (10 if early else 64):
            self._turn_axes()
        turned = self._along_axes(gradient)
        self._mean += 0.1 * (turned - self._mean)
        self._square += max(0.01, 1 / self._steps) * (turned * turned - self._square)
        self.parameters *= 1 - _DECAY * rate
        self.parameters -= rate * self._back(self._mean / (np.sqrt(self._square) + 1e-6))

    def _along_axes(self, matrix: Array) -> Array:
        return _product(_product(self._axes[0], matrix), self._axes[1].T)

    def _back(self, matrix: Array) -> Array:
        return _product(_product(self._axes[0].T, matrix), self._axes[1])

    def _turn_axes(self) -> None:
        """One round of power iteration, the strongest axis first."""
        mean = self._back(self._mean)
        for side, covariance in enumerate(self._covariances):
            axes = self._axes[side]
            turned = _product(axes, covariance) + (1e-6 * covariance.max() + 1e-30) * axes
            order = np.argsort(-_product(turned, axes.T).diagonal(), kind="stable")
            self._square = self._square.take(order, side)
            self._axes[side] = _orthonormal(turned[order])
        self._mean = self._along_axes(mean)


def _product(left: Array, right: Array) -> Array:
    """Of whole numbers, so that it is exact however the library splits the work."""
    shifts = [_EXACT_BITS - int(np.frexp(max(m.max(), -m.min()))[1]) for m in (left, right)]
    whole = np.rint(left * 2.0 ** shifts[0]) @ np.rint(right * 2.0 ** shifts[1])
    return whole * 2.0 ** -sum(shifts)


@numba.njit
def _orthonormal(rows: Array) -> Array:
    """Gram and Schmidt's method, in place."""
    size = len(rows)
    for one in range(size):
        for other in range(one):
            shared = _dot(rows[one], rows[other])
            for at in range(size):
                rows[one, at] -= shared * rows[other, at]
        rows[one] /= np.sqrt(_dot(rows[one], rows[one]))
    return rows


@numba.njit
def _dot(one: Array, other: Array) -> float:
    total = 0.0
    for at in range(len(one)):
        total += one[at] * other[at]
    return total
