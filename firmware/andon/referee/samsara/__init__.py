"""Samsara at the table."""

from andon.referee.samsara.referee import Referee

__all__ = ["Referee"]
