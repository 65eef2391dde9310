"""Samurai Spirit on the desktop: self-play, review, training and the deck."""
