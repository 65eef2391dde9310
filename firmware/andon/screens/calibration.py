"""Measuring the empty board, which is never done without the owner's word."""

from andon.screens.notice import Notice
from andon.table import looks
from andon.table.picture import Picture
from andon.table.screen import FILLED, Host, Screen

_GO_DARK_MS = 200  # lit lights would add their currents' fields


class Calibration(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._measuring = False
        self._refused: list[int] = []

    def on_marbles(self) -> None:
        self._refused = []

    def on_press(self, button: str) -> None:
        if button == "undo":
            self.host.close()
        elif button == "ok":
            self._measuring = True
            self.host.set_alarm(_GO_DARK_MS)

    def on_alarm(self) -> None:
        self._measuring = False
        self._refused = self.host.calibrate()
        self.host.sound("wrong" if self._refused else "ready")
        if not self._refused:
            self.host.close()
            self.host.open(Notice(self.host, "Calibrated", "The marbles can go back."))

    def draw(self, picture: Picture) -> None:
        if self._measuring:
            picture.headline = "Hands off"
            picture.detail = "Measuring the empty board"
            return
        for hollow, state in enumerate(self.host.hollows):
            if state == FILLED or hollow in self._refused:
                picture.lights[hollow] = looks.LIFT
        picture.headline = "Not empty" if self._refused else "Calibrate"
        picture.detail = "Take every marble off the board, and any magnet away. Then press ok."
        picture.footer = "undo: go back"
