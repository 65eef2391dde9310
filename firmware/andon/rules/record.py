"""A game is its record: options, actions, and chance results that were undone and will be reused.

docs/records.md describes the text.
"""

from andon.rules import new_game
from andon.rules.game import Action, BadText, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

VERSION = 1


class BadRecord(BadText):
    """A record that cannot be read or breaks the rules, at that line (the first is 1)."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


class Record:
    """A game's history, with `game` as it stands after the actions played."""

    def __init__(self, name: str, options: "dict[str, str] | None" = None) -> None:
        self.name = name
        self.game = new_game(name, options)
        self.provisional: list[str] = []  # actions of the open turn, which hands may yet change
        self.kept: list[str] = []  # undone results of chance, the next to be reused last
        self.notes: list[str] = []  # what the referee must remember through a power cut
        self._options = self.game.options
        lines = [f"andon record {VERSION}", f"game {name}"]
        lines += [f"option {key} {self._options[key]}" for key in sorted(self._options)]
        # One buffer takes a quarter of the heap that a string for each action would.
        self.log = bytearray(("\n".join(lines) + "\n").encode())
        self._heading = len(self.log)
        self._count = 0
        self.unchanged = 0  # bytes of the log that no undo has touched since a store last set this

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> "Iterator[str]":
        """The actions' texts, oldest first."""
        start = self._heading
        while start < len(self.log):
            end = self.log.find(b"\n", start)
            yield self.log[start:end].decode()
            start = end + 1

    def play(self, action: Action) -> None:
        """Apply the action and write it down, or raise IllegalAction."""
        self.game.apply(action)
        self.log.extend(f"{action!s}\n".encode())
        self._count += 1

    def trust(self, actions: bytes) -> None:
        """Begin with the actions of another log, which need not be checked again."""
        self.log.extend(actions)
        self._count = actions.count(b"\n")
        self.game.replay(self.log, self._heading)

    def latest(self, count: int) -> list[str]:
        """The texts of the last `count` actions, or of all there are, oldest first."""
        return self.log[self._start_of_last(count) :].decode().split("\n")[:-1]

    def undo(self, count: int = 1) -> None:
        """Take back the last actions. `game` becomes a new object, replayed from the start."""
        self.log[self._start_of_last(count) :] = b""  # in place: a copy needs a large block
        self._count = max(0, self._count - count)
        self.unchanged = min(self.unchanged, len(self.log))
        game = new_game(self.name, self._options)
        game.replay(self.log, self._heading)
        self.game = game

    def current(self) -> Game:
        """The game with the provisional actions in it."""
        game = self.game.copy()
        for text in self.provisional:
            game.apply(game.parse_action(text))
        return game

    def ending(self) -> str:
        """The part of the text that follows the log."""
        parts = (("provisional", self.provisional), ("kept", self.kept), ("note", self.notes))
        return "".join([f"{word} {text}\n" for word, texts in parts for text in texts])

    def text(self) -> str:
        return self.log.decode() + self.ending()

    def _start_of_last(self, count: int) -> int:
        start = len(self.log)
        for _ in range(min(count, self._count)):
            start = self.log.rfind(b"\n", 0, start - 1) + 1
        return start


def read_record(lines: "Iterable[str]") -> Record:
    """Read a record and check every action in it, or raise BadRecord."""
    from andon.rules.record_reader import read

    return read(lines)


def restore_record(text: bytes) -> Record:
    """Like `read_record` and much quicker, for bytes known to be just as `Record.text` gave."""
    from andon.rules.record_reader import restore

    return restore(text)
