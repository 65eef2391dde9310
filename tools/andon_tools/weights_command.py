"""What the commands that train a network have in common: a seed in, and a file of weights out."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click


def weights_command(
    summary: str, seed: int, output: str, length: click.Option, train: Callable[[int, int], bytes]
) -> click.Command:
    """`train` makes the file's content from the seed and the value of the option `length`."""

    def run(seed: int, output: Path, **lengths: Any) -> None:
        if not output.parent.is_dir():
            raise click.BadParameter(f"there is no folder {output.parent}", param_hint="--output")
        content = train(seed, *lengths.values())
        unchanged = output.exists() and output.read_bytes() == content
        output.write_bytes(content)
        click.echo(f"{output}: {'the same weights as before' if unchanged else 'new weights'}")

    options: list[click.Parameter] = [
        click.Option(["--seed"], type=click.IntRange(0, 999), default=seed, show_default=True),
        length,
        click.Option(
            ["--output"],
            type=click.Path(dir_okay=False, writable=True, path_type=Path),
            default=output,
            help="The file to write, if not the firmware's own.",
        ),
    ]
    return click.Command("train", callback=run, params=options, help=summary)
