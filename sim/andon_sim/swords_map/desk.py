"""Answers the page's requests: questions, and the games in the data folder."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from andon.rules.game import RuleError
from andon.rules.record import Record
from andon.rules.swords import battle, terms, units
from andon.rules.swords.atlas import Atlas
from andon_sim.swords_map import drawing, question
from andon_sim.swords_map.map_file import BadMapError, as_csv, read_corrections
from andon_sim.swords_map.message import BadRequestError, Message
from andon_sim.swords_map.saves import Saves, read_game
from andon_sim.swords_map.scene import Focus
from andon_sim.swords_map.sitting import Seating, Sitting

_MOST_LISTED = 50


class Desk:
    def __init__(self, folder: Path) -> None:
        self._map = folder / "map.csv"
        self._saves = Saves(folder)
        self._open: dict[int, Sitting] = {}  # the game last played, and any that is not saved
        self._unsaved: dict[int, str] = {}  # why

    def layout(self) -> dict[str, object]:
        return {
            "provinces": drawing.shapes(),
            "coast": drawing.coast(),
            "units": {kind: units.NAMES[kind] for kind in units.KINDS},
            "fighting": {
                kind: f"{'ranged' if kind in battle.RANGED else 'melee'}, hits on 1\u2013{face}"
                for kind, face in units.HITS_ON.items()
            },
            "new_army": units.NEW_ARMY,
            "colours": {n: terms.COLOURS[: terms.colours_for(n)] for n in range(2, 6)},
            "map_file": str(self._map),
        }

    def map_file(self) -> tuple[str, str]:
        return self._map.name, as_csv(Atlas().borders)

    def ask(self, message: Message) -> dict[str, Any]:
        with _refusing():
            return question.answer(message, self._corrections())

    def list_games(self) -> list[dict[str, object]]:
        numbers = self._saves.numbers()[:_MOST_LISTED]
        return [{"number": number, "summary": self._saves.summary(number)} for number in numbers]

    def begin(self, message: Message) -> dict[str, int]:
        """A new game, or one that goes on from a record."""
        with _refusing():
            if "record" in message.names():
                record = read_game(message.get("record", "").removeprefix("\ufeff").splitlines())
            else:
                players = str(message.get("players", 4))
                record = Record("swords", {"players": players, "borders": self._corrections()})
        seating = Seating(secrets.token_hex(16), [], False)
        _seat(seating, message)
        number = max([0, *self._saves.numbers(), *self._open]) + 1
        self._open[number] = Sitting(record, seating)
        self._save(number)
        return {"number": number}

    def play(self, message: Message) -> dict[str, Any]:
        """Do what the message asks, if anything, and show the game."""
        number, order = message.get("number", 0), message.get("do", "")
        sitting = self._sitting(number)
        focus, peek = Focus.read(message.part("focus")), message.get("peek", "")
        if order and message.get("at", -1) != len(sitting.record):
            raise BadRequestError("The game has moved on, in another window perhaps.", 409)
        with _refusing():
            if order == "seat":
                _seat(sitting.seating, message)
            elif order == "step":
                sitting.step()
            elif order == "undo":
                sitting.undo()
            elif order:
                sitting.decide(order)
        if order:
            self._save(number)
        shown = sitting.show(focus, peek)
        if order and shown["selected"] not in shown["able"]:
            shown = sitting.show(Focus(), peek)
        return shown | {"unsaved": self._unsaved.get(number)}

    def record(self, message: Message) -> tuple[str, str]:
        number = message.get("number", 0)
        return f"andon-swords-{number}.txt", self._sitting(number).open_record()

    def _corrections(self) -> str:
        try:
            return read_corrections(self._map) if self._map.exists() else ""
        except BadMapError as error:
            raise BadRequestError(str(error), 409) from None

    def _sitting(self, number: int) -> Sitting:
        if number not in self._open:
            self._open[number] = self._saves.load(number)
        self._open = {
            n: each for n, each in self._open.items() if n == number or n in self._unsaved
        }
        return self._open[number]

    def _save(self, number: int) -> None:
        sitting = self._open[number]
        position = sitting.position
        state = f"round {position.round}" if position.round else "setting up"
        if position.ending:
            state = terms.verdict(position.players, position.ending)
        try:
            self._saves.save(number, sitting, f"{position.players} players, {state}")
            self._unsaved.pop(number, None)
        except OSError as error:
            self._unsaved[number] = f"Not saved: {self._saves.path(number)}: {error.strerror}."


def _seat(seating: Seating, message: Message) -> None:
    computers, real_dice = message.each("computers", str), message.get("real_dice", False)
    seating.computers = [colour for colour in terms.COLOURS if colour in computers]
    seating.real_dice = real_dice


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        text = str(error)
        raise BadRequestError(text[0].upper() + text[1:], 422) from None
