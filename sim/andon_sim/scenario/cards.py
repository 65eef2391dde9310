"""From the name of a card to the tag that is stuck on it."""

import re

from andon_sim.scenario.words import ScenarioError, quote

_RAW_UID = re.compile(r"uid:([0-9a-f]{8}|[0-9a-f]{14}|[0-9a-f]{20})")


def card_uid(name: str) -> bytes:
    """`name` is in lower case."""
    if raw := _RAW_UID.fullmatch(name):
        return bytes.fromhex(raw[1])
    raise ScenarioError(
        f"there is no card {quote(name)}: give a tag's 4, 7 or 10 bytes, as in uid:04e716d22f6680"
    )
