"""A game's chances as a graph in text, for `andon review`."""

_ROWS = 11
_WIDTH = 72


def plot(chances: list[float], halfway: str = " ") -> tuple[list[str], int, int]:
    """The rows, how many columns they have, and how many chances each column is the last of."""
    stride = -(-len(chances) // _WIDTH)
    columns = [chances[start : start + stride][-1] for start in range(0, len(chances), stride)]
    top = _ROWS - 1
    lines = []
    for row in range(top, -1, -1):
        label = f"{row / top:.0%}" if row in (0, top // 2, top) else ""
        blank = halfway if row == top // 2 else " "
        marks = ["*" if round(chance * top) == row else blank for chance in columns]
        lines.append(f"{label:>4} |{''.join(marks)}")
    return lines, len(columns), stride
