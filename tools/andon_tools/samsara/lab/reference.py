"""A yardstick: the plain network that one would try first.

It has 60 inputs (48 hollows and both scores, seen from the player to roll) and 64 hidden units, in
floats, and learns by TD(lambda) from playing itself.
"""

import numpy as np

from andon.advice.samsara.bits import PLAIN
from andon_tools.samsara.lab import players
from andon_tools.samsara.lab.compiled import Array, compiled
from andon_tools.samsara.lab.turns import Turns, handed_over, is_over, starts, turns_of

_UNITS = 64
_BIAS, _OUTPUT = 60, 61  # rows of the weights, after the inputs'
_RATE = 0.03
_LAMBDA = 0.6
_AT_ONCE = 250
_GREEDY_GAMES = 2000  # at first: untrained players hardly score, and so learn nothing


class Reference:
    """A `Player` of plain games."""

    def __init__(self, games: int, seed: int) -> None:
        random = np.random.RandomState(seed)
        self._weights = random.uniform(-0.2, 0.2, (_OUTPUT + 1, _UNITS)).astype(np.float32)
        for played in range(0, games, _AT_ONCE):
            history, results = _play(players.greedy if played < _GREEDY_GAMES else self, random)
            _learn(self._weights, history, results, _RATE * (1.01 - played / games))

    def __call__(self, turns: Turns) -> Array:
        odds = _odds(self._weights, turns.results)
        return np.where(is_over(turns.results), turns.results[:, 0], odds)


def _play(player: players.Player, random: np.random.RandomState) -> tuple[Array, Array]:
    """The results of each game's turns but the last, then zeros; and the last mover's share."""
    going, positions = np.arange(_AT_ONCE), starts(np.full(_AT_ONCE, PLAIN))
    history, shares = [], np.ones(_AT_ONCE)
    while len(going):
        rolled = turns_of(positions, random.randint(1, 7, (len(going), 2)))
        best = rolled.best(player(rolled))
        shares[going[best < 0]] = 0.5
        going, results = going[best >= 0], rolled.results[best[best >= 0]]
        going, results = going[~is_over(results)], results[~is_over(results)]
        history.append(np.zeros((_AT_ONCE, 4), np.int32))
        history[-1][going] = results
        positions = handed_over(results)
    return np.stack(history, axis=1), shares


@compiled
def _find_rows(position: Array, rows: Array) -> None:
    marbles = position[1] | np.int64(position[2]) << 24
    count = 0
    for hollow in range(48):
        rows[count] = hollow
        count += marbles >> hollow & 1
    rows[12], rows[13], rows[14] = 48 + min(position[3] // 7, 5), 54 + position[3] % 7, _BIAS


def _odds(weights: Array, positions: Array) -> Array:
    parts = range(0, len(positions) + 1, 1024)
    return np.concatenate(
        [_hidden(weights, positions[at : at + 1024]) @ weights[_OUTPUT] for at in parts]
    )


@compiled
def _hidden(weights: Array, positions: Array) -> Array:
    hidden, rows = np.zeros((len(positions), _UNITS), np.float32), np.empty(15, np.uint64)
    for n in range(len(positions)):
        _find_rows(positions[n], rows)
        for i in range(0, 15, 5):
            a, b, c, d, e = rows[i], rows[i + 1], rows[i + 2], rows[i + 3], rows[i + 4]
            for unit in range(_UNITS):
                hidden[n, unit] += (weights[a, unit] + weights[b, unit] + weights[c, unit]) + (
                    weights[d, unit] + weights[e, unit]
                )
        for unit in range(_UNITS):
            hidden[n, unit] = max(hidden[n, unit], np.float32(0))
    return hidden


@compiled
def _learn(weights: Array, history: Array, shares: Array, rate: float) -> None:
    rows = np.empty(15, np.uint64)
    for game in range(len(history)):
        taught = 1 - shares[game]
        for turn in range(history.shape[1] - 1, -1, -1):
            position = history[game, turn]
            if position[1] or position[2]:
                _find_rows(position, rows)
                hidden = _hidden(weights, position.reshape(1, -1))[0]
                chance = 1 / (1 + np.exp(-(hidden * weights[_OUTPUT]).sum()))
                error = rate * (taught - chance)
                for unit in range(_UNITS):
                    if hidden[unit] > 0:
                        for row in rows:
                            weights[row, unit] += error * weights[_OUTPUT, unit]
                        weights[_OUTPUT, unit] += error * hidden[unit]
                taught = 1 - (_LAMBDA * taught + (1 - _LAMBDA) * chance)
