"""One battle, from the first die to the last casualty (R25 to R29). It knows nothing of the map."""

from andon.rules.game import BadText, IllegalAction, quoted
from andon.rules.swords import units

ATTACKER = 0
DEFENDER = 1

# Places in `Battle.forces`.
ATTACKING = 0
PROVINCIAL = 1
ARMY = 2

BONUS = {"": "", "castle": "PPPP", "fortress": "RRRRR"}

# What is due.
ROLL = "roll"
LOSE = "lose"
DECIDE = "decide"

# How it ended.
WON = "won"
LOST = "lost"
BOTH_DIED = "both died"
CALLED_OFF = "called off"

RANGED = ("B", "G")
MELEE = ("D", "SR", "P")
_CASUALTIES = [(LOSE, ATTACKER, ""), (LOSE, DEFENDER, "")]
_FIRST_STRIKE = [(ROLL, DEFENDER, kinds) for kinds in RANGED + MELEE] + _CASUALTIES
_STEPS = (
    _FIRST_STRIKE
    + [(ROLL, side, kinds) for kinds in RANGED for side in (ATTACKER, DEFENDER)]
    + _CASUALTIES
    + [(ROLL, side, kinds) for kinds in MELEE for side in (ATTACKER, DEFENDER)]
    + _CASUALTIES
    + [(DECIDE, ATTACKER, "")]
)
LAST_STEP = len(_STEPS) - 1
_CHEAPEST_FIRST = "PGRSBD"


class Battle:
    """`due` says what `side` must do next, until there is a `result`."""

    def __init__(self, forces: list[str], bonus: str = "", sea: bool = False) -> None:
        """`forces` has the attackers, the defending provincial force and the defending army."""
        self.forces = list(forces)
        self.bonus = bonus
        self.hits = [0, 0]  # that each side has yet to take
        self.result = ""
        self.go_to(0 if sea else len(_FIRST_STRIKE))

    def copy(self) -> "Battle":
        twin = Battle(self.forces, self.bonus)
        twin.hits, twin.result = list(self.hits), self.result
        twin.go_to(self.step)
        return twin

    @property
    def first_strike(self) -> bool:
        return self.step < len(_FIRST_STRIKE)

    def standing(self, side: int) -> str:
        """That side's units, with the bonus units."""
        if side == ATTACKER:
            return self.forces[ATTACKING]
        return self.forces[PROVINCIAL] + self.forces[ARMY] + self.bonus

    def rollers(self) -> str:
        """The units that roll now, a die each."""
        present = self.standing(self.side)
        if self.first_strike:
            present = units.minus(present, self.bonus)  # O12
        return "".join([kind * present.count(kind) for kind in _STEPS[self.step][2]])

    def hits_on(self) -> int:
        return units.HITS_ON[_STEPS[self.step][2][0]]

    def score(self, hits: int) -> None:
        """Count the hits of the dice that are due, which are no more than the `rollers`."""
        self.hits[1 - self.side] += hits
        self.go_to(self.step + 1)

    def check_loss(self, force: int, kind: str) -> None:
        if (force == ATTACKING) != (self.side == ATTACKER):
            raise IllegalAction("R28", "The attacker removes casualties first, then the defender")
        if kind not in self.forces[force]:
            raise IllegalAction("R28", f"That force has no {units.NAMES[kind][0]}")
        if kind == "D":
            raise IllegalAction("R28", "A daimyo is the last of his side to fall")
        if not _can_spare(self.forces[force], kind):
            raise IllegalAction(
                "N26", "A ronin must fall instead: they must stay fewer than the rest"
            )

    def losses(self) -> list[tuple[int, str]]:
        """The force and the kind of each casualty that may be chosen, the usual one first."""
        places = (ATTACKING,) if self.side == ATTACKER else (PROVINCIAL, ARMY)
        index, kind = usual_loss([self.forces[place] for place in places])
        usual = (places[index], kind)
        return [usual] + [
            (place, kind)
            for kind in _CHEAPEST_FIRST[:-1]
            for place in places
            if (place, kind) != usual and _can_spare(self.forces[place], kind)
        ]

    def lose(self, force: int, kind: str) -> None:
        self.check_loss(force, kind)
        self.forces[force] = units.minus(self.forces[force], kind)
        self.hits[self.side] -= 1
        self.go_to(self.step)

    def fight_on(self) -> None:
        self.go_to(len(_FIRST_STRIKE))

    def call_off(self) -> None:
        self.result = CALLED_OFF

    def go_to(self, step: int) -> None:
        """Go on from that step to the first at which somebody has something to do."""
        while True:
            self.step = step
            self.due, self.side, _ = _STEPS[step]
            if self.result or self.due == DECIDE or (self.due == ROLL and self.rollers()):
                return
            if self.due == LOSE:
                self._remove_without_choice()
                if self.hits[self.side]:
                    return
                if self.side == DEFENDER and self._has_ended():
                    return
            step += 1

    def _remove_without_choice(self) -> None:
        side, hits = self.side, self.hits[self.side]
        if side == DEFENDER:
            hits, self.bonus = max(0, hits - len(self.bonus)), self.bonus[hits:]
        if hits >= len(self.standing(side)):
            hits = 0
            for place in (ATTACKING,) if side == ATTACKER else (PROVINCIAL, ARMY):
                self.forces[place] = ""
        self.hits[side] = hits

    def _has_ended(self) -> bool:
        if not self.standing(DEFENDER):
            self.result = WON if self.standing(ATTACKER) else BOTH_DIED
        elif not self.standing(ATTACKER):
            self.result = LOST
        return bool(self.result)


def _can_spare(force: str, kind: str) -> bool:
    rest = units.minus(force, kind)
    return kind in force and rest.count("R") <= units.ronin_allowed(rest)


def usual_loss(forces: list[str]) -> tuple[int, str]:
    """The cheapest unit of these forces and the first to have one; a ronin if O13 demands it."""
    for kind in _CHEAPEST_FIRST:
        for index, force in enumerate(forces):
            if kind in force:
                return index, kind if _can_spare(force, kind) else "R"
    raise ValueError("nobody is left to fall")


def read_battle(words: list[str]) -> Battle:
    """Read `DBSGG v DPR+PP [sea] [castle|fortress]`. `[PP]` is an army that has lost its daimyo."""
    text = " ".join(words).lower().replace(" +", "+").replace("+ ", "+")
    words = text.split()
    if len(words) < 3 or words[1] != "v":
        raise BadText("give the attackers, v and the defenders, as in DBSGG v PPP")
    if "+" in words[0]:
        raise IllegalAction("R23", "A force attacks alone: two never combine")
    forces = [units.read_units(words[0]), "", ""]
    (units.check_army if "D" in forces[ATTACKING] else units.check_provincial)(forces[ATTACKING])
    for word in words[2].split("+"):
        bracketed = word.startswith("[") and word.endswith("]")
        force = units.read_units(word[1:-1] if bracketed else word)
        place = ARMY if bracketed or "D" in force else PROVINCIAL
        (units.check_army if place == ARMY else units.check_provincial)(force)
        if forces[place]:
            raise IllegalAction("R5", "A province holds one army and one provincial force at most")
        forces[place] = force
    buildings = [word for word in words[3:] if word != "sea"]
    for word in buildings:
        if word not in BONUS:
            raise BadText(f"expected sea, castle or fortress, not {quoted(word)}")
    if len(buildings) > 1 or words.count("sea") > 1:
        raise BadText("give sea once at most, and one castle or fortress at most")
    return Battle(forces, BONUS["".join(buildings)], "sea" in words)
