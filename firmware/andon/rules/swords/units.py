"""Units, and the limits on a force. A force's units are a string of letters, in KINDS' order."""

from andon.rules.game import BadText, IllegalAction, quoted

KINDS = "DBSGPR"
NAMES = {
    "D": ("daimyo", "daimyo"),
    "B": ("bowman", "bowmen"),
    "S": ("swordsman", "swordsmen"),
    "G": ("gunner", "gunners"),
    "P": ("spearman", "spearmen"),
    "R": ("ronin", "ronin"),
}
DIE = 12
HITS_ON = {"D": 6, "B": 6, "S": 5, "G": 4, "P": 4, "R": 5}  # this or less

MOST_SAMURAI = 4
MOST_ASHIGARU = 10
MOST_PROVINCIAL = 5
NEW_ARMY = "DBSGG"
_LONGEST = 40


def read_units(word: str) -> str:
    letters = word.upper()
    if not letters or letters.strip(KINDS):
        raise BadText(f"units are the letters {', '.join(KINDS)}, not {quoted(word)}")
    if len(letters) > _LONGEST:
        raise BadText(f"no force has {len(letters)} units")
    return plus(letters, "")


def plus(units: str, more: str) -> str:
    both = units + more
    return "".join([kind * both.count(kind) for kind in KINDS])


def minus(units: str, fewer: str) -> str:
    for kind in fewer:
        units = units.replace(kind, "", 1)
    return units


def includes(units: str, some: str) -> bool:
    return len(minus(units, some)) == len(units) - len(some)


def regulars(units: str) -> int:
    return len(units) - units.count("R")


def ronin_allowed(units: str) -> int:
    return max(0, regulars(units) - 1)


def parts(units: str) -> list[str]:
    """Every different group that up to five regular units and any ronin could form, but for ''."""
    groups = [""]
    for kind in KINDS[1:]:
        counts = range(units.count(kind) + 1)
        groups = [group + kind * count for count in counts for group in groups]
        groups = [group for group in groups if regulars(group) <= MOST_PROVINCIAL]
    return groups[1:]


def in_words(units: str) -> str:
    counts = [(units.count(kind), NAMES[kind]) for kind in KINDS if kind in units]
    return ", ".join([f"{count} {names[count > 1]}" for count, names in counts]) or "nobody"


def check_army(units: str) -> None:
    if units.count("D") > 1:
        raise IllegalAction("R4", "An army has one daimyo")
    if units.count("B") + units.count("S") > MOST_SAMURAI:
        raise IllegalAction("R4", f"An army holds at most {MOST_SAMURAI} bowmen and swordsmen")
    if units.count("G") + units.count("P") > MOST_ASHIGARU:
        raise IllegalAction("R4", f"An army holds at most {MOST_ASHIGARU} gunners and spearmen")
    check_ronin(units)


def check_provincial(units: str) -> None:
    if "D" in units:
        raise IllegalAction("R5", "A daimyo never leaves his army")
    if regulars(units) > MOST_PROVINCIAL:
        raise IllegalAction(
            "R5", f"A provincial force holds at most {MOST_PROVINCIAL} units, ronin aside"
        )
    check_ronin(units)


def check_ronin(units: str) -> None:
    if units.count("R") > ronin_allowed(units):
        raise IllegalAction("N26", "In every force the ronin must be fewer than the other units")
