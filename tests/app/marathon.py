"""For MicroPython's unix port: the app, over a board that gives a file's lines as events.

It prints the heap after each game. The lines are a scenario's, but for `play GAME LOT OPTIONS`,
`measure`, and UIDs in place of cards' names.
"""

import gc
import json
import sys


class Clock:
    now = allocated = 0

    @staticmethod
    def ticks_ms():
        """Only waits and collections take time."""
        before, Clock.allocated = Clock.allocated, gc.mem_alloc()
        Clock.now += 25 * (Clock.allocated < before - 8000)
        return Clock.now

    ticks_add = staticmethod(lambda ticks, delta: ticks + delta)
    ticks_diff = staticmethod(lambda later, earlier: later - earlier)
    sleep_ms = staticmethod(lambda ms: None)


class Lots:
    next = 0
    randrange = staticmethod(lambda count: Lots.next % count)


class Board:
    """Also stands in for its own module, and for its parts."""

    MARBLES, PRESS, KNOB, CARD = "marbles", "press", "knob", "card"
    busy = lights_busy = unsettled = on_cards = dead = False

    def __init__(self, on_stir):
        Board.the_one = self.hollows = self.display = self
        self.slots = Clock()
        self.slots.slots = ()
        self.states = bytearray(50)
        self.events = []

    def poll(self, cards):
        self.on_cards = cards
        events, self.events = self.events, []
        return events

    def nothing(self, *arguments, **named):
        pass

    configure = settle = show = sound = update = dim = mend = put_hollows_away = nothing


Board.Board = Board
sys.modules.update({"time": Clock, "random": Lots, "andon.board.board": Board})

from andon import games, probe  # noqa: E402
from andon.log import Log  # noqa: E402
from andon.table.screen import hollow_name  # noqa: E402

HOLLOWS = [hollow_name(hollow) for hollow in range(50)]


def wait(ms):
    app.step()
    while ms > 0:
        Clock.now += min(ms, 50)
        ms -= 50
        app.step()


def largest_block():
    gc.disable()
    for size in range(gc.mem_free() // 1024 * 1024, 0, -1024):
        try:
            bytearray(size)
            break
        except MemoryError:
            pass
    gc.enable()
    return size


def do(verb, *words):
    board = Board.the_one
    if verb == "wait":
        wait(int(words[0]))
    elif verb in ("lift", "place"):
        board.states[HOLLOWS.index(words[0])] = verb == "place"
        board.events.append(("marbles", bytes(board.states)))
    elif verb == "card":
        board.events.append((verb, (words[0], bytes.fromhex(words[1]) if words[1:] else None)))
    elif verb == "knob":
        board.events.append((verb, int(words[0])))
    elif verb in ("press", "roll"):
        probe.next_dice[:] = [int(word) for word in words] if verb == "roll" else []
        board.events.append(("press", "roll" if verb == "roll" else words[0]))
        wait(60)
    elif verb == "play":
        app.open_menu()
        app.open(games.screens(words[0]).menu(app))
        wait(100)
        Lots.next = int(words[1])
        app.play(words[0], json.loads(" ".join(words[2:])))
        wait(100)
    else:
        gc.collect()
        print(gc.mem_free(), largest_block())


games.begin_loading()
app = games.load("andon.app").App(Log())
app.begin()
with open(sys.argv[1]) as lines:
    for line in lines:
        do(*line.split())
