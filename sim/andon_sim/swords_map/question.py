"""The page "May I?": a few provinces, a phase, and the moves tried. The server keeps none of it."""

from collections import Counter
from typing import Any

from andon.rules.game import Action, BadText, IllegalAction
from andon.rules.swords import attacks, battle
from andon.rules.swords import position as stages
from andon.rules.swords.atlas import read_province
from andon.rules.swords.attacks import Attack
from andon.rules.swords.combat import CallOff, FightOn, Lose
from andon.rules.swords.dice import Hits
from andon.rules.swords.game import Swords
from andon.rules.swords.movement import March
from andon.rules.swords.orders import Order
from andon.rules.swords.position import Force
from andon_sim.swords_map import scene
from andon_sim.swords_map.chronicle import Chronicle
from andon_sim.swords_map.message import Message

MOST_TRIED = 500
_PURCHASES = (stages.BUILD, stages.LEVY, stages.RONIN)
_STAGES = _PURCHASES + stages.WAR
# Ways to skip a battle's dice, and whether the attacker's hit.
_SHORTCUTS = {"suppose a win": True, "suppose a failure": False}


class _Supposition(Swords):
    """Asked in Phase C, each force is taken to have declared against what it tries first."""

    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options)
        in_combat = self.position.stage == stages.PHASE_C
        self._undeclared = {force.name for force in self.position.forces() if in_combat}

    def _declaring(self, action: Action) -> Force | None:
        position = self.position
        if not isinstance(action, Attack | March) or action.force not in self._undeclared:
            return None
        force = position.find(action.force)
        if not force or force.owner != position.turn or position.stage != stages.PHASE_C:
            return None
        friendly = position.provinces[action.to].owner == force.owner
        return None if friendly and isinstance(action, March) else force

    def check(self, action: Action) -> None:
        if force := self._declaring(action):
            assert isinstance(action, Order)
            attacks.check_target(self.position, force, action.to)
            force.target = action.to
        try:
            super().check(action)
        finally:
            if force:
                force.target = ""

    def apply(self, action: Action) -> None:
        self.check(action)
        if force := self._declaring(action):
            assert isinstance(action, Order)
            force.target = action.to
            self._undeclared.remove(force.name)
        # A garrison is a new force, which declared nothing.
        self._undeclared &= {force.name for force in self.position.forces()}
        super().apply(action)


def answer(message: Message, borders: str) -> dict[str, Any]:
    """It raises a RuleError if the set-up, or something tried, breaks a rule."""
    game = _Supposition({"borders": borders, "start": _position(message.part("setup"))})
    chronicle, tried = Chronicle(game), message.each("tried", str)
    if len(tried) > MOST_TRIED:
        raise BadText(f"a question has {MOST_TRIED} moves at most: start it again")
    for text in tried:
        if text not in _SHORTCUTS:
            chronicle.follow(game.parse_action(text), game.apply)
        while text in _SHORTCUTS and game.position.battle:
            chronicle.follow(_supposed(game, _SHORTCUTS[text]), game.apply)
    shown = scene.table(game, chronicle)
    shown |= scene.choices(game, scene.Focus.read(message.part("focus")), asking=True)
    if game.position.stage not in stages.WAR[:-1]:
        shown["buttons"] = [each for each in shown["buttons"] if each["action"] != "end"]
    return shown | {"strikes": scene.strikes(game), "ninja": scene.colour_name(game.position.ninja)}


def _supposed(game: Swords, winning: bool) -> Action:
    fight = game.position.battle
    assert fight
    if fight.due == battle.ROLL:
        return Hits(number=len(fight.rollers()) * (winning and fight.side == battle.ATTACKER))
    if fight.due == battle.LOSE:
        return Lose.candidates(game.position)[0]
    return FightOn() if winning else CallOff()


def _position(setup: Message) -> str:
    stage, koku = setup.get("stage", stages.PHASE_A), setup.get("koku", 2)
    if stage not in _STAGES:
        raise BadText(f"the phase is one of {', '.join(_STAGES)}")
    plan = ",".join(str(koku * (name == stage)) for name in stages.BINS)
    clauses = [
        f"game round={1 if setup.get('first_round', False) else 2} stage={stage} turn=red "
        f"partial=yes ninja={'blue' if setup.get('ninja', False) else '-'}",
        f"red plan={plan}; green out=yes; orange out=yes",
    ]
    provinces, armies = setup.part("provinces"), Counter[str]()
    for name in provinces.names():
        place, there = read_province(name), provinces.part(name)
        owner, force, army = (there.get(key, "") for key in ("owner", "force", "army"))
        fields = {"owner": owner * bool(force or army), "units": force}
        fields["building"] = there.get("building", "")
        clauses.append(
            " ".join([place, *(f"{key}={text}" for key, text in fields.items() if text)])
        )
        if army:
            armies[owner] += 1
            if armies[owner] > stages.ARMIES:
                raise IllegalAction(
                    "R1", f"A colour has {stages.ARMIES} daimyo, and so many armies"
                )
            points = stages.POINTS_PER_LEVEL * (there.get("level", 1) - 1) * ("D" in army)
            clauses.append(f"{owner}{armies[owner]} place={place} units={army} points={points}")
    return "; ".join(clauses)
