"""A whole game at one screen: who is a computer, whose dice, what is hidden, and going back."""

import random
from dataclasses import dataclass, field
from typing import Any

from andon.advice.swords import simple
from andon.rules.game import CHANCE, Action, BadText, IllegalAction
from andon.rules.record import Record
from andon.rules.swords import battle, combat, terms, units
from andon.rules.swords import position as stages
from andon.rules.swords.combat import FightOn, Lose
from andon.rules.swords.dice import Hits, Roll, dice_due
from andon.rules.swords.game import Swords
from andon.rules.swords.ninja import Assassinate, Promote
from andon.rules.swords.position import Position
from andon.rules.swords.rounds import End
from andon.rules.swords.terms import COLOURS, NOBODY
from andon_sim.swords_map import prompts, scene
from andon_sim.swords_map.chronicle import Chronicle, plan_in_words

_SECRET_STAGES = (stages.PLAN, stages.RONIN)


@dataclass
class Seating:
    """What a saved game has beside its record."""

    seed: str  # of the dice. The browser is never told it
    computers: list[str]
    real_dice: bool
    decisions: list[int] = field(default_factory=list)  # the record's length before each


class Sitting:
    def __init__(self, record: Record, seating: Seating) -> None:
        self.seating = seating
        self._replay(record, len(record))
        self._settle()

    @property
    def position(self) -> Position:
        return self.game.position

    def decide(self, text: str) -> None:
        """A person's action; `roll` for the dice that are due; or `fight it out`."""
        before = len(self.record)
        if text == "fight it out" and self.position.battle and not self.seating.real_dice:
            while self.position.battle:
                self._play(self._fight_step())
        elif text == "roll" and dice_due(self.position)[0]:
            self._roll_on()
        else:
            action = self.game.parse_action(text)
            self._check_is_a_persons(action)
            self._play(action)
            if isinstance(action, FightOn | Assassinate) and not self.seating.real_dice:
                self._roll_on()
        self.seating.decisions.append(before)
        self._settle()

    def step(self) -> None:
        """Let the computers play as far as the next thing worth a look."""
        told = len(self.chronicle.lines)
        while self.is_automatic():
            where = (self.position.stage, self.position.turn, self.position.victim)
            fighting = self.position.battle
            self._play(self._chance() if self.game.to_act() == CHANCE else self._computers_choice())
            self._settle()
            moved_on = where != (self.position.stage, self.position.turn, self.position.victim)
            battle_ended = fighting and not self.position.battle
            if (moved_on or battle_ended) and len(self.chronicle.lines) > told:
                return

    def undo(self) -> None:
        if not self.seating.decisions:
            raise BadText("there is nothing to undo")
        self._replay(self.record, self.seating.decisions.pop())

    def is_automatic(self) -> bool:
        """Whether the next action needs nobody."""
        position = self.position
        if not dice_due(position)[0]:
            return self._is_computer(self.game.colour_to_act())
        if self.seating.real_dice:
            fighters = combat.fighters(position) if position.battle else []
            victim = position.army(position.victim)
            return all(self._is_computer(each.owner) for each in ([victim] if victim else fighters))
        return not position.battle or self._is_computer(position.turn)

    def open_record(self) -> str:
        """The record as far as the last moment at which nothing was secret."""
        lines = self.record.log.decode().splitlines(keepends=True)
        return "".join(lines[: len(lines) - len(self.record) + self._last_open])

    def show(self, focus: scene.Focus, peek: str) -> dict[str, Any]:
        """`peek` lifts the veil if it names the present moment, so it lapses by itself."""
        position, actor = self.position, self.game.colour_to_act()
        playing = [colour for colour, clan in enumerate(position.clans) if not clan.out]
        people = {colour % position.players for colour in playing if self._is_person(colour)}
        moment = f"{position.round} {position.stage} {scene.colour_name(actor)}"
        peeking = peek == moment and self._is_person(actor)
        viewer = min(people) if len(people) == 1 else NOBODY
        viewer = actor % position.players if peeking else viewer
        seen = self.game.view(viewer)
        shown = scene.table(seen, self.chronicle)
        veiled = viewer == NOBODY and self._is_person(actor) and position.stage in _SECRET_STAGES
        if self._is_person(actor) and not veiled:
            shown |= scene.choices(seen, focus, asking=False)
            if position.stage == stages.PLAN:
                shown["planning"] = {"koku": position.clans[actor].koku, "bins": prompts.BINS}
        strikes = scene.strikes(seen) if self._is_person(position.ninja) else []
        just_declared = position.stage == stages.PHASE_C and self.record.latest(1) == ["end"]
        return shown | {
            "at": len(self.record),
            "clans": [self._clan(seen.position, colour) for colour in range(len(position.clans))],
            "real_dice": self.seating.real_dice,
            "automatic": self.is_automatic(),
            "ninja": scene.colour_name(position.ninja),
            "strikes": strikes,
            "hold": bool(strikes) and just_declared,
            "moment": moment,
            "veiled": veiled,
            "peeking": peeking,
            "may_peek": viewer == NOBODY and self._is_person(actor) and self._hidden(actor) > 0,
            "may_undo": bool(self.seating.decisions),
        }

    def _clan(self, seen: Position, colour: int) -> dict[str, object]:
        clan, held = seen.clans[colour], len(seen.provinces_of(colour))
        return {
            "colour": COLOURS[colour],
            "partner": COLOURS[(colour + 2) % 4] if seen.players == 2 else None,
            "computer": self._is_computer(colour),
            "out": clan.out,
            "sword": seen.order.index(colour) + 1 if colour in seen.order else None,
            "provinces": held,
            "goal": terms.TO_WIN,
            "income": terms.income(held),
            "koku": clan.koku,
            "plan": plan_in_words(clan.plan) if clan.plan else "",
            "hidden": self._hidden(colour),
        }

    def _hidden(self, colour: int) -> int:
        """How many is no secret: only where they are."""
        return sum(force.hidden for force in self.position.forces_of(colour))

    def _is_computer(self, colour: int) -> bool:
        return colour != NOBODY and COLOURS[colour] in self.seating.computers

    def _is_person(self, colour: int) -> bool:
        return colour != NOBODY and COLOURS[colour] not in self.seating.computers

    def _check_is_a_persons(self, action: Action) -> None:
        self.game.check(action)
        position = self.position
        if isinstance(action, Hits):
            if not self.seating.real_dice:
                raise IllegalAction("R27", "Andon rolls the dice in this game")
        elif isinstance(action, Assassinate) and position.avenger == NOBODY:
            if not self._is_person(position.ninja):
                raise IllegalAction("R33", "The ninja is the computer's")
        elif not self._is_person(self.game.colour_to_act()):
            raise IllegalAction("R12", "It is the computer's turn")

    def _replay(self, record: Record, count: int) -> None:
        texts = list(record)[:count]
        self.record = Record(record.name, record.game.options)
        assert isinstance(self.record.game, Swords)
        self.game = self.record.game
        self.chronicle = Chronicle(self.game)
        self._last_open = self._lots = 0
        for text in texts:
            self._play(self.game.parse_action(text))

    def _play(self, action: Action) -> None:
        by_chance = self.game.to_act() == CHANCE
        self.chronicle.follow(action, self.record.play)
        self._lots += by_chance
        position = self.position
        planning = position.stage == stages.PLAN and any(clan.plan for clan in position.clans)
        if position.ending or not (planning or any(force.hidden for force in position.forces())):
            self._last_open = len(self.record)

    def _chance(self) -> Action:
        """The nth result of chance comes from the seed and n, so undoing gets nobody a new roll."""
        rng = random.Random(f"{self.seating.seed}/{self._lots}")
        if count := dice_due(self.position)[0]:
            return Roll(tuple(rng.randint(1, units.DIE) for _ in range(count)))
        return rng.choice(self.game.legal_actions())

    def _roll_on(self) -> None:
        while dice_due(self.position)[0]:
            self._play(self._chance())

    def _computers_choice(self) -> Action:
        return simple.choose(self.game.view(self.game.colour_to_act() % self.position.players))

    def _fight_step(self) -> Action:
        """The usual casualties on both sides. Only a computer may still call it off."""
        fight = self.position.battle
        assert fight
        if fight.due == battle.ROLL:
            return self._chance()
        by_choice = fight.due == battle.DECIDE and self._is_person(self.position.turn)
        return FightOn() if by_choice else self._computers_choice()

    def _settle(self) -> None:
        """Draw the lots, and do what leaves no choice."""
        while not self.position.ending and not dice_due(self.position)[0]:
            position, actor = self.position, self.game.colour_to_act()
            if actor == NOBODY:
                self._play(self._chance())
            elif self._is_computer(actor):
                if not position.battle or self._is_computer(position.turn):
                    return
                self._play(self._computers_choice())
            elif forced := self._forced():
                self._play(forced)
            else:
                return

    def _forced(self) -> Action | None:
        position = self.position
        ninja_waits = self._is_person(position.ninja) and not position.battle
        if position.stage in _SECRET_STAGES or (ninja_waits and position.stage in stages.WAR):
            return None
        # Skipping a phase for want of a move would tell of hidden ronin that hinder it.
        if position.stage in (stages.PHASE_A, stages.PHASE_D, stages.PHASE_D_FORCES):
            return None
        first, *others = self.game.legal_actions()
        return first if not others and isinstance(first, End | Lose | Promote) else None
