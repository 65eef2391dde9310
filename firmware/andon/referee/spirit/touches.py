"""Cards and tokens on the slots."""

from andon.referee.spirit import lighting
from andon.referee.spirit.history import corrections, note, set_note
from andon.referee.spirit.kit import Kit
from andon.referee.spirit.news import card_name
from andon.referee.spirit.options import Option
from andon.referee.spirit.referee import Referee
from andon.rules.game import IllegalAction
from andon.rules.record import Record
from andon.rules.spirit import Move, Spirit, cards
from andon.rules.spirit.setup import KATSUSHIRO, KIKUCHIYO, KYUZO, title
from andon.table import looks
from andon.table.choice import Choice
from andon.table.picture import Picture
from andon.table.screen import Host

_SLOTS = ("draw", "confront", "defend", "token")
_SIDES = ("confront", "defend")
_RELAID_TICKS = 3  # a tag that is back so soon has only been straightened
_TALENT_OF = {"duplicate": KYUZO, "redraw": KATSUSHIRO, "fight": KIKUCHIYO}
_NAMING = ("support", "give", "heal", "strike", "spend", "from")


class CardReferee(Referee):
    def __init__(self, host: Host, record: Record, kit: Kit) -> None:
        super().__init__(host, record, kit)
        self._doubt: Choice | None = None  # about a card that came to both sides
        # For each slot, the piece that lies there or has just left. It outlasts the power, so that
        # a tag that was left lying does not count twice.
        self._lying = [-1] * len(_SLOTS)
        for slot, word in enumerate(note(record, "lying")[: len(_SLOTS)]):
            if word.isdigit():
                self._lying[slot] = int(word)
                self._timers[_SLOTS[slot]] = _RELAID_TICKS

    def on_card(self, slot: str, uid: bytes | None) -> None:
        if uid is None:
            self._set_timer(slot, _RELAID_TICKS)
            return
        piece = self._kit.piece(uid)
        if piece is None:
            self.host.sound("ask")
            self._kit.ask_what_it_is(uid, lambda named: self.touch(slot, named), self)
            return
        again = self._lying[_SLOTS.index(slot)] == piece
        self._timers.pop(slot, None)
        self.touch(slot, piece, again)

    def touch(self, slot: str, piece: int, again: bool = False) -> None:
        """A card or a token has come to a slot; `again` if it had hardly left it."""
        self._refusal = ("", "")
        self._lying[_SLOTS.index(slot)] = piece
        if self._doubt:
            self._answer_by_touch(slot, piece, again)
        elif piece >= cards.COUNT:
            self._token(piece - cards.COUNT, again)
        elif again:
            self._say("That card has been read")
        else:
            self._card(slot, self._kit.faces()[piece])
        if self._refusal[0]:
            self._lying[_SLOTS.index(slot)] = -1

    def name_card(self, card: int) -> None:
        self._card("draw", self._kit.faces()[card])

    def on_knob(self, clicks: int) -> None:
        if self._doubt:
            self._doubt.turn(clicks)
        else:
            super().on_knob(clicks)

    def on_press(self, button: str) -> None:
        if not self._doubt:
            super().on_press(button)
        elif button != "hint":
            self._settle_doubt(change=button != "undo" and not self._doubt.index)

    def status(self) -> dict[str, object]:
        fields = super().status()
        if self._doubt:
            fields["chosen"] = self._doubt.index
        return fields

    def draw(self, picture: Picture) -> None:
        if self._doubt:
            lighting.light_standing(picture.lights, self.game)
            for slot in (lighting.CONFRONT, lighting.DEFEND):
                lighting.light_slot(picture.lights, slot, looks.IN_QUESTION)
            self._doubt.draw(picture)
        else:
            super().draw(picture)

    def _choose(self, option: Option) -> None:
        self._forget_cards()
        super()._choose(option)

    def _undo(self) -> None:
        self._forget_cards()
        super()._undo()

    def _forget_cards(self) -> None:
        """After a choice or an undo, the same card may well be meant again."""
        self._lying = [piece if piece >= cards.COUNT else -1 for piece in self._lying]

    def _on_time(self, name: str) -> None:
        if name in _SLOTS:
            self._lying[_SLOTS.index(name)] = -1
        elif not self._doubt:
            super()._on_time(name)

    def _save(self) -> None:
        set_note(self.record, "lying", [str(piece) if piece >= 0 else "-" for piece in self._lying])
        super()._save()

    def _has_chores_unread(self) -> bool:
        """A touch skips pages, but none that tells hands what to do with the cards."""
        if self._is_reading() and any(page.chore for page in self._pages[self._page + 1 :]):
            self._refuse("Not yet", "there is more to do first: press ok to read on")
            return True
        return False

    def _card(self, slot: str, face: int) -> None:
        step = self.history.step
        moves = corrections(step.game, self._kit.faces())
        placing = self._placing(face)
        if placing >= 0 and slot != "token":
            self._card_again(slot, placing)
        elif not self._has_chores_unread():
            game = step.game.copy()
            for move in moves:
                game.apply(move)
            try:
                if slot == "token":
                    self._count(game, moves, face)
                else:
                    # The computer has yet to say what it does with a card that it has not seen.
                    drawer = game.tasks[-1][1] if game.due == "fight" else game.turn
                    unseen = (
                        game.due in ("action", "fight") and self.history.computers >> drawer & 1
                    )
                    self._take(game, moves, "draw" if unseen else slot, face)
            except IllegalAction as refusal:
                self._refuse(
                    "Not there" if refusal.rule != "cards" else "Not that card", refusal.reason
                )

    def _take(self, game: Spirit, moves: list[Move], slot: str, face: int) -> None:
        """Play all that one touch stands for, having tried it on a copy."""

        def attempt(verb: str, subject: int = 0) -> None:
            moves.append(Move(verb, subject))
            game.apply(moves[-1])

        if game.due == "action":
            attempt("fight")
        if not game.choices:
            fighting = game.due == "fight"
            if slot == "defend" and not fighting and not game.ended:
                raise IllegalAction("turn", "this card cannot be defended: touch it to draw")
            attempt("card", face)
            if not fighting:
                self._play(moves)
                return
        if game.due != "hold":
            raise IllegalAction("cards", "no card is due: press ok to see what is")
        if game.faces[game.hand] != face:
            held = card_name(game.faces[game.hand])
            raise IllegalAction("cards", f"{title(game.actor)} must place {held} first")
        if slot in _SIDES:
            attempt(slot)
        if moves:
            self._play(moves)

    def _count(self, game: Spirit, moves: list[Move], face: int) -> None:
        """A card that was discarded unseen. The news and the forks stay."""
        moves.append(Move("seen", face))
        game.apply(moves[-1])
        page = self._page
        self.history.reopen(self.history.step.moves + moves)
        self._show_step()
        self._page = min(page, len(self._pages) - 1)
        self._say(f"Counted: {card_name(face)}")
        self._save()
        self.host.sound("click")
        self._wait()

    def _placing(self, face: int) -> int:
        """Where the open step confronts or defends that card, or -1."""
        step = self.history.step
        if step.news.placed == face and step.game.round == self.history.start.round:
            for index, move in enumerate(step.moves):
                if move.verb in _SIDES:
                    return index
        return -1

    def _card_again(self, slot: str, placing: int) -> None:
        """The card just played may have brushed a slot on its way, or minds may have changed."""
        game, moves = self.history.start.copy(), self.history.step.moves
        for move in moves[:placing]:
            game.apply(move)
        name, was = card_name(game.faces[game.hand]), moves[placing].verb
        if slot in _SIDES and slot != was:
            try:
                game.after(Move(slot))
            except IllegalAction as refusal:
                self._refuse("Not there", f"{refusal.reason}. It stays {was}ed")
                return
            answers = [side[0].upper() + side[1:] for side in (slot, was)]
            self._doubt = Choice("Which was it?", answers, f"{title(game.actor)}'s {name}")
            self.host.think(None)
            self.host.sound("ask")
        else:
            self._say(f"{name} is already {was}ed")

    def _answer_by_touch(self, slot: str, piece: int, again: bool) -> None:
        assert self._doubt
        same = piece < cards.COUNT and self._kit.faces()[piece] == self.history.step.news.placed
        if not same:
            self._lying[_SLOTS.index(slot)] = -1
            self.host.sound("wrong")
        elif slot in _SIDES and not again:
            self._settle_doubt(change=self._doubt.answers[0].lower() == slot)

    def _settle_doubt(self, change: bool) -> None:
        assert self._doubt
        side, self._doubt = self._doubt.answers[0].lower(), None
        step = self.history.step
        if change:
            before = step.game
            self.history.reopen(step.moves[: self._placing(step.news.placed)] + [Move(side)])
            self._show_step(self._put_back(self.game, before))
            self._save()
        self.host.sound("step")
        self._wait()

    def _token(self, who: int, again: bool) -> None:
        """A token names a samurai or his talent. If that leaves a doubt, the list is opened."""
        found = [index for index, option in enumerate(self._options) if _named(option) == who]
        if self._has_chores_unread():
            return
        if not found:
            self._refuse("Not now", f"{title(who)}'s token chooses nothing at the moment")
            return
        first = self._options[found[0]]
        if again or (len(found) > 1 and first.move.verb not in ("fight", "spend")):
            self._page, self._index = len(self._pages) - 1, found[0]
            self._timers.pop("page", None)
            self._say("Press ok if you mean it")
            self.host.sound("ask")
        else:
            self._page = len(self._pages) - 1
            self._choose(first)


def _named(option: Option) -> int:
    """Whose token stands for an option, or -1."""
    move = option.move
    if move.verb in _NAMING:
        return move.subject
    if move.verb in ("move", "lend"):
        return move.target
    if move.verb in ("pass", "discard", "look"):
        return option.game.actor
    return _TALENT_OF.get(move.verb, -1)
