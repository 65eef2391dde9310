"""Samsara on the desktop: engine requests, self-play, review and training."""
