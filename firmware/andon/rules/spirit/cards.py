"""The raider cards. A card is a number, 0 to 65; its face is what is printed on it, in one int.

A face's text is value-symbol-penalty, with a star for flames: `6-none-no_defend+recycle*`.
"""

from andon.rules.game import BadText, quoted

SYMBOLS = ("none", "hat", "farm", "doll")
HAT, FARM, DOLL = 1, 2, 3
PENALTIES = (
    "none",
    "fire",
    "wound",
    "intruder",
    "left",
    "right",
    "recycle",
    "lose_defence",
    "no_defend",
    "no_support",
    "no_talent",
    "must_pass",
)
NO_DEFEND, NO_SUPPORT, NO_TALENT, MUST_PASS = 8, 9, 10, 11  # the bans, which come last
FLAMES = 1 << 5

COUNT = 66
RANKS = ("plunderer", "lieutenant", "boss")  # rank r joins the game in round r + 1
OF_RANK = (range(52), range(52, 59), range(59, COUNT))


def make_face(value: int, symbol: int, first: int, second: int, flames: bool) -> int:
    """`symbol` counts in SYMBOLS, and the two penalties in PENALTIES."""
    if not first:
        first, second = second, 0
    return value | symbol << 3 | flames * FLAMES | first << 6 | second << 10


def value(face: int) -> int:
    return face & 7


def symbol(face: int) -> int:
    return face >> 3 & 3


def penalties(face: int) -> tuple[int, ...]:
    if face >> 10:
        return face >> 6 & 15, face >> 10
    return (face >> 6,) if face >> 6 else ()


def rank(face: int) -> int:
    return max(0, (face & 7) - 4)


def name(face: int) -> str:
    """The text without the star."""
    printed = "+".join([PENALTIES[penalty] for penalty in penalties(face)]) or "none"
    return f"{face & 7}-{SYMBOLS[face >> 3 & 3]}-{printed}"


def write_face(face: int) -> str:
    return name(face) + "*" if face & FLAMES else name(face)


def read_face(text: str) -> int:
    flames = text.endswith("*")
    try:
        number, sign, printed = (text[:-1] if flames else text).split("-")
        first, second = printed.split("+") if "+" in printed else (printed, "none")
        return make_face(
            ("1", "2", "3", "4", "5", "6").index(number) + 1,
            SYMBOLS.index(sign),
            PENALTIES.index(first),
            PENALTIES.index(second),
            flames,
        )
    except ValueError:
        raise BadText(f"{quoted(text)} is no card: write value-symbol-penalty, as in 3-doll-wound*")


# Every record starts from this list, so it can never change: a record's `correct` lines say
# where a real deck differs. docs/samurai-spirit.md says how sure it is.
_LISTED = (
    "1-hat-intruder 1-hat-no_defend 1-hat-none* 1-hat-wound* 1-farm-fire* 1-farm-intruder "
    "1-farm-no_support 1-farm-wound* 1-doll-fire* 1-doll-intruder 1-doll-none 1-doll-wound* "
    "1-none-fire 2-hat-intruder 2-hat-no_defend 2-hat-none* 2-hat-wound* 2-farm-fire* "
    "2-farm-intruder 2-farm-no_support 2-farm-wound* 2-doll-fire* 2-doll-intruder 2-doll-none "
    "2-doll-wound* 2-none-fire 3-hat-fire* 3-hat-left 3-hat-none* 3-farm-fire* 3-farm-left "
    "3-farm-no_support 3-farm-wound* 3-doll-fire* 3-doll-left 3-doll-no_defend 3-doll-none "
    "3-doll-wound* 3-none-wound 4-hat-fire* 4-hat-none 4-hat-right* 4-farm-fire* "
    "4-farm-no_support 4-farm-right 4-farm-wound* 4-doll-fire* 4-doll-no_defend 4-doll-none "
    "4-doll-right 4-doll-wound* 4-none-wound 5-hat-wound 5-farm-fire 5-doll-intruder 5-none-fire* "
    "5-none-intruder* 5-none-no_support* 5-none-wound* 6-hat-intruder+intruder* 6-farm-fire+fire* "
    "6-doll-must_pass* 6-none-lose_defence* 6-none-no_defend+recycle* 6-none-no_support+wound* "
    "6-none-wound+no_talent* "
)
LISTED = tuple([read_face(text) for text in _LISTED.split()])
del _LISTED
