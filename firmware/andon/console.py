"""What the `andon` command and developers run at the prompt, with the watchdog stopped."""

import json
import sys
from time import ticks_diff, ticks_ms

from andon import games, probe
from andon.app import App
from andon.changeover import find_missing, wake_hollows
from andon.log import Log
from andon.rules.record import read_record
from andon.store.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from andon.screens.script import Steps

_HEARTBEAT_MS = 200
_BUTTONS = {"y": "ok", "n": "undo"}


def run() -> None:
    """With no watchdog and no recovery from a crash, for a developer at the prompt."""
    app = App(Log())
    app.begin()
    probe.attach(app)
    while True:
        app.step()


def provision(record_text: "str | None") -> None:
    """Calibrate the empty board and store a game, with the code that the menus use."""
    app = App(Log())
    wake_hollows(app)
    baselines, occupied = app.checkup().measure_empty()
    if occupied:
        raise ValueError("the board must be empty to be calibrated")
    app.calibrate(baselines)
    app.change_setting("set_up", "yes")
    if record_text:
        record = read_record(record_text.split("\n"))
        Save(record.name).replace(record)
        app.change_setting("game", record.name)


def missing() -> None:
    app = App(Log())
    wake_hollows(app)
    print(find_missing(app))


def check(parts: list[str], hands: bool, fitted: "dict[str, Any]") -> None:
    """Run the self-test, printing each question and finding as JSON, and taking `y` and `n`.

    `fitted` cuts down `hollows`, `slots`, `buttons` and the number of `lights`.
    """
    games.begin_loading()
    import select

    from andon.screens import self_test
    from andon.screens.script import Script

    app = App(Log())
    wake_hollows(app)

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
