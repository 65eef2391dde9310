"""Samsara, by Thomas Weber (Gerhards Spiel und Design, 2014). docs/samsara.md has the rules."""

from andon.rules.samsara.actions import NextRound, Roll, Step
from andon.rules.samsara.game import Samsara
from andon.rules.samsara.position import START

__all__ = ["START", "NextRound", "Roll", "Samsara", "Step"]
