"""What `andon flash` and `andon check` run at the prompt, with the watchdog stopped."""

import json
import select
import sys
from time import ticks_diff, ticks_ms

from andon import games
from andon.app import App
from andon.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from andon.screens.script import Steps

_HEARTBEAT_MS = 200
_BUTTONS = {"y": "ok", "n": "undo"}


def missing() -> None:
    app = App(Log())
    app.wake_hollows()
    print(app.find_missing())


def check(parts: list[str], hands: bool, fitted: "dict[str, Any]") -> None:
    """Run the self-test, printing each question and finding as JSON, and taking `y` and `n`.

    `fitted` cuts down `hollows`, `slots`, `buttons` and the number of `lights`.
    """
    games.begin_loading()
    from andon.screens import self_test
    from andon.screens.script import Script

    app = App(Log())
    app.wake_hollows()

    def steps(_: Script) -> "Steps[None]":
        yield from self_test.run(test, parts)

    script = Script(app, steps)
    test: Any = self_test.Trial(script, hands)
    test.chain = test.chain[: fitted.pop("lights", None)]
    for name, value in fitted.items():
        setattr(test, name, value)
    app.open(script)
    games.end_loading()
    keyboard = select.poll()
    keyboard.register(sys.stdin, select.POLLIN)
    said, told, beat = 0, 0, ticks_ms()
    while not script.done:
        app.step()
        if keyboard.poll(0):
            script.on_press(_BUTTONS.get(sys.stdin.read(1), ""), typed=True)
        for finding in test.findings[told:]:
            print(json.dumps(["found", finding.verdict, finding.part, finding.text]))
        told = len(test.findings)
        if script.said != said:
            said = script.said
            print(json.dumps(("said",) + script.words + script.answers))
        if ticks_diff(ticks_ms(), beat) >= _HEARTBEAT_MS:
            beat = ticks_ms()
            print()
