"""Train Samsara's network by self-play, and write the firmware's weights."""

import sys
from pathlib import Path

import click

from andon.advice.samsara import weights
from andon.advice.samsara.network import DEPTH, WIDTH

SEED = 1
TURNS = 10_000
_BYTES_A_LINE = 23


@click.command(help=__doc__)
@click.option("--seed", type=click.IntRange(0, 999), default=SEED, show_default=True)
@click.option(
    "--turns",
    type=click.IntRange(1),
    default=TURNS,
    show_default=True,
    help="How many to play at each of 512 tables.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=weights.__file__,
    help="The module to write, if not the firmware's own.",
)
def command(seed: int, turns: int, output: Path) -> None:
    from andon_tools.samsara.lab.learning import learn  # numba is slow to import

    if not output.parent.is_dir():
        raise click.BadParameter(f"there is no folder {output.parent}", param_hint="--output")
    with click.progressbar(length=turns, label="Samsara", file=sys.stderr) as bar:
        model = learn(seed, turns, lambda: bar.update(1))
    text = module_text(model.tables(), f"--seed {seed} --turns {turns}")
    unchanged = output.exists() and output.read_text() == text
    output.write_text(text, newline="\n")
    click.echo(f"{output}: {'the same weights as before' if unchanged else 'new weights'}")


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
