"""The exact odds of a battle that is fought to the end, each side losing its cheapest units first.

With the order of casualties fixed, a battle's state is how many units each side has lost. The
chance of reaching each state is passed on to the later ones, so nothing is sampled or searched.
"""

from array import array

from andon.rules.swords import battle, units
from andon.rules.swords.battle import Battle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_HALVES = ("".join(battle.RANGED), "".join(battle.MELEE))
_FLOATS = "d" if 1 + 1e-12 > 1 else "f"  # the Pico's floats have only single precision


def odds(fight: Battle) -> tuple[float, float, float]:
    """The chances that the attacker wins, that the defender wins, and that both die.

    The battle must be at its start, or between two sequences.
    """
    result: list[float] = []
    for _ in work_out(fight, result):
        pass
    return result[0], result[1], result[2]


def work_out(fight: Battle, result: list[float]) -> "Iterator[None]":
    """The same in small slices, for the board. The three chances are added to `result`."""
    attackers = _order_of_loss(fight.forces[: battle.PROVINCIAL])
    regulars = _order_of_loss(fight.forces[battle.PROVINCIAL :])
    defenders = fight.bonus + regulars
    rows, columns = len(attackers), len(defenders)
    # Every table is made before any sum: made among the sums' floats, they would be strewn over
    # the Pico's heap. `reach` has the chance of coming to each state before each half.
    zeros = array(_FLOATS, [0.0] * (max(rows, columns) + 1))
    reach = [[zeros[: columns + 1] for _ in range(rows + 1)] for _ in _HALVES]
    lines = (attackers, defenders)
    volleys = [[_blank_spreads(line, kinds, zeros) for line in lines] for kinds in _HALVES]
    strike = zeros[: len(regulars) * fight.first_strike + 1]
    strike[0] = 1
    for kind in regulars if fight.first_strike else "":
        _add_die(strike, kind, strike)
        yield
    for kinds, half in zip(_HALVES, volleys):
        for line, spreads in zip(lines, half):
            for lost in range(len(line) - 1, -1, -1):
                if line[lost] in kinds:
                    _add_die(spreads[lost + 1], line[lost], spreads[lost])
                    yield
    for hits, chance in enumerate(strike):
        reach[0][min(hits, rows)][0] += chance
    for row in range(rows):
        for column in range(columns):
            ranged, melee = [(half[0][row], half[1][column]) for half in volleys]
            quiet_ranged, quiet_melee = ranged[0][0] * ranged[1][0], melee[0][0] * melee[1][0]
            # A sequence with no hit comes back to this state: the sum of a geometric series.
            starts = reach[0][row][column] + reach[1][row][column] * quiet_melee
            starts /= 1 - quiet_ranged * quiet_melee
            yield from _pass_on(starts, ranged, reach[1], row, column)
            yield from _pass_on(reach[1][row][column], melee, reach[0], row, column)
    result.append(sum([grid[row][columns] for grid in reach for row in range(rows)]))
    result.append(sum([sum(grid[rows][:columns]) for grid in reach]))
    result.append(sum([grid[rows][columns] for grid in reach]))


def _order_of_loss(forces: list[str]) -> str:
    order = ""
    while any(forces):
        index, kind = battle.usual_loss(forces)
        forces[index] = units.minus(forces[index], kind)
        order += kind
    return order


def _blank_spreads(line: str, kinds: str, zeros: "array[float]") -> "list[array[float]]":
    """For each number of units lost, room for the chance of each number of hits by the rest."""
    spreads = [zeros[:1]]
    spreads[0][0] = 1
    for kind in reversed(line):
        spreads.insert(0, zeros[: len(spreads[0]) + 1] if kind in kinds else spreads[0])
    return spreads


def _add_die(spread: "array[float]", kind: str, wider: "array[float]") -> None:
    """Fill in the spread of hits with one more unit rolling. The two may be one array."""
    hit = units.HITS_ON[kind] / units.DIE
    for hits in range(len(wider) - 1, -1, -1):
        missing = spread[hits] * (1 - hit) if hits < len(spread) else 0
        wider[hits] = missing + (spread[hits - 1] * hit if hits else 0)


def _pass_on(
    chance: float,
    spreads: "tuple[array[float], array[float]]",
    grid: "list[array[float]]",
    row: int,
    column: int,
) -> "Iterator[None]":
    """Share the chance of a state among the states that one half of a sequence leads to."""
    if not chance:
        return
    last_row, last_column = len(grid) - 1, len(grid[0]) - 1
    for suffered, share in enumerate(spreads[1]):
        line, weight = grid[min(row + suffered, last_row)], chance * share
        lost = column
        for inflicted in spreads[0]:
            line[lost] += weight * inflicted
            lost += lost < last_column
        yield
