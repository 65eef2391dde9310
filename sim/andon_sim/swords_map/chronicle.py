"""A game told in words as it is played. It tells nothing that is secret."""

from collections.abc import Callable
from dataclasses import dataclass, field

from andon.rules.game import Action
from andon.rules.swords import battle, combat, units
from andon.rules.swords import position as stages
from andon.rules.swords.attacks import Attack, Declare
from andon.rules.swords.battle import ATTACKER, DEFENDER, Battle
from andon.rules.swords.combat import FightOn
from andon.rules.swords.dice import Hits, Roll
from andon.rules.swords.game import Swords
from andon.rules.swords.movement import Join, March, Move, Split, Take
from andon.rules.swords.ninja import Assassinate, Forgo, Promote, Spy
from andon.rules.swords.orders import Order
from andon.rules.swords.position import Position
from andon.rules.swords.rounds import End
from andon.rules.swords.setup import Muster, Reinforce
from andon.rules.swords.spending import Build, Levy
from andon.rules.swords.terms import COLOURS, NOBODY, title

_RESULTS = {
    battle.WON: "{attacker} wins, and {place} is empty.",
    battle.LOST: "The attackers are wiped out. {defender} holds {place}.",
    battle.BOTH_DIED: "Both sides fall, and {place} is empty.",
    battle.CALLED_OFF: "{attacker} calls off the attack on {place}.",
    "": "The battle for {place} ends with {defender}'s last army.",
}


@dataclass
class Report:
    """The battle in progress, or the last one."""

    source: str
    place: str
    colours: tuple[int, int]
    fight: Battle
    start: Battle
    volleys: list[dict[str, object]] = field(default_factory=list)  # of the present sequence
    result: str = ""


class Chronicle:
    def __init__(self, game: Swords) -> None:
        self.game = game
        self.lines: list[tuple[str, str]] = []  # a colour, if it is about one, and a sentence
        self.report: Report | None = None
        if game.position.battle:
            self._open_report()

    def follow(self, action: Action, play: Callable[[Action], None]) -> None:
        """Have `play` carry the action out, and tell of it. It tells nothing if that raises."""
        assert isinstance(action, Order)
        position = self.game.position
        self.game.check(action)
        actor = self.game.colour_to_act()
        if isinstance(action, Assassinate) and position.avenger == NOBODY:
            actor = position.ninja
        stage, turn, was_out = position.stage, position.turn, [clan.out for clan in position.clans]
        if sentence := _sentence(position, action, actor):
            self.lines.append(("" if actor == NOBODY else COLOURS[actor], sentence))
        if self.report and position.battle:
            self._note_volley(self.report, action)
        elif not isinstance(action, End) or stage == stages.PHASE_D_FORCES:
            self.report = None
        play(action)
        if isinstance(action, Attack):
            self._open_report()
        elif self.report and not (position.battle or self.report.result):
            self._close_report(self.report)
        for colour, clan in enumerate(position.clans):
            if clan.out and not was_out[colour]:
                self._tell(colour, f"{title(colour)} has lost its last army, and is out.")
        if (stage, turn) != (position.stage, position.turn):
            self._tell_of_stage(stage)

    def _tell(self, colour: int, sentence: str) -> None:
        self.lines.append(("" if colour == NOBODY else COLOURS[colour], sentence))

    def _tell_of_stage(self, before: str) -> None:
        position = self.game.position
        if position.stage == stages.PLAN != before:
            self._tell(NOBODY, f"Round {position.round}")
        elif before == stages.PLAN != position.stage:
            for colour, clan in enumerate(position.clans):
                if clan.plan:
                    self._tell(colour, f"{title(colour)} planned {plan_in_words(clan.plan)}.")
        war_begins = position.stage == stages.PHASE_A and before not in stages.WAR
        if war_begins and position.ninja != NOBODY:
            self._tell(position.ninja, f"{title(position.ninja)} hires the ninja.")

    def _open_report(self) -> None:
        position = self.game.position
        attacker, province, *_ = combat.fighters(position)
        assert position.battle
        colours = (attacker.owner, province.owner)
        self.report = Report(
            attacker.place, province.name, colours, position.battle, position.battle.copy()
        )

    def _note_volley(self, report: Report, action: Order) -> None:
        fight = report.fight
        if isinstance(action, Hits):
            report.volleys.append(
                {
                    "colour": COLOURS[report.colours[fight.side]],
                    "units": fight.rollers(),
                    "first_strike": fight.first_strike,
                    "hits_on": fight.hits_on(),
                    "faces": action.faces if isinstance(action, Roll) else (),
                    "hits": action.hits(self.game.position),
                }
            )
        elif type(action) is FightOn:
            report.volleys.clear()

    def _close_report(self, report: Report) -> None:
        attacker, defender = map(title, report.colours)
        report.result = _RESULTS[report.fight.result].format(
            attacker=attacker, defender=defender, place=report.place
        )
        lost = [
            len("".join(report.start.forces[part])) - len("".join(report.fight.forces[part]))
            for part in (slice(1), slice(1, None))
        ]
        losses = f"{attacker} lost {lost[ATTACKER]}, {defender} {lost[DEFENDER]}."
        self._tell(report.colours[ATTACKER], f"{report.result} {losses}")


def plan_in_words(plan: tuple[int, ...]) -> str:
    return ", ".join(f"{name} {koku}" for name, koku in zip(stages.BINS, plan, strict=True) if koku)


def force_in_words(position: Position, name: str) -> str:
    army = position.army(name)
    return f"the army in {army.place}" if army else name


def _sentence(position: Position, order: Order, actor: int) -> str:
    who, some = title(actor), units.in_words(order.units)
    force = force_in_words(position, order.force)
    match order:
        case Reinforce():
            return f"{who} adds two spearmen to {order.to}."
        case Muster():
            return f"{who} places an army in {order.to}."
        case Spy():
            return f"{who}'s ninja spies on {title(order.colour)}."
        case Build():
            what = "fortress" if position.provinces[order.to].building else "castle"
            return f"{who} builds a {what} in {order.to}."
        case Levy():
            return f"{who} levies {some} for {force}."
        case End() if position.stage == stages.RONIN:
            return f"{who} hires {position.clans[actor].bought.count('R')} ronin."
        case March():
            leaving = f", leaving {some}" if order.units else ""
            return f"{who} marches {force} to {order.to}{leaving}."
        case Take():
            return f"{who} takes {some} into {force}."
        case Split() | Join() | Move():
            return f"{who} sends {some} from {force} to {force_in_words(position, order.to)}."
        case Declare():
            return f"{who} declares against {order.to}, from {force}."
        case Assassinate():
            return f"{who} sends the ninja after the daimyo of {force}."
        case Hits() if position.victim:
            rolled = f"The die shows {order.faces[0]}. " if isinstance(order, Roll) else ""
            return rolled + ("The daimyo dies." if order.hits(position) else "The daimyo escapes.")
        case Forgo():
            return f"{who} takes no revenge."
        case Promote():
            return f"{who} makes a {units.NAMES[order.units][0]} the daimyo of {force}."
    return ""
