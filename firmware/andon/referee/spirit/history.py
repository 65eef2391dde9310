"""Steps in the record. The open one is provisional, so that undoing it replays nothing."""

from andon.referee.spirit.step import REMARKS, Step
from andon.rules.record import Record
from andon.rules.spirit import Move, Spirit
from andon.rules.spirit.dealer import Dealer
from andon.rules.spirit.moves import read_move
from andon.rules.spirit.setup import NAMES

_USUAL = ("ready", "done", "ignore", "repair")
_NOT_BY_HAND = _USUAL + REMARKS + ("farm", "family", "lot")
_LONGEST_STEP = 80  # a round's end with every card an intruder
_LOG_BYTES_A_SEAT = 700  # in a whole game


class History:
    def __init__(self, record: Record) -> None:
        """The record must have the note `seed`, from which all lots and dealt cards follow."""
        self.record = record
        self.dealer = Dealer(int(note(record, "seed")[0]))
        self._reserve()
        self.leave_to_computer(note(record, "computer"))
        self.step = self._opened([read_move(text) for text in record.provisional])

    @property
    def start(self) -> Spirit:
        """The game before the open step."""
        game = self.record.game
        assert isinstance(game, Spirit)
        return game

    def leave_to_computer(self, names: list[str]) -> None:
        """From the next step that is opened."""
        set_note(self.record, "computer", names)
        self.computers = sum([1 << who for who, name in enumerate(NAMES) if name in names])

    def play(self, moves: list[Move], fork: int = -1) -> None:
        """Begin a step with legal moves: at the end of the open one, or at a fork of it."""
        step = self.step
        done = step.moves if fork < 0 else step.moves[:fork]
        # What was assumed stays provisional, so that undo opens those forks again.
        closed = step.forks[0][0] if step.forks else len(done)
        for move in done[:closed]:
            self.record.play(move)
        self.step = self._opened(done[closed:] + moves)

    def reopen(self, moves: list[Move]) -> None:
        """Put other moves in the place of the open step's."""
        self.step = self._opened(moves)

    def go_back(self) -> bool:
        """Take back the last thing that hands did, if they did any."""
        record, moves = self.record, self.step.moves
        if moves and moves[-1].verb == "seen":
            self.reopen(moves[:-1])
            return True
        if self.step.begun:
            length = len(record) + len(moves)
            self.reopen([])
            if len(record) + len(self.step.moves) < length:
                return True
        length = len(record)
        while count := self._last_step():
            record.undo(count)
            self.reopen([])
            if len(record) + len(self.step.moves) < length:
                return True
        return False

    def _opened(self, moves: list[Move]) -> Step:
        record, step = self.record, Step(self.start, self.computers)
        for move in moves:
            step.add(move)
        step.settle(self.dealer)
        # An end that a fork or the other side of a card would avert stays provisional.
        if step.game.ended and not step.forks and not step.news.placed:
            for move in step.moves:
                record.play(move)
            step.moves, step.begun = [], False
        record.provisional = [str(move) for move in step.moves]
        return step

    def _reserve(self) -> None:
        """Once advice is loaded, the heap has no block for a longer log. So take one now."""
        log = self.record.log
        length = len(log)
        try:
            log.extend(bytes(max(0, _LOG_BYTES_A_SEAT * len(self.start.setup.seats) - length)))
        except MemoryError:
            return
        log[length:] = b""

    def _last_step(self) -> int:
        """How many of the record's actions make up its last step."""
        verbs = [text.split()[0] for text in self.record.latest(_LONGEST_STEP)]
        count = len(verbs)
        automatic = _NOT_BY_HAND + ("card",) * self.start.setup.dealt
        while verbs and verbs[-1] in automatic:
            verbs.pop()
        if not verbs:
            return 0
        # One touch may have been a fight, its card, and what was done with it.
        for parts in (("confront", "defend"), ("card",), ("fight",)):
            if verbs and verbs[-1] in parts and not self.start.setup.dealt:
                verbs.pop()
                automatic = ()
        if automatic:
            verbs.pop()
        while verbs and verbs[-1] in _USUAL:
            verbs.pop()
        return count - len(verbs)


def note(record: Record, name: str) -> list[str]:
    """The words of the note that begins with that name."""
    for text in record.notes:
        words = text.split()
        if words and words[0] == name:
            return words[1:]
    return []


def set_note(record: Record, name: str, words: list[str]) -> None:
    others = [text for text in record.notes if text.split()[:1] != [name]]
    record.notes = others + [" ".join([name] + words)] if words else others


def corrections(game: Spirit, faces: tuple[int, ...]) -> list[Move]:
    """What brings a game's cards into line with the owner's deck, as far as they lie face down."""
    if faces == game.faces:
        return []
    wrong, right = list(game.faces), []
    for face in faces:
        if face in wrong:
            wrong.remove(face)
        else:
            right.append(face)
    # Both lists are in the order of ranks, and have as many cards of each.
    moves, trial = [], game.copy()
    for old, new in zip(wrong, right):
        try:
            trial.apply(Move("correct", old, new))
            moves.append(Move("correct", old, new))
        except ValueError:
            pass
    return moves
