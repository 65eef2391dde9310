"""Train Samsara's network by self-play, and write the firmware's weights."""

import sys

import click

from andon.advice.samsara import weights
from andon.advice.samsara.network import DEPTH, WIDTH
from andon_tools.weights_command import weights_command

SEED = 1
TURNS = 50_000
_BYTES_A_LINE = 23


def _train(seed: int, turns: int) -> bytes:
    from andon_tools.samsara.lab.learning import learn  # numba is slow to import

    with click.progressbar(length=turns, label="Samsara", file=sys.stderr) as bar:
        model = learn(seed, turns, lambda: bar.update(1))
    return module_text(model.tables(), f"--seed {seed} --turns {turns}").encode()


_LENGTH = click.Option(
    ["--turns"],
    type=click.IntRange(1),
    default=TURNS,
    show_default=True,
    help="How many to play at each of 512 tables.",
)
command = weights_command(__doc__, SEED, weights.__file__, _LENGTH, _train)


def module_text(tables: tuple[bytes, ...], options: str) -> str:
    first, second, output = tables
    lines = [
        f'"""The network\'s weights, written by `make train ARGS="samsara {options}"`."""',
        "",
        "FIRST = (",
        *(_literal(row) + "," for row in _pieces(first, WIDTH)),
        ")",
        "SECOND = (",
        _literal(second),
        ")",
        "OUTPUT = (",
        *(_literal(role) + "," for role in _pieces(output, 49 * (DEPTH + 1))),
        ")",
    ]
    return "\n".join(lines) + "\n"


def _pieces(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def _literal(data: bytes) -> str:
    lines = ["".join(f"\\x{byte:02x}" for byte in line) for line in _pieces(data, _BYTES_A_LINE)]
    return "\n".join(f'    b"{line}"' for line in lines)
