"""What the display says is due now."""

from andon.referee.spirit.news import PENALTIES, card_name, penalty_names
from andon.referee.spirit.step import Step
from andon.rules.spirit import Spirit, cards
from andon.rules.spirit.piles import BACK
from andon.rules.spirit.setup import title

_QUESTIONS = {
    "penalties": "Which penalty first?",
    "lose": "Which defence goes?",
    "heal": "Whose wound heals?",
    "move": "Move whose last card?",
    "lend": "Who lends his talent?",
    "strike": "Discard whose last card?",
    "order": "Which order, top first?",
}
_TOUCHES = {
    "fight": "Draw the top card, and touch it to a slot.",
    "neighbour": "The neighbour draws: touch that card to draw.",
    "peek": "Turn up the stack's next card, and touch it to draw.",
    "recycle": "Pick a discard blindly, and touch it to draw.",
    "intruder": "Turn up the next intruder, and touch it to draw.",
}
_LOSSES = {"samurai": "A samurai has fallen.", "farms": "No farm is left."}


def due(step: Step, source: int) -> tuple[str, list[str]]:
    """A headline, and lines that follow the news."""
    game = step.game
    dealt = game.setup.dealt
    if game.due == "hold":
        face = game.faces[game.hand]
        return card_name(face), [f"{title(game.actor)}: {penalty_names(face)}"]
    if game.due == "action":
        bans = [PENALTIES[ban] for ban in range(cards.NO_DEFEND, 11) if game.bans >> ban & 1]
        lines = ["This turn: " + ", ".join(bans) + "."] if bans else []
        if game.piles.stack[0] < BACK:
            lines.append(f"On top: {card_name(game.faces[game.piles.stack[0]])}.")
        return title(game.turn), lines
    if game.actor >= 0:
        question = "To whom?" if source >= 0 else _QUESTIONS.get(game.due)
        return title(game.actor), [question] if question else []
    if game.due == "intruder":
        left = f"{len(game.piles.intruders)} to go. "
        return "4: Intruders", [left + ("Press roll." if dealt else "Touch the next to draw.")]
    if step.board_draws():
        return title(game.turn), ["Press roll to draw " + ("a lot." if game.choices else "a card.")]
    if game.due == "neighbour":
        name = title(game.tasks[-1][1])
        return name, [f"{name} must draw: touch that card to draw."]
    return title(game.turn), [_TOUCHES[game.due]]


def reminder(game: Spirit, computer: bool) -> str:
    """How to take a turn, for when the display has room."""
    if game.setup.dealt:
        return "The computer plays." if computer else "Press roll to fight."
    if computer:
        return "The computer fights: touch the top card to draw."
    return "Draw a card, and touch it to confront or defend."


def footer(step: Step) -> str:
    game = step.game
    if step.offers_second_fight():
        return "Knob: a second fight"
    if game.due == "action":
        return f"Knob: more    Stack: {len(game.piles.stack)}"
    return "Knob: more"


def result(game: Spirit, best: int) -> tuple[str, list[str]]:
    """`best` is the best score before this game, or 0."""
    grade = "+" * game.setup.level
    if game.ended != "saved":
        return "Village lost", [_LOSSES.get(game.ended, "No family is left.")]
    score = game.score()
    record = "A new best!" if score > best else f"The best is {best}{grade}."
    return "Village saved", [f"Score: {score}{grade}", record]
