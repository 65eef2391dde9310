"""A power cut in each flash operation of a game of Samurai Spirit, and of binding stickers."""

import json
from collections.abc import Callable
from contextlib import closing

from andon.store.spirit import deck
from andon_sim import Simulation, flash_files
from andon_sim.scenario.cards import tags
from andon_tools.bench.power_cuts import each_cut
from andon_tools.spirit.party import board_actions, game_lines

_Report = Callable[[str], object]


def cut_game(options: dict[str, str], seed: int, report: _Report, most: int | None = None) -> int:
    """A whole game, or its first `most` motions. Reports each loss, and returns the cuts made."""
    start, *lines = game_lines(options, seed)
    motions: list[list[str]] = [[]]
    for line in lines:
        begins = not line.startswith("wait") and not line.endswith(" none")
        # A turn of the knob is forgotten without power, so it goes with the press after it.
        if begins and any(each.startswith(("press", "card")) for each in motions[-1]):
            motions.append([])
        motions[-1].append(line)
    cuts = 0
    with closing(Simulation(seed)) as board:
        board.do(start)
        for number, motion in enumerate(motions[:most]):
            motion = motion + ["wait 2000"] * (number % 4 == 3)  # time to write the archive
            before = board_actions(board)
            found = [_state(cut.board) for cut in each_cut(board, motion)]
            for line in motion:
                board.do(line)
            for actions, trouble in found:
                if trouble or actions not in (before, board_actions(board)):
                    report(f"{motion}: came back as {actions[-4:]} {trouble}")
            cuts += len(found)
    return cuts


def cut_binding(count: int, report: _Report) -> int:
    """The first `count` stickers of the guided pass, which is taken up again for each."""
    box = list(tags().items())
    cuts = 0
    with closing(Simulation()) as board:
        board.do("board")
        way = _way_to(board, "Samurai Spirit", "Cards and stickers", "Bind stickers")
        for piece, (name, _) in enumerate(box[:count]):
            touch = [f"card draw {name}", "wait 500", "card draw none", "wait 300"]
            allowed = [[uid for _, uid in box[:bound]] for bound in (piece, piece + 1)]
            for cut in each_cut(board, touch, lead_in=way):
                cuts += 1
                trouble = _state(cut.board)[1]
                if trouble or [tag for tag in _stored_tags(cut.board) if tag] not in allowed:
                    report(f"{name}: stickers were lost {trouble}")
            for line in touch:
                board.do(line)
    return cuts


def _way_to(board: Simulation, *labels: str) -> tuple[str, ...]:
    """Go through menus, and return the lines that did it."""
    way: list[str] = []
    for label in labels:
        clicks = [text.startswith(label) for text in board.show()["asking"]].index(True)
        way += [f"knob {clicks}", "wait 400", "press ok", "wait 400"]
        for line in way[-4:]:
            board.do(line)
    return tuple(way)


def _state(board: Simulation) -> tuple[list[str], str]:
    sorry = "Sorry" in board.show()["display"]
    return board_actions(board), board.crash or "a file was set aside" * sorry


def _stored_tags(board: Simulation) -> list[bytes]:
    board.do("power off")
    with flash_files.mounted(board.circuit.flash) as volume:
        if deck.PATH not in volume.listdir("/"):
            return []
        with volume.open(deck.PATH, "rb") as file:
            data = file.read()
    return deck.from_fields(json.loads(data)).tags if data else []
