"""Samurai Swords: exact battle odds, and a simple computer player."""
