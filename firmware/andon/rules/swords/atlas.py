"""Which provinces are adjacent (R7): the map of `japan`, with an owner's corrections."""

from andon.rules.game import BadText, quoted
from andon.rules.swords import japan

LAND = "land"
SEA = "sea"
NONE = "none"


def _printed() -> dict[tuple[str, str], str]:
    borders = {}
    for kind, table in ((LAND, japan.LAND), (SEA, japan.SEA)):
        for line in table.strip().split("\n"):
            province, neighbours = line.split(":")
            for neighbour in neighbours.split():
                borders[pair(province, neighbour)] = kind
    return borders


def pair(one: str, other: str) -> tuple[str, str]:
    return (one, other) if one < other else (other, one)


PRINTED = _printed()
NAMES = tuple(sorted({name for border in PRINTED for name in border}))
_BY_LOWER_CASE = {name.lower(): name for name in NAMES}


def read_province(word: str) -> str:
    if word.lower() not in _BY_LOWER_CASE:
        like = [name for name in NAMES if name.lower()[:3] == word.lower()[:3]]
        hint = f": is it {' or '.join(like)}?" if like else ""
        raise BadText(f"there is no province {quoted(word)}{hint}")
    return _BY_LOWER_CASE[word.lower()]


def read_border(one: str, other: str) -> tuple[str, str]:
    border = pair(read_province(one), read_province(other))
    if border[0] == border[1]:
        raise BadText(f"{border[0]} cannot border itself")
    return border


def corrections_for(borders: dict[tuple[str, str], str]) -> str:
    """The text that makes an Atlas have just these borders."""
    return " ".join(
        [
            f"{border[0]}/{border[1]}={borders.get(border, NONE)}"
            for border in sorted(set(borders) | set(PRINTED))
            if borders.get(border) != PRINTED.get(border)
        ]
    )


class Atlas:
    def __init__(self, corrections: str = "") -> None:
        """Corrections are words such as `Aki/Iyo=sea` and `Dewa/Tsushima=none`."""
        self.borders = dict(PRINTED)
        for word in corrections.lower().split():
            ends = word.replace("=", "/").split("/")
            if len(ends) != 3 or ends[2] not in (LAND, SEA, NONE):
                raise BadText(f"a border is like Aki/Iyo=sea, land or none, not {quoted(word)}")
            border = read_border(ends[0], ends[1])
            self.borders[border] = ends[2]
            if ends[2] == NONE:
                del self.borders[border]
        self.corrections = corrections_for(self.borders)
        self.neighbours: dict[str, list[str]] = {name: [] for name in NAMES}
        for one, other in sorted(self.borders):
            self.neighbours[one].append(other)
            self.neighbours[other].append(one)
        reached = self.distances(["Yamashiro"])
        cut_off = [name for name in NAMES if name not in reached]
        if cut_off:
            raise BadText(f"no way leads from Yamashiro to {cut_off[0]}: a border is missing")

    def by_sea(self, one: str, other: str) -> bool:
        return self.borders.get(pair(one, other)) == SEA

    def distances(self, sources: list[str]) -> dict[str, int]:
        """The steps to each province from the nearest of these."""
        steps = {name: 0 for name in sources}  # noqa: C420
        queue = list(sources)
        for name in queue:
            for neighbour in self.neighbours[name]:
                if neighbour not in steps:
                    steps[neighbour] = steps[name] + 1
                    queue.append(neighbour)
        return steps
