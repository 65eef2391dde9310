"""Samurai Swords' requests to `andon engine`."""

from andon.advice.swords.odds import odds
from andon.rules.swords.battle import read_battle


def _odds(words: list[str]) -> dict[str, float]:
    chances = odds(read_battle(words))
    names = ("attacker", "defender", "both_die")
    return {name: round(chance, 12) for name, chance in zip(names, chances, strict=True)}


REQUESTS = {"odds": _odds}
