"""Samurai Swords positions written as a rule book would, and ways to play on from them."""

import re

import pytest

from andon.rules.game import IllegalAction
from andon.rules.swords import battle
from andon.rules.swords.combat import Lose
from andon.rules.swords.game import Swords
from andon.rules.swords.terms import COLOURS, NOBODY

_PIECE = re.compile(r"L(\d)\[(\w+)\]|\((\w+)\)|>(\S+)|(castle|fortress)|(hidden)")


def position_text(stage, more="", partial=True, game="", **holdings):
    """`red="Owari L1[DBSGG] >Ise (P) castle, Mino (PP)"`. `>` is the last piece's declaration."""
    clauses = {"game": f"round=2 stage={stage} turn=red {'partial=yes' * partial} {game}"}
    for colour, provinces in holdings.items():
        armies = 0
        for place, _, pieces in (part.strip().partition(" ") for part in provinces.split(",")):
            clauses[place] = f"owner={colour}"
            for level, army, force, target, building, hidden in _PIECE.findall(pieces):
                if army:
                    armies += 1
                    last, units = f"{colour}{armies}", army
                    clauses[last] = f"place={place} units={army} points={3 * int(level) - 3}"
                elif force:
                    last, units = place, force
                    clauses[place] += f" units={force}"
                elif building:
                    clauses[place] += f" building={building}"
                else:
                    clauses[last] += (
                        f" hidden={units.count('R')}" if hidden else f" target={target}"
                    )
    for clause in filter(None, more.split(";")):
        name, _, fields = clause.strip().partition(" ")
        clauses[name] = f"{clauses.get(name, '')} {fields}"
    return "; ".join(f"{name} {fields}" for name, fields in clauses.items())


class War:
    def __init__(self, stage=None, players=4, **setup):
        start = {"start": position_text(stage, **setup)} if stage else {}
        self.game = Swords({"players": str(players), **start})

    def __getattr__(self, name):
        return getattr(self.game.position, name)

    def do(self, *texts):
        """Each must be legal, and listed as legal."""
        for text in texts:
            action = self.game.parse_action(text)
            listed = self.game.legal_actions() + self.game.strikes()
            self.game.apply(action)
            assert action in listed or text.startswith("roll")
        return self

    def refusal(self, text):
        """The rule that it breaks. It must change nothing, and must not be listed."""
        action, before = self.game.parse_action(text), str(self.game)
        with pytest.raises(IllegalAction) as refused:
            self.game.apply(action)
        assert str(self.game) == before
        assert action not in self.game.legal_actions()
        assert len(refused.value.reason.split()) > 3
        return refused.value.rule

    def fight(self, attack, attacker_hits=True, defender_hits=False):
        """A battle in which all or none of each side's dice hit. A blank one is called off."""
        self.do(attack)
        while fight := self.battle:
            if fight.due == battle.ROLL:
                hitting = defender_hits if fight.side else attacker_hits
                self.do(f"hits {len(fight.rollers()) * hitting}")
            elif fight.due == battle.LOSE:
                self.do(str(Lose.candidates(self.game.position)[0]))
            else:
                self.do("fight on" if attacker_hits or defender_hits else "call off")
        return self

    def units(self, name):
        force = self.find(name)
        return force.units if force else ""

    def holder(self, province):
        owner = self.provinces[province].owner
        return None if owner == NOBODY else COLOURS[owner]

    @property
    def mover(self):
        colour = self.game.colour_to_act()
        return None if colour == NOBODY else COLOURS[colour]


def record_from(stage, players=4, **setup):
    """A record with no actions yet, which starts at that position."""
    start = position_text(stage, **setup)
    return f"andon record 1\ngame swords\noption players {players}\noption start {start}\n"
