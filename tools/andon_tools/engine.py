"""`andon engine`: one line of JSON for each request."""

from collections.abc import Callable, Iterable, Iterator

from andon.rules.game import BadText, RuleError, quoted
from andon.rules.samsara import Roll, Samsara
from andon.rules.samsara.actions import read_die

_LONGEST_REQUEST = 1000

Answer = dict[str, object]


def answer_all(lines: Iterable[str]) -> Iterator[Answer]:
    for line in lines:
        request = line.partition("#")[0].lower().split()
        if request:
            try:
                yield _answer(request)
            except RuleError as error:
                yield {"error": str(error)}


def _answer(request: list[str]) -> Answer:
    if sum(map(len, request)) > _LONGEST_REQUEST:
        raise BadText(f"a request has {_LONGEST_REQUEST} letters at most")
    name = " ".join(request[:2])
    if name not in _REQUESTS:
        raise BadText(f"there is no request {quoted(name)}: use {' or '.join(_REQUESTS)}")
    return _REQUESTS[name](request[2:])


def _rolled(words: list[str]) -> Samsara:
    """The game at POSITION DIE DIE."""
    if len(words) < 3 or words[-1] in ("a", "b") or words[-2] in ("a", "b"):
        raise BadText("give a position and two dice")
    roll = Roll(read_die(words[-2]), read_die(words[-1]))
    return Samsara({"start": " ".join(words[:-2])}).after(roll)


def _samsara_turns(words: list[str]) -> Answer:
    return {"positions": [str(game) for _, game in _rolled(words).turns()]}


_REQUESTS: dict[str, Callable[[list[str]], Answer]] = {"samsara turns": _samsara_turns}
