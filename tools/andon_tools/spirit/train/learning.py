"""Temporal-difference learning: play some games, and move each guess toward what came after it."""

import numpy as np

from andon_tools.optimiser import Optimiser
from andon_tools.spirit.train import games, network
from andon_tools.spirit.train.model.features import FIELDS
from andon_tools.spirit.train.vectors import Array, aligned

_LESSON = 16_384  # positions, each learnt from once
_EARLY = 800  # lessons with small batches, in which winning is learnt at all
_BATCHES, _RATES = (2048, 8192), (0.0012, 0.0009)
_LARGEST = 1.99  # of any weight
_COOLING = 0.8  # the share of the lessons over which the steps shrink to nothing
_AVERAGING = 1 / 8  # the share of each lesson in the weights that play
_USUAL = 0.5


class _Layer:
    """Parameters, and the weights that they round to: so many `parts` make one."""

    def __init__(self, shape: tuple[int, int], is_table: bool, rng: np.random.RandomState) -> None:
        self._parts = network.IN_TABLES if is_table else network.IN_MATRICES
        self._worth = 1 if is_table else 1 / self._parts  # of a part, in the arrays below
        self._optimiser = Optimiser((rng.random_sample(shape) - 0.5) * 0.25)
        self._average = self._optimiser.parameters.copy()
        self.studying = aligned(shape, np.int16 if is_table else np.float32)
        self.playing = aligned(shape, np.int16 if is_table else np.float32)
        self.gradient = aligned(shape)
        self.studying[:] = self.playing[:] = self.weights * self._worth

    @property
    def weights(self) -> Array:
        """An average over the latest lessons, free of each step's jitter."""
        return np.rint(self._average * self._parts)

    def learn(self, rate: float, batch: int) -> None:
        parameters = self._optimiser.parameters
        self._optimiser.step(self.gradient.astype(float) / batch, rate)
        self.gradient[:] = 0
        np.clip(parameters, -_LARGEST, _LARGEST, out=parameters)
        self.studying[:] = np.rint(parameters * self._parts) * self._worth

    def publish(self, share: float) -> None:
        self._average += share * (self._optimiser.parameters - self._average)
        self.playing[:] = self.weights * self._worth


class Training:
    def __init__(self, seed: int) -> None:
        self._rng = rng = np.random.RandomState(seed)  # its stream is the same in every numpy
        self._layers = [_Layer(shape, True, rng) for shape in network.TABLES]
        self._layers += [_Layer(shape, False, rng) for shape in network.MATRICES]
        self.tally = np.zeros((4, 8, 2), np.int64)  # games by level, size, and lost or won
        self.lessons = 0

    @property
    def weights(self) -> list[Array]:
        """Those that play, as whole numbers."""
        return [layer.weights for layer in self._layers]

    def lesson(self, lessons: int) -> None:
        """The next of so many. Heat sets the size of the steps, and how daring the play is."""
        heat = min(1, (lessons - self.lessons) / lessons / _COOLING)
        self.lessons += 1
        positions, targets = self._play(heat)
        weights = tuple(layer.studying for layer in self._layers)
        gradients = tuple(layer.gradient for layer in self._layers)
        size, rate = _BATCHES[self.lessons > _EARLY], _RATES[self.lessons > _EARLY]
        for batch in np.sort(self._rng.permutation(_LESSON).reshape(-1, size)):
            network.add_gradients(weights, gradients, positions[batch], targets[batch])
            for layer in self._layers:
                layer.learn(rate * min(1, self.lessons / 10) * heat, size)
        for layer in self._layers:
            layer.publish(min(1, max(_AVERAGING, 20 / self.lessons)))

    def _play(self, heat: float) -> tuple[Array, Array]:
        positions, targets = np.zeros((_LESSON, 8, FIELDS), np.uint8), np.zeros(_LESSON)
        games.seed_games(self._rng.randint(1 << 31))
        games.play(
            tuple(layer.playing for layer in self._layers),
            positions,
            targets,
            late=0.4 * (1 - self.lessons / 200),
            usual=_USUAL,
            daring=0.012 * heat,
            trace=0.65 + 0.15 * heat,
            tally=self.tally,
        )
        return positions, targets
