"""Which rule an illegal step breaks, in a player's words."""

from andon.rules.game import IllegalAction
from andon.rules.samsara import lanes
from andon.rules.samsara.actions import Step


def refusal(filled: bytes, step: Step, playable: tuple[int, ...]) -> IllegalAction:
    """Why `step` is not among those that the dice and the lanes allow."""
    source, landing, pips = step.source, step.landing, step.pips
    if source >= lanes.TARGET or not filled[source]:
        return IllegalAction("S1", f"there is no marble on {lanes.name(source)}")
    if pips not in playable:
        if landing >= lanes.TARGET:
            return IllegalAction("S4", "the target must be reached exactly")
        dice = " or ".join([str(die) for die in playable])
        return IllegalAction("S1", f"a step goes {dice} hollows forward")
    if landing in lanes.landings(filled, source, pips):
        return IllegalAction("S5", "that is the other player's target")
    if landing < lanes.TARGET and filled[landing]:
        return IllegalAction("S3", f"{lanes.name(landing)} is filled")
    start = source if landing // lanes.LANE == source // lanes.LANE else lanes.PARTNER[source]
    if landing < lanes.TARGET and start % lanes.LANE + pips >= lanes.LANE:
        return IllegalAction("S4", "a marble cannot pass the target")
    return IllegalAction("S2", "a marble alone in its field keeps to its lane")
