"""The wire on one of the Pico's pins."""

from collections.abc import Callable

GPIO_COUNT = 30


class Line:
    """A contact to ground wins, then the Pico's driver, the board's resistor and the Pico's own."""

    def __init__(self) -> None:
        self.level = False
        self.listeners: list[Callable[[bool], object]] = []
        self._grounded = False
        self._driven: bool | None = None
        self._resistor: bool | None = None
        self._pull: bool | None = False  # an RP2040 starts with its pins pulled down

    def drive(self, level: bool | None) -> None:
        """The Pico drives it high or low, or with None lets go."""
        self._driven = level
        self._settle()

    def pull(self, level: bool | None) -> None:
        """The Pico's own weak resistor: up, down or none."""
        self._pull = level
        self._settle()

    def set_resistor(self, level: bool | None) -> None:
        self._resistor = level
        self._settle()

    def set_grounded(self, grounded: bool) -> None:
        self._grounded = grounded
        self._settle()

    def _settle(self) -> None:
        level = self._driven
        if level is None:
            level = bool(self._pull) if self._resistor is None else self._resistor
        level = level and not self._grounded
        if level != self.level:
            self.level = level
            for listener in self.listeners:
                listener(level)
