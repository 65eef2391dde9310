"""The village's log-odds of surviving, from a position's features: a small network, in integers.

Each of a samurai's numbers picks a row of weights. The rows are added, what is below zero is
dropped, and the results of all the samurai are added in turn, so one network serves any table.
That sum and the village's own rows feed a second layer, and that the output.

A weight is a byte, with 128 added. No sum leaves 31 bits, so every machine agrees.
"""

from array import array

from andon.advice.spirit import weights
from andon.advice.viper import const, micropython, ptr8, ptr32

FIELDS = const(25)  # in each row of features
SAMURAI_UNITS = const(56)
VILLAGE_UNITS = const(24)
PIECE = const(8)  # units in each piece of a table: small pieces fit a heap that has been in use
ONE = const(1 << 17)  # in the output
_ZERO = const(FIELDS * 128)
_HALVES = const(0x00FF00FF)

# The logistic function in thousandths, from 0 to 7 by quarters.
_CHANCES = (
    500, 562, 622, 679, 731, 777, 818, 852, 881, 905, 924, 940, 953, 963, 971,
    977, 982, 986, 989, 991, 993, 995, 996, 997, 998, 998, 998, 999, 999,
)  # fmt: skip


def log_odds(position: bytes) -> int:
    sums = array("I", bytes(4 * (SAMURAI_UNITS + VILLAGE_UNITS)))
    unit = 0
    for piece in weights.SAMURAI + weights.VILLAGE:
        _add_up(sums, unit, piece, position)
        unit += PIECE
    return _conclude(sums, weights.MIXING, weights.OUTPUT)


def thousandths(odds: int) -> int:
    """Never quite 0 or 1000: the network only guesses."""
    step, rest = divmod(min(abs(odds), 7 * ONE - 1), ONE // 4)
    chance = _CHANCES[step] + (_CHANCES[step + 1] - _CHANCES[step]) * rest // (ONE // 4)
    return chance if odds > 0 else 1000 - chance


@micropython.viper
def _add_up(sums: ptr32, unit: int, piece: object, position: ptr8) -> int:
    """Eight units, two to a word."""
    table = ptr32(piece)
    starts = ptr8(weights.VILLAGE_STARTS)
    at = zero = 0
    end = FIELDS
    if unit < SAMURAI_UNITS:
        starts = ptr8(weights.SAMURAI_STARTS)
        at = FIELDS
        end = FIELDS * (position[2] + 3)
        zero = _ZERO
    halves = _HALVES
    while at < end:
        a = b = c = d = field = 0
        while field < FIELDS:
            row = starts[field] + position[at + field] << 1
            four = table[row]
            a += four & halves
            b += four >> 8 & halves
            four = table[row + 1]
            c += four & halves
            d += four >> 8 & halves
            field += 1
        for place in range(PIECE):
            total = (a & 0xFFFF) - zero
            if total > 0:
                sums[unit + place] += total
            total = a >> 16
            a = c if place == 3 else b
            b = d if place == 3 else total
        at += FIELDS
    return 0


@micropython.viper
def _conclude(sums: ptr32, mixing: ptr8, output: ptr8) -> int:
    odds = at = 0
    for unit in range(VILLAGE_UNITS):
        total = (sums[SAMURAI_UNITS + unit] - _ZERO) * 256
        source = 0
        while source < SAMURAI_UNITS:
            total += (mixing[at + source] - 128) * sums[source]
            source += 1
        at += SAMURAI_UNITS
        if total > 0:
            odds += (total >> 5) * (output[unit] - 128)
    return odds
