"""Temporal-difference learning: play some games, and move each guess toward what came after it."""

from collections.abc import Sequence

import numpy as np

from andon.advice.spirit.features import BITS, SAMURAI, SCALE, SIZE, VILLAGE
from andon.advice.spirit.network import SAMURAI_UNITS, VILLAGE_UNITS
from andon_tools.spirit.train import games, network
from andon_tools.spirit.train.model.features import FIELDS, Array

_LESSON = 16_384  # positions
_MEMORY = 6  # lessons
_BATCH = 2048
_RATE, _DECAY = 0.002, 0.02

# Training has three stages. These are the lessons at which the later two begin.
_STEADY, _POLISHING = 750, 2000
_AVERAGING = (1, 1 / 32, 1 / 128)  # the share of each lesson in the weights that play
_USUAL = (0.0, 0.0, 0.4)


class _Layer:
    """Weights of a byte each, rounded from `basis` times the parameters that Adam moves."""

    def __init__(self, basis: Array, units: int, one: int, rng: np.random.RandomState) -> None:
        self._basis, self._one = basis, one
        self._parameters = (rng.random_sample((basis.shape[1], units)) - 0.5) * one / 5
        self._mean, self._square = np.zeros_like(self._parameters), np.zeros_like(self._parameters)
        self.weights = np.zeros((len(basis), units), np.float32)
        self.gradient = np.zeros_like(self.weights)
        self._round()

    def learn(self, rate: float) -> None:
        """Only whole numbers meet the basis: their sums are exact in whatever order BLAS adds."""
        outward = (np.abs(self.weights) == 127) & (self.gradient * self.weights < 0)
        gradient = self._basis.T @ np.rint(np.where(outward, 0, self.gradient), dtype=float)
        self.gradient[:] = 0
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.002 * (gradient * gradient - self._square)
        self._parameters *= 1 - _DECAY * rate
        self._parameters -= rate * self._one * self._mean / (np.sqrt(self._square) + 1)
        self._round()

    def _round(self) -> None:
        weights = self._basis @ np.rint(self._parameters * 1024) / 1024
        self.weights[:] = np.clip(np.rint(weights), -127, 127)


def _basis(fields: Sequence[int]) -> Array:
    """Each value of a feature has a parameter of its own, and shares others with its like."""
    blocks = []
    for field in fields:
        values = np.arange(field & SIZE)[:, None]
        own = np.eye(len(values))
        if field & SCALE:
            own = np.hstack([own / 2, ((values > values[:-1].T) - 0.5) / 2])
        elif field & BITS:
            own = np.hstack([own / 2, (values >> np.arange(4) & 1) - 0.5])
        blocks.append(own)
    return np.block(
        [[a if a is b else np.zeros((len(a), b.shape[1])) for b in blocks] for a in blocks]
    )


class Training:
    def __init__(self, seed: int) -> None:
        self._rng = rng = np.random.RandomState(seed)  # its stream is the same in every numpy
        self._layers = (
            _Layer(_basis(SAMURAI), SAMURAI_UNITS, 128, rng),
            _Layer(_basis(VILLAGE), VILLAGE_UNITS, 128, rng),
            _Layer(np.eye(SAMURAI_UNITS), VILLAGE_UNITS, 256, rng),
            _Layer(np.eye(1), VILLAGE_UNITS, 128, rng),
        )
        self._averages = [layer.weights.copy() for layer in self._layers]
        self.tally = np.zeros((4, 8, 2), np.int64)  # games by level, size, and lost or won
        self.lessons = 0
        self._positions = np.zeros((_MEMORY * _LESSON, 8, FIELDS), np.uint8)
        self._targets = np.zeros(_MEMORY * _LESSON)

    @property
    def weights(self) -> tuple[Array, ...]:
        """Those that play: an average over the latest lessons, free of each step's jitter."""
        return tuple(np.rint(average) for average in self._averages)

    def lesson(self, lessons: int) -> None:
        """The next of so many. Heat sets the size of the steps, and how daring the play is."""
        stage = (self.lessons >= _STEADY) + (self.lessons >= _POLISHING)
        cooling = 0.4 * (lessons - self.lessons) / max(1, lessons - _POLISHING)
        heat = (1, 0.5, cooling)[stage]
        start = self.lessons % _MEMORY * _LESSON
        self.lessons += 1
        self._play(slice(start, start + _LESSON), heat, _USUAL[stage])
        if self.lessons > _POLISHING:  # each position once: noise is all that is left to beat
            batches = list(start + self._rng.permutation(_LESSON).reshape(-1, _BATCH))
        else:
            known = min(self.lessons, _MEMORY) * _LESSON
            batches = [self._rng.randint(known, size=_BATCH) for _ in range(_LESSON // _BATCH)]
        for batch in batches:
            self._study(np.sort(batch), _RATE * min(1, self.lessons / 50) * heat)
        for average, layer in zip(self._averages, self._layers, strict=True):
            average += _AVERAGING[stage] * (layer.weights - average)

    def _play(self, places: slice, heat: float, usual: float) -> None:
        games.seed_games(self._rng.randint(1 << 31))
        games.play(
            self.weights,
            self._positions[places],
            self._targets[places],
            late=0.4 * (1 - self.lessons / 300),
            usual=usual,
            daring=0.03 * heat,
            trace=0.65 + 0.15 * heat,
            tally=self.tally,
        )

    def _study(self, batch: Array, rate: float) -> None:
        weights = tuple(layer.weights for layer in self._layers)
        gradients = tuple(layer.gradient for layer in self._layers)
        network.add_gradients(weights, gradients, self._positions, self._targets, batch)
        for layer in self._layers:
            layer.learn(rate)
