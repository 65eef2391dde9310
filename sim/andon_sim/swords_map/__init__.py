"""Samurai Swords on a map of Japan: "May I?", and the whole game. No firmware is behind it."""

from andon_sim.swords_map.routes import add_routes

__all__ = ["add_routes"]
