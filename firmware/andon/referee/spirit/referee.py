"""Samurai Spirit's screen: the pages of news, the knob's list, and what each button does."""

from andon.referee.spirit import lighting, words
from andon.referee.spirit.history import History, corrections, note, set_note
from andon.referee.spirit.kit import Kit
from andon.referee.spirit.news import PAGE_ROWS, Page, rows
from andon.referee.spirit.options import Option, asks, options
from andon.rules.record import Record
from andon.rules.spirit import Move, Spirit
from andon.rules.spirit.dealer import SEEDS
from andon.rules.spirit.setup import title
from andon.table.picture import Picture
from andon.table.screen import Host, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from andon.advice.spirit.hint import Hint

_TICK_MS = 500
_READING_TICKS = 3  # to notice new words, and as many again for each line
_REFUSAL_TICKS = 7
_ROWS_OVER_A_LIST = 4
_CLOSED = -1
_LAST = 1000  # later than any fork


class Referee(Screen):
    heap_limit = 172_000  # to leave 40 kB of 246 in the midst of a hint

    def __init__(self, host: Host, record: Record, kit: Kit) -> None:
        super().__init__(host)
        self.record = record
        self._kit = kit
        if not "".join(note(record, "seed")).isdigit():
            _begin(record, host.draw_lot(SEEDS), kit.faces())
            host.save()
        self.history = History(record)
        self._timers: dict[str, int] = {}  # the ticks left until each is due
        self._refusal = ("", "")
        self._remark = ""  # in the footer
        self._paused = False  # whether the computer waits for a button
        self._best = -1  # before this game, once it is over
        self._pages: list[Page] = []
        self._page = 0
        self._options: list[Option] = []
        self._worded: list[str] = []  # their labels, once they have been wanted
        self._index = _CLOSED  # of the knob, among the labels
        self._source = -1  # the first samurai of a choice of two
        self._thinking = False
        self._advised: Option | None = None
        self._reason = self._chance = ""
        if not self.history.step.begun and _is_first_turn(self.game):
            self.history.step.news.begin_round(1)
        self._show_step()
        unread = "".join(note(record, "unread"))
        if unread.isdigit():
            self._page = max(0, len(self._pages) - 1 - int(unread))

    @property
    def game(self) -> Spirit:
        return self.history.step.game

    def on_show(self) -> None:
        self._kit.refresh()
        self._thinking = False
        self._wait()

    def on_alarm(self) -> None:
        for name in sorted(self._timers):
            if name in self._timers:
                self._timers[name] -= 1
                if not self._timers[name]:
                    del self._timers[name]
                    self._on_time(name)
        self.host.set_alarm(_TICK_MS if self._timers else None)

    def on_knob(self, clicks: int) -> None:
        self.host.sound("click")
        self._refusal = ("", "")
        if self._is_reading():
            self._turn_to(self._page + clicks)
            self._timers.pop("page", None)  # whoever leafs through them sets his own pace
        elif self._index == _CLOSED:
            self._index = (clicks - (clicks > 0)) % len(self._labels())
        else:
            self._index = (self._index + clicks) % len(self._labels())
        for name in ("computer", "advice"):
            self._timers.pop(name, None)

    def on_press(self, button: str) -> None:
        refused, self._refusal = self._refusal[0], ("", "")
        if button == "hint":
            self._ask_for_hint()
        elif refused:
            self.host.sound("click")
        elif button == "undo":
            self._undo()
        elif self._is_reading():
            self.host.sound("click")
            self._turn_to(self._page + 1)
        else:
            self._go_on(button)

    def status(self) -> dict[str, object]:
        chosen = None if self._index == _CLOSED or self._is_reading() else self._index
        return {"game": "spirit", "position": str(self.game), "dice": [], "chosen": chosen}

    def draw(self, picture: Picture) -> None:
        page, frame = self._pages[self._page], picture.lights
        lighting.light_standing(frame, page.game or self.game)
        if not page.game:
            lighting.light_due(frame, self.game, self._options)
        if self._refusal[0]:
            picture.headline, picture.detail = self._refusal
            picture.footer = "ok: go on"
        elif self._is_reading():
            picture.headline, picture.detail = page.headline, "\n".join(page.lines)
            picture.footer = "ok: done" if page.chore else "ok: go on"
        else:
            self._draw_present(picture, page.lines)
            picture.footer = self._remark or picture.footer

    def leave_to_computer(self, names: list[str]) -> None:
        self.history.leave_to_computer(names)
        if not self.game.ended:
            self.history.reopen(self.history.step.moves)
            self._show_step()
            self._page = len(self._pages) - 1
        self._save()

    def name_card(self, card: int) -> None:
        """The owner has picked from a list the card that he drew."""
        raise NotImplementedError

    def _draw_present(self, picture: Picture, news: list[str]) -> None:
        game, advised = self.game, self._advised
        picture.headline, lines = self._due()
        chosen = self._options[self._index] if 0 <= self._index < len(self._options) else None
        if self._index != _CLOSED:
            picture.choices, picture.chosen = self._labels(), self._index
        if chosen and not (advised and chosen.is_like(advised)):
            lighting.light_option(picture.lights, chosen, advised=False)
        if advised:
            lighting.light_option(picture.lights, advised, advised=True)
        if advised and self._reason:
            lines = [self._reason] + ([] if picture.choices else [advised.label() + "."])
            if not picture.choices and rows(news + lines) <= PAGE_ROWS:
                lines = news + lines
            picture.footer = self._chance
        elif self._index == _CLOSED:
            lines = news + lines
            picture.footer = "ok: what next" if game.ended else words.footer(self.history.step)
            reminder = [words.reminder(game, self._is_computers(), bool(advised))]
            if game.due == "action" and rows(lines + reminder) <= PAGE_ROWS:
                lines += reminder
        elif chosen and (chosen.fork >= 0 or not asks(game)):
            picture.headline, lines = title(chosen.game.actor), [chosen.meaning()]
        elif asks(game):
            lines = news + lines
        picture.detail = "\n".join(lines)
        if picture.choices and rows(lines) >= _ROWS_OVER_A_LIST:
            return
        if self._thinking:
            picture.footer = "Thinking"
        elif self._is_computers() and not advised and "advice" not in self._timers:
            picture.footer = "roll: the computer goes on"
        elif self._is_computers() and picture.choices:
            picture.footer = "The computer's choice"

    def _due(self) -> tuple[str, list[str]]:
        if self.game.ended:
            return words.result(self.game, self._best)
        return words.due(self.history.step, self._source)

    def _labels(self) -> list[str]:
        if not self._worded:
            self._worded = [option.label() for option in self._options]
            self._worded += ["Play the same again"] * bool(self.game.ended) + ["Menu"]
        return self._worded

    def _is_reading(self) -> bool:
        return self._page < len(self._pages) - 1

    def _is_computers(self) -> bool:
        return self.history.step.is_computers()

    def _advises_unasked(self) -> bool:
        return self._is_computers() or (bool(note(self.record, "hints")) and not self.game.ended)

    def _must_be_let_go(self) -> bool:
        return self._paused or self.history.step.offers_second_fight()

    def _go_on(self, button: str) -> None:
        """`ok` or `roll`, with nothing left to read."""
        game, index = self.game, self._index
        if button == "roll" and self._is_computers() and not self._advised:
            self._think(_LAST)
        elif index == len(self._labels()) - 1:
            self._index = 0 if asks(game) else _CLOSED
            self._kit.open_menu(self)
        elif index == len(self._options):
            self.host.play("spirit", game.options)
        elif index != _CLOSED:
            self._choose(self._options[index])
        elif game.ended:
            self._index = 0
        elif self.history.step.board_draws():
            self._play([self.history.dealer.deal(game)])
        elif game.due == "action" and game.setup.dealt:
            self._play([Move("fight")])
        elif button == "ok":
            self._kit.open_menu(self)

    def _choose(self, option: Option) -> None:
        if option.move.verb == "from":
            self.host.sound("click")
            self._list(option.move.subject)
        elif option.fork < 0:
            self._play([option.move])
        else:
            self._play([option.move], option.fork, self._put_back(option.game))

    def _play(self, moves: list[Move], fork: int = -1, first: "list[Page] | None" = None) -> None:
        self.history.play(moves, fork)
        self._paused = False
        self._show_step(first)
        self._save()
        ended = self.game.ended and not self._is_reading()
        verdict = "win" if self.game.ended == "saved" else "end"
        self.host.sound(verdict if ended else self.history.step.news.sound)
        self._wait()

    def _undo(self) -> None:
        """It closes a list that the knob has opened, before it takes anything back."""
        before = self.game
        self._kit.make_room(keep_advice=self.history.step.begun)  # else the game is replayed
        if self._source >= 0 or not (self._index == _CLOSED or asks(before) or self._advised):
            self.host.sound("click")
            self._list(-1)
        elif self._kit.tightly(self.history.go_back):
            self.host.sound("back")
            self._paused = True
            self._show_step(self._put_back(self.game, before))
            self._say("Taken back")
            self._save()
            self._wait()
        else:
            self.host.sound("wrong")

    def _put_back(self, after: Spirit, before: "Spirit | None" = None) -> list[Page]:
        if after.setup.dealt:
            return []
        from andon.referee.spirit.put_back import put_back

        page = Page("Taken back", put_back(before or self.game, after))
        page.chore = True
        return [page] if page.lines else []

    def _show_step(self, first: "list[Page] | None" = None) -> None:
        """Forget all that was for the step before, and start on this one's news."""
        step, game = self.history.step, self.game
        self.host.think(None)
        if self._thinking:
            self._kit.make_room(keep_advice=True)
        self._thinking = False
        self._advised = None
        self._reason = self._chance = self._remark = ""
        self._refusal = ("", "")
        self._timers.pop("computer", None)
        self._list(-1)
        if not game.ended:
            self._best = -1
        elif self._best < 0:
            self._best = self._kit.keep_score(game)
        step.news.pages[:0] = first or []
        room = (_ROWS_OVER_A_LIST if asks(game) else PAGE_ROWS) - rows(self._due()[1])
        # Advice that comes unasked must not cover what hands have yet to do.
        step.news.fit(0 if step.news.pages[-1].chore and self._advises_unasked() else room)
        self._pages, self._page = step.news.pages, 0

    def _list(self, source: int) -> None:
        self._source = source
        self._options, self._worded = options(self.history.step, source), []
        self._point_at_advice()

    def _turn_to(self, page: int) -> None:
        self._page = max(0, min(page, len(self._pages) - 1))
        self._save()
        if self.game.ended and not self._is_reading():
            self.host.sound("win" if self.game.ended == "saved" else "end")
        self._wait()

    def _save(self) -> None:
        unread = len(self._pages) - 1 - self._page
        set_note(self.record, "unread", [str(unread)] if self._page else [])
        self.host.save(at_once=self.history.step.drew)  # what is dealt is saved, and then shown

    def _wait(self, read: bool = False) -> None:
        """Start whatever goes on by itself: a page that asks for nothing, or advice."""
        page = self._pages[self._page]
        for name in ("page", "advice"):
            self._timers.pop(name, None)
        if self._is_reading():
            if not page.chore:
                self._timers["page"] = _READING_TICKS * (1 + len(page.lines))
        elif self._advises_unasked() and not (self._is_computers() and self._must_be_let_go()):
            if page.lines and not read:
                self._timers["advice"] = 1 + len(page.lines)
            else:
                self._think(_LAST if self._is_computers() else -1)
        self.host.set_alarm(_TICK_MS if self._timers else None)

    def _set_timer(self, name: str, ticks: int) -> None:
        self._timers[name] = ticks
        self.host.set_alarm(_TICK_MS)

    def _on_time(self, name: str) -> None:
        if name == "page":
            self._turn_to(self._page + 1)
        elif name == "advice":
            self._wait(read=True)
        elif name == "words":
            self._refusal, self._remark = ("", ""), ""
            self._kit.make_room(keep_advice=True)
        elif name == "computer" and self._advised:
            self._play([self._advised.move])

    def _refuse(self, headline: str, reason: str) -> None:
        self._refusal = (headline, reason[0].upper() + reason[1:] + ".")
        self._remark = ""
        self._set_timer("words", _REFUSAL_TICKS)
        self.host.sound("wrong")

    def _say(self, remark: str) -> None:
        self._remark = remark
        self._set_timer("words", _REFUSAL_TICKS)

    def _ask_for_hint(self) -> None:
        """Pressed again, it goes on from an extra that it advised to the decision that is due."""
        advised = self._advised
        if self.game.actor < 0:
            self._say("Nothing to decide now")  # unless a fork is better answered otherwise
        if not self._is_reading() and (self.game.actor >= 0 or self.history.step.forks):
            self.host.sound("click")
            self._think(advised.fork if advised and advised.fork >= 0 else -1)

    def _think(self, after: int) -> None:
        self._timers.pop("advice", None)
        self._thinking = True
        self.host.think(self._advise(after))

    def _advise(self, after: int) -> "Iterator[None]":
        yield  # the display says "Thinking" before the advice is loaded
        step = self.history.step
        self._kit.make_room(keep_advice=True)  # a refusal may have left its code loaded
        try:
            from andon.referee.spirit import coach

            yield from coach.think(step, after, self._take_advice)
        except MemoryError:  # a hint is not worth a restart
            self._kit.make_room(keep_advice=False)
            self._refuse("No hint", "no room to think. Press hint again, or restart the board")
        if step is self.history.step:
            self._thinking = False

    def _take_advice(self, option: Option, hint: "Hint") -> None:
        self._advised, self._thinking, self._remark = option, False, ""
        if not self._is_computers() or option.fork >= 0:
            self._reason = "Hint: " + hint.reason
            self._kit.make_room(keep_advice=True)
            self._chance = f"Village survives: {(hint.chance + 5) // 10}%"
        elif option.move.verb in ("ready", "done", "ignore", "repair"):
            self._play_quietly(option.move)
            return
        elif option.move.verb != "fight" or self.game.setup.dealt or asks(self.game):
            self._set_timer("computer", _READING_TICKS + 1)
        if self._source >= 0:
            self._list(-1)
        else:
            self._point_at_advice()

    def _play_quietly(self, move: Move) -> None:
        """Add to the open step, whose news stays."""
        read = self._page
        self.history.reopen(self.history.step.moves + [move])
        self._paused = False
        self._show_step()
        self._page = min(read, len(self._pages) - 1)
        self._save()
        self._wait(read=True)

    def _point_at_advice(self) -> None:
        self._index = 0 if asks(self.game) else _CLOSED
        for index, option in enumerate(self._options):
            if self._advised and option.is_like(self._advised):
                self._index = index


def _begin(record: Record, seed: int, faces: tuple[int, ...]) -> None:
    """Give a new game its secret, and the owner's cards."""
    set_note(record, "seed", [str(seed)])
    if not len(record) and not record.provisional and isinstance(record.game, Spirit):
        for move in corrections(record.game, faces):
            record.play(move)


def _is_first_turn(game: Spirit) -> bool:
    untouched = len(game.piles.stack) == game.setup.joining[0] and game.due == "action"
    return game.round == game.turns == 1 and untouched and "start" not in game.options
