"""Samsara's turns in the record: closing one, rolling, and going back."""

from andon.referee.samsara.readings import Reading
from andon.referee.samsara.turn import OpenTurn
from andon.rules.game import CHANCE
from andon.rules.record import Record
from andon.rules.samsara import Roll, Samsara, Step
from andon.rules.samsara.actions import UNSEEN, read_action

_RESTORING = "restoring"
_UNSEEN_ROLL = Roll(UNSEEN, UNSEEN)


class History:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.real_dice = record.game.options.get("dice") == "real"

    @property
    def game(self) -> Samsara:
        """As it stands without the open turn's steps."""
        game = self.record.game
        assert isinstance(game, Samsara)
        return game

    def last_roll(self) -> tuple[int, ...]:
        """The dice, if a roll is the last action."""
        actions = [read_action(text) for text in self.record.latest(1)]
        return actions[0].dice if actions and isinstance(actions[0], Roll) else ()

    def open_turn(self, restoring: bool = False) -> OpenTurn:
        game = self.game.copy()
        if self.real_dice and game.to_act() == CHANCE:
            game.apply(_UNSEEN_ROLL)
        actions = [read_action(text) for text in self.record.provisional]
        steps = [action for action in actions if isinstance(action, Step)]
        return OpenTurn(game, steps, restoring or _RESTORING in self.record.notes)

    def note(self, turn: OpenTurn) -> bool:
        """Write the open turn into the record, and tell whether that changed it."""
        texts = [str(step) for step in turn.reading.steps]
        if texts and not self.game.dice:
            texts.insert(0, str(_UNSEEN_ROLL))
        notes = [_RESTORING] if turn.restoring else []
        changed = (texts, notes) != (self.record.provisional, self.record.notes)
        self.record.provisional, self.record.notes = texts, notes
        return changed

    def close(self, reading: Reading) -> None:
        steps = reading.steps
        if steps and not self.game.dice:
            self.record.play(Roll(steps[0].pips, steps[-1].pips, worked_out=True))
        for step in steps:
            self.record.play(step)
        self.record.provisional = []

    def kept_roll(self) -> "Roll | None":
        """A roll that was undone, and comes again before any new one."""
        action = read_action(self.record.kept.pop()) if self.record.kept else None
        return action if isinstance(action, Roll) else None

    def go_back(self) -> None:
        """Take back the last roll, or else the last press of `roll`. There must be an action."""
        actions = [read_action(text) for text in self.record.latest(4)]
        undone = [actions.pop()]
        if isinstance(undone[0], Roll) and not self.real_dice:
            self.record.kept.append(str(undone[0]))
        # The board's roll also closed the turn before it. Entered dice closed nothing.
        if isinstance(undone[0], Step) or (isinstance(undone[0], Roll) and not self.real_dice):
            while actions and isinstance(actions[-1], Step):
                undone.insert(0, actions.pop())
            if actions and isinstance(actions[-1], Roll) and actions[-1].worked_out:
                undone.insert(0, actions.pop())
        self.record.undo(len(undone))
        self.record.provisional = [str(action) for action in undone if isinstance(action, Step)]
