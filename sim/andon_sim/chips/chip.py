"""What all chips share: a supply, and the chance of dying."""

from abc import ABC, abstractmethod


class Chip(ABC):
    def __init__(self) -> None:
        self.powered = False
        self.dead = False
        self.working = False  # powered and not dead
        self.reset()

    @abstractmethod
    def reset(self) -> None:
        """Forget everything, as when the supply comes or goes."""

    def set_powered(self, powered: bool) -> None:
        self.powered = powered
        self._update()

    def set_dead(self, dead: bool) -> None:
        """A dead chip answers nothing. A mended one starts as from power-up."""
        self.dead = dead
        self._update()

    def mend(self) -> None:
        """End whatever fault it has been given."""
        self.set_dead(False)

    def _update(self) -> None:
        working = self.powered and not self.dead
        if working != self.working:
            self.working = working
            self.reset()
