"""The colours and the figures that both the whole game and the companion go by."""

from andon.rules.game import BadText, Outcome, choose, quoted

COLOURS = ("red", "blue", "green", "orange", "purple")
NOBODY = -1

PROVINCES = 68
TO_WIN = 35
TO_WIN_TOGETHER = 50
LEAST_INCOME = 3
PROVINCES_PER_KOKU = 3


def read_players(options: dict[str, str]) -> int:
    return int(choose(options, "players", ("4", "2", "3", "5")))


def colours_for(players: int) -> int:
    """Two players run two colours each (O1)."""
    return 4 if players == 2 else players


def income(provinces: int) -> int:
    return max(LEAST_INCOME, provinces // PROVINCES_PER_KOKU)


def title(colour: int) -> str:
    return COLOURS[colour][0].upper() + COLOURS[colour][1:]


def read_colour(word: str) -> int:
    if word not in COLOURS:
        raise BadText(f"there is no colour {quoted(word)}: use {', '.join(COLOURS)}")
    return COLOURS.index(word)


def read_number(word: str, most: int, least: int = 0) -> int:
    if not 0 < len(word) < 7 or word.strip("0123456789") or not least <= int(word) <= most:
        raise BadText(f"expected a number from {least} to {most}, not {quoted(word)}")
    return int(word)


def judge(players: int, provinces: list[int], out: list[bool]) -> "Outcome | None":
    """How the game has ended, given each colour's provinces and whether it is out (R36, O1)."""
    teams = [range(player, len(provinces), players) for player in range(players)]
    totals = tuple([sum([provinces[colour] for colour in team]) for team in teams])
    for colour, held in enumerate(provinces):
        if held >= TO_WIN:
            return Outcome(f"{TO_WIN} provinces", (colour % players,), totals)
    if max(totals) >= TO_WIN_TOGETHER:
        return Outcome(f"{TO_WIN_TOGETHER} provinces", (totals.index(max(totals)),), totals)
    left = tuple([team[0] for team in teams if not all(out[colour] for colour in team)])
    if len(left) > 1:
        return None
    return Outcome("last player left" if left else "nobody left", left, totals)


def verdict(players: int, outcome: Outcome) -> str:
    """An outcome in words."""
    if not outcome.winners:
        return "A draw: nobody is left"
    names = [title(colour) for colour in range(outcome.winners[0], colours_for(players), players)]
    return f"{' and '.join(names)} {'win' if len(names) > 1 else 'wins'}: {outcome.reason}"
