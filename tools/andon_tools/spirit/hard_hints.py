"""The positions in which a hint has the most to look at, for benchmarks and tests."""

from andon.rules.spirit import Spirit

_SEVEN = "daisuke kyuzo katsushiro heihachi gorobei kanbei kikuchiyo"
_LINES = (
    "round=3 katsushiro.line=4-hat-none,2-doll-fire heihachi.line=3-farm-fire "
    "gorobei.line=5-hat-wound,1-doll-fire kanbei.line=6-farm-fire+fire kikuchiyo.line=2-farm-wound "
)
_DAISUKE = "kyuzo.line=3-hat-left daisuke.wounds=1 daisuke.line=4-doll-none,3-hat-none,4-doll-wound"

# By name: the samurai, and the position. Each Kiai is an animal's, brought on by a wound.
HARD = {
    "Daisuke's Kiai, 7 samurai": (_SEVEN, _LINES + _DAISUKE),
    "Daisuke's Kiai, 4 samurai": (
        "daisuke kyuzo katsushiro heihachi",
        _LINES[: _LINES.index("gorobei")] + _DAISUKE,
    ),
    "Kyuzo's Kiai, 7 samurai": (
        _SEVEN,
        _LINES + "daisuke.line=3-hat-left turn=kyuzo kyuzo.wounds=1 "
        "kyuzo.line=4-doll-none,4-farm-right,4-doll-wound",
    ),
    "every token in hand and three cards face up, 7 samurai": (
        _SEVEN,
        _LINES + "turn=kyuzo kyuzo.line=3-hat-none daisuke.line=1-doll-none "
        "kyuzo.tokens=daisuke,katsushiro,heihachi,gorobei,kanbei,kikuchiyo "
        "stack=3-doll-none,3-farm-left,3-doll-wound,...",
    ),
}


def hard_game(name: str) -> Spirit:
    samurai, position = HARD[name]
    return Spirit({"samurai": samurai, "start": position})
