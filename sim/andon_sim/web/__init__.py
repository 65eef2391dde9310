"""`andon play`: the simulated board in a browser."""

from andon_sim.web.launch import serve

__all__ = ["serve"]
