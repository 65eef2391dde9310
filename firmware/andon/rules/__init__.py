"""The games. Nothing here reads a clock, draws a lot or touches a file."""

from andon.rules.game import BadText, Game, quoted

# Each game's name in records, and the module and class of its rules.
_RULES = {
    "samsara": ("samsara", "Samsara"),
    "spirit": ("spirit", "Spirit"),
    "swords": ("swords.game", "Swords"),
    "swords-companion": ("swords.companion", "Companion"),
}
GAMES = tuple(sorted(_RULES))


def package_of(game: str) -> str:
    """What that game's package is called, in each folder that has one for it."""
    return game.split("-")[0]


def new_game(name: str, options: "dict[str, str] | None" = None) -> Game:
    """Set up the game of that name. Only its own rules are loaded, to spare the Pico's heap."""
    if name not in _RULES:
        raise BadText(f"there is no game {quoted(name)}; the games are {', '.join(GAMES)}")
    module, rules = _RULES[name]
    game: Game = getattr(__import__("andon.rules." + module, None, None, (rules,)), rules)(options)
    return game
