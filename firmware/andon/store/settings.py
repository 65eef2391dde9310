"""The owner's settings."""

from andon.rules import GAMES
from andon.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PATH = "settings.json"
_VERSION = 1

# What each setting may be. The first is the default.
CHOICES: "dict[str, tuple[Any, ...]]" = {
    "game": ("",) + GAMES,  # the one to resume
    "set_up": ("no", "yes"),  # whether the first start has been gone through
    "sound": ("on", "off"),
    "brightness": (50, 75, 100, 15, 30),
    "light_cap_ma": (700, 2000, 100),  # for a supply of 1.5 A, of 3 A, and a computer's port
    "light_timing": ("usual", "older"),
    "display": ("ssd1306", "sh1106"),
    "knob": ("normal", "reversed"),
    "knob_click": ("full", "half"),
    "samsara_dice": ("board", "real"),
    "samsara_competition": ("no", "yes"),
    "samsara_house": ("no", "yes"),
    "samsara_against": ("nobody", "1", "2", "3", "4", "best"),
    "samsara_help_a": ("legal", "graded", "none"),
    "samsara_help_b": ("legal", "graded", "none"),
    "samsara_hints_a": ("any", 5, 3, 1, 0),  # presses of `hint` that show the best turn, in a game
    "samsara_hints_b": ("any", 5, 3, 1, 0),
}


def defaults() -> "dict[str, Any]":
    return {name: values[0] for name, values in CHOICES.items()}


def load() -> "dict[str, Any]":
    """May raise Unreadable."""
    settings = defaults()
    for name, value in files.read_document(_PATH, _VERSION).items():
        if name in CHOICES and value not in CHOICES[name]:
            raise files.set_aside(f"has a wrong value for {name}", _PATH)
        settings[name] = value
    return settings


def save(settings: "dict[str, Any]") -> None:
    """Only what differs from the defaults, which keeps the file too small to cost an erase."""
    usual = defaults()
    changed = {name: value for name, value in settings.items() if value != usual.get(name)}
    files.write_document(_PATH, _VERSION, changed)
