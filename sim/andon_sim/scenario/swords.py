"""The start line `swords PLAYERS`: the companion to Samurai Swords, at a game's set-up."""

from dataclasses import replace

from andon_sim.rig import Setup
from andon_sim.scenario.words import Words


def start(words: Words, board: Setup) -> Setup:
    # Imported late, so that a slip in the rules shows as the firmware's crash in other start lines.
    from andon.rules.record import Record

    players = words.number("how many play", 2, 5)
    words.end()
    record = Record("swords-companion", {"players": str(players)})
    return replace(board, provision=True, record=record.text())
