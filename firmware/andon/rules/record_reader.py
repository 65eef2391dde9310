"""A record from its text. The board drops this code once its game is resumed."""

from andon.rules.game import BadText, Game, RuleError, quoted
from andon.rules.record import VERSION, BadRecord, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def read(lines: "Iterable[str]") -> Record:
    reader = _Reader()
    number = 0
    try:
        for line in lines:
            number += 1
            words = line.split("#", 1)[0].lower().split()
            if words:
                reader.take(words)
        return reader.finish()
    except RuleError as error:
        raise BadRecord(max(number, 1), str(error))


def restore(text: bytes) -> Record:
    start = 0
    while text[start : start + 7].split(b" ")[0] in (b"andon", b"game", b"option"):
        start = text.index(b"\n", start) + 1
    ends = [text.find(word, start - 1) + 1 for word in (b"\nprovisional ", b"\nkept ", b"\nnote ")]
    end = min([end or len(text) for end in ends])
    reader = _Reader()
    for line in text[:start].decode().split("\n")[:-1]:
        reader.take(line.lower().split())
    reader.finish().trust(text[start:end])
    for line in text[end:].decode().split("\n")[:-1]:
        reader.take(line.lower().split())
    return reader.finish()


class _Reader:
    """Takes a record's lines in their order: version, game, options, actions, the rest."""

    def __init__(self) -> None:
        self._has_version = False
        self._options: dict[str, str] = {}
        self._record: Record | None = None
        self._open_turn: Game | None = None

    def take(self, words: list[str]) -> None:
        if not self._has_version:
            _check_version(words)
            self._has_version = True
        elif self._record is None:
            if words[0] != "game" or len(words) != 2:
                raise BadText("expected the game's name, as in 'game samsara'")
            self._record = Record(words[1])
        elif words[0] == "option":
            self._take_option(self._record, words)
        else:
            self._take_play(self._record, words)

    def finish(self) -> Record:
        if self._record is None:
            raise BadText("the record names no game" if self._has_version else "the file is empty")
        return self._record

    def _take_option(self, record: Record, words: list[str]) -> None:
        if len(record) or record.ending():
            raise BadText("options must come before the first action")
        if len(words) < 3:
            raise BadText("an option needs a name and a value")
        if words[1] in self._options:
            raise BadText(f"option {words[1]} is given twice")
        self._options[words[1]] = " ".join(words[2:])
        self._record = Record(record.name, self._options)

    def _take_play(self, record: Record, words: list[str]) -> None:
        parse = record.game.parse_action
        if words[0] == "note":
            record.notes.append(" ".join(words[1:]))
        elif words[0] == "kept":
            record.kept.append(str(parse(" ".join(words[1:]))))
        elif words[0] == "provisional":
            action = parse(" ".join(words[1:]))
            self._open_turn = (self._open_turn or record.game).after(action)
            record.provisional.append(str(action))
        elif record.provisional:
            raise BadText("an action cannot follow a provisional one")
        else:
            record.play(parse(" ".join(words)))


def _check_version(words: list[str]) -> None:
    if len(words) != 3 or words[:2] != ["andon", "record"]:
        raise BadText(f"not a record: it must begin with 'andon record {VERSION}'")
    if words[2] != str(VERSION):
        raise BadText(f"record version {quoted(words[2])} needs a newer Andon than this one")
