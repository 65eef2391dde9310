"""From the name of a card or a token to the tag that is stuck on it."""

import hashlib
import re
from difflib import get_close_matches
from functools import cache

from andon_sim.scenario.words import ScenarioError, quote

_RAW_UID = re.compile(r"uid:([0-9a-f]{8}|[0-9a-f]{14}|[0-9a-f]{20})")


@cache
def tags() -> dict[str, bytes]:
    """The simulated box: the listed cards and then the tokens, in the order of the firmware's deck.

    Every fourth has a tag of 4 bytes, and the others one of 7.
    """
    # Imported late, so that a slip in the rules shows as the firmware's crash.
    from andon.rules.spirit import cards
    from andon.rules.spirit.setup import NAMES

    found = {}
    for index, name in enumerate([*map(cards.name, cards.LISTED), *NAMES]):
        serial = hashlib.sha256(name.encode()).digest()
        found[name] = b"\x04" + serial[:6] if index % 4 else bytes([0x20 + index]) + serial[:3]
    return found


def card_uid(name: str) -> bytes:
    """`name` is in lower case. The star that a record gives a card with flames may be left on."""
    if raw := _RAW_UID.fullmatch(name):
        return bytes.fromhex(raw[1])
    if uid := tags().get(name.removesuffix("*")):
        return uid
    near = get_close_matches(name[:40], tags(), n=1, cutoff=0.75)
    raise ScenarioError(
        f"there is no card {quote(name)}: "
        + (f"did you mean {near[0]}? Else " if near else "name one as in 3-doll-wound, or ")
        + "give a tag's 4, 7 or 10 bytes, as in uid:04e716d22f6680"
    )
