"""The games. Nothing here reads a clock, draws a lot or touches a file."""

from andon.rules.game import BadText, Game

GAMES = ("samsara", "spirit")


def new_game(name: str, options: "dict[str, str] | None" = None) -> Game:
    """Set up the game of that name. Only its own rules are loaded, to spare the Pico's heap."""
    if name == "samsara":
        from andon.rules.samsara import Samsara

        return Samsara(options)
    if name == "spirit":
        from andon.rules.spirit import Spirit

        return Spirit(options)
    raise BadText(f"there is no game '{name}'; the games are {', '.join(GAMES)}")
