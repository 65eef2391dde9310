"""Prints a whole computer game, with its legal actions and refusals, for two interpreters."""

from andon.advice.swords import simple
from andon.advice.swords.odds import odds
from andon.rules.game import CHANCE, IllegalAction
from andon.rules.record import Record, read_record
from andon.rules.swords import terms
from andon.rules.swords.battle import read_battle
from andon.rules.swords.game import Swords

options = {"players": "3", "borders": "Aki/Iyo=sea"}
record, state = Record("swords", options), 1
game = record.game
while game.to_act() is not None:
    if game.to_act() == CHANCE:
        state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
        lot = (state >> 8) % sum(weight for _, weight in game.chances())
        for action, weight in game.chances():  # noqa: B007
            lot -= weight
            if lot < 0:
                break
    else:
        action = simple.choose(game.view(game.to_act()))
    record.play(action)
    if len(record) % 40 == 0:
        print(Swords(dict(options, start=str(game))), game.legal_actions())
        try:
            game.check(action)
        except IllegalAction as refusal:
            print(refusal)
print(record.text(), read_record(record.text().split("\n")).game, terms.verdict(3, game.outcome()))
print([round(1e9 * p) for p in odds(read_battle(["DBSGGPPR", "v", "DPR+PP", "sea", "castle"]))])
