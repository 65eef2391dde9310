"""Fifty games in a row on MicroPython's unix port, switching between the two."""

import json
import random
import subprocess
from pathlib import Path

import mpy_cross
import pytest

from andon.rules.record import read_record
from andon.rules.samsara import Samsara
from andon.store.spirit import deck
from andon_sim import firmware_files
from andon_sim.pico.slimming import slim
from andon_sim.scenario.cards import card_uid, tags
from andon_tools.bench import tidy_hands
from andon_tools.bench.timed_games import SEVEN
from andon_tools.spirit import party
from support.programs import need

# The Pico's heap, less the 45 kB of the drivers that are left out here, and half as much again
# because a 64-bit port's objects are larger. The first assertion checks that this is fair.
HEAP_KB = (242 - 45) * 3 // 2
SEEDS = 5


def samsara_lines(seed):
    game = Samsara()
    yield from (f"place {hollow}" for hollow in game.filled())
    yield "play samsara 0 {}"
    for line in tidy_hands.game_lines(game, random.Random(seed)):
        yield line
        if line.startswith("roll") and game.dice and seed == 1:
            yield from ("press hint", "wait 100")
    yield "measure"
    yield from (f"lift {hollow}" for hollow in game.filled())


def spirit_lines(seed):
    yield f"play spirit {seed} {json.dumps(SEVEN)}"
    rng = random.Random(seed)
    for line in list(party.game_lines(SEVEN, seed))[1:]:
        verb, *words = line.split()
        if verb == "card" and words[1] != "none":
            if rng.random() < 1 / 3:
                yield from ("press hint", "wait 100")
            yield f"card {words[0]} {card_uid(words[1]).hex()}"
        else:
            yield line.removesuffix(" none")
    yield "measure"


def install(folder):
    for name, source in firmware_files().items():
        if name.startswith("andon/"):
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
            if name.endswith(".py"):
                target.write_text(slim(source.read_text()))
                assert mpy_cross.run("-march=host", "-s", name, target).wait() == 0
                target.unlink()
    bound = deck.Deck()
    bound.tags = list(tags().values())
    (folder / deck.PATH).write_text(json.dumps({"version": deck.VERSION, **bound.fields()}))
    (folder / "settings.json").write_text('{"version": 1, "set_up": "yes"}')


@pytest.mark.slow
def test_the_heap_does_not_shrink_over_fifty_games(tmp_path):
    micropython = need("micropython")
    install(tmp_path)
    ten = [line for seed in range(SEEDS) for line in (*samsara_lines(seed), *spirit_lines(seed))]
    (tmp_path / "lines").write_text("\n".join(ten * 5))
    (tmp_path / "marathon.py").write_bytes(Path(__file__).with_name("marathon.py").read_bytes())
    command = [micropython, "-X", f"heapsize={HEAP_KB}k", "marathon.py", "lines"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    print(done.stdout)
    assert done.returncode == 0, done.stderr
    free, blocks = zip(*(map(int, line.split()) for line in done.stdout.splitlines()), strict=True)
    assert len(free) == 50
    assert min(free) < 100_000
    # The same ten games come five times, and the first ten also intern the firmware's names.
    # This port, unlike the Pico's, keeps 32 bytes for every viper function that it has ever loaded.
    advice = [path for name, path in firmware_files().items() if name.startswith("andon/advice/")]
    port_keeps = 32 * SEEDS * sum(path.read_bytes().count(b"@micropython.") for path in advice)
    for tens in (1, 2, 3):
        lost = [free[10 + game] - free[10 + 10 * tens + game] for game in range(10)]
        assert max(lost) < tens * port_keeps + 1000
    assert min(blocks) >= 16_000
    assert min(free[0::2]) > max(free[1::2]), "Samurai Spirit's code is not dropped"
    kept = sorted((tmp_path / "games").iterdir())
    assert len(kept) == 48
    assert all(
        read_record(path.read_text().splitlines()).current().outcome() for path in kept[-10:]
    )


def test_guarding_the_block_survives_a_heap_that_is_full_of_garbage():
    script = """
import gc
from andon import heap
heap.collect(tight=True)
gc.disable()
try:
    while True:
        [None]
except MemoryError:
    pass
try:
    while True:
        object()
except MemoryError:
    heap.guard_block()
print(gc.isenabled())
"""
    command = [need("micropython"), "-X", "heapsize=200k", "-c", script]
    firmware = firmware_files()["main.py"].parent
    done = subprocess.run(command, cwd=firmware, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True\n", "")
