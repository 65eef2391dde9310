"""The board's own menu: the games, and the settings."""

from andon import games
from andon.screens.menu import Menu, setting
from andon.table.screen import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from andon.screens.menu import Entry

_TITLES = (
    ("samsara", "Samsara"),
    ("spirit", "Samurai Spirit"),
    ("swords-companion", "Samurai Swords"),
)


def main_menu(host: Host, in_a_game: bool) -> Menu:
    entries: list[Entry] = [("Back to the game", host.close)] if in_a_game else []
    entries += [_game(host, game, title) for game, title in _TITLES]
    entries.append(("Settings", lambda: host.open(Menu(host, "Settings", lambda: _settings(host)))))
    return Menu(host, "Andon", lambda: entries)


def _game(host: Host, game: str, title: str) -> "Entry":
    return title, lambda: host.open(games.screens(game).menu(host))


def _settings(host: Host) -> "list[Entry]":
    return [
        setting(host, "sound", "Sound"),
        setting(host, "brightness", "Lights", ("50%", "75%", "100%", "15%", "30%")),
        setting(host, "light_cap_ma", "Supply", ("1.5 A", "3 A", "a computer")),
        setting(host, "display", "Display", ("SSD1306", "SH1106")),
        setting(host, "knob", "Knob"),
        setting(host, "knob_click", "Knob click", ("full cycle", "half cycle")),
        setting(host, "light_timing", "Light timing"),
        ("Calibrate", lambda: host.open_alone("calibration")),
        ("Self-test", lambda: host.open_alone("self_test")),
        ("First start again", lambda: host.open_alone("first_start")),
        ("Back", host.close),
    ]
