"""Start lines. Each makes a set-up from its words and the board that `seed` and `display` chose."""

import re
from collections.abc import Callable
from dataclasses import replace

from andon_sim.rig import Setup
from andon_sim.scenario import snapshot, spirit, swords
from andon_sim.scenario.words import ScenarioError, Words, quote

MAX_START_LENGTH = 1000


def _samsara(words: Words, board: Setup) -> Setup:
    # Imported late, so that a slip in the rules shows as the firmware's crash in other start lines.
    from andon.rules.game import RuleError
    from andon.rules.record import Record
    from andon.rules.samsara import Samsara

    text = " ".join([words.take("a position, such as A1,A2,...,B6 0-0 A"), *words.rest()])
    if len(text) > MAX_START_LENGTH:
        raise ScenarioError(f"a position and its options take {MAX_START_LENGTH} letters at most")
    for sign in ",-=":
        text = text.replace(f" {sign}", sign).replace(f"{sign} ", sign)
    text = re.sub(r"\bagainst[ =]", "against=", text)
    options = {"start": " ".join(word for word in text.split() if "=" not in word).upper()}
    for name, _, value in (word.partition("=") for word in text.split() if "=" in word):
        if name in options:
            raise ScenarioError(f"{quote(name)} is given twice")
        options[name] = value
    try:
        game = Samsara(options)
        record = Record("samsara", options).text()
    except RuleError as error:
        raise ScenarioError(str(error)) from None
    if game.outcome() is not None:
        raise ScenarioError("the game is already over in this position")
    return replace(board, provision=True, record=record, marbles=dict.fromkeys(game.filled()))


def _board(words: Words, board: Setup) -> Setup:
    blank = words.accept("blank")
    words.end()
    return replace(board, provision=not blank)


def _restore(words: Words, board: Setup) -> Setup:
    token = words.take("a snapshot")
    words.end()
    return snapshot.decode(token)


STARTS: dict[str, Callable[[Words, Setup], Setup]] = {
    "samsara": _samsara,
    "spirit": spirit.start,
    "swords": swords.start,
    "board": _board,
    "restore": _restore,
}
