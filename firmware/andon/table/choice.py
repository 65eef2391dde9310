"""A question with a list of answers, gone through with the knob."""

from andon.table.picture import Picture


class Choice:
    def __init__(self, headline: str, answers: list[str], detail: str = "") -> None:
        self.headline = headline
        self.detail = detail
        self.answers = answers
        self.index = 0

    def turn(self, clicks: int) -> None:
        self.index = (self.index + clicks) % len(self.answers)

    def draw(self, picture: Picture) -> None:
        picture.headline = self.headline
        picture.detail = self.detail
        picture.choices = self.answers
        picture.chosen = self.index
