"""What a position is worth to the player who is to roll."""

from andon.advice.samsara import weights
from andon.advice.samsara.viper import micropython, ptr8


def worth(own: int, other: int, own_score: int, other_score: int) -> int:
    rows = [h for h in range(48) if (other >> h - 24 if h >= 24 else own >> h) & 1]
    rows += [48 + min(own_score, 5), 54 + min(other_score, 5), 60]
    return (_total(weights.TABLE, bytes(rows)) + weights.BIAS) * weights.SCALE >> 16


@micropython.viper
def _total(table: ptr8, rows: ptr8) -> int:
    total = 0
    for unit in range(64):
        level = -15 * 128
        for i in range(15):
            level += table[rows[i] * 64 + unit]
        if level > 0:
            total += level * (table[61 * 64 + unit] - 128)
    return total
