"""Samurai Swords on the desktop: engine requests and self-play."""
