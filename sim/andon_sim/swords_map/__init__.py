"""Samurai Swords on a map of Japan: "May I?", and the whole game. No firmware is behind it."""
