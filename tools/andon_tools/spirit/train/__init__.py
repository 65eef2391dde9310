"""Train Samurai Spirit's network by self-play, and write the firmware's weights."""

import sys
from pathlib import Path

import click

from andon.advice.spirit import weights

SEED = 1
LESSONS = 4_400
_CHECKED_GAMES = 240


@click.command(help=__doc__)
@click.option("--seed", type=click.IntRange(0, 999), default=SEED, show_default=True)
@click.option(
    "--lessons",
    type=click.IntRange(1),
    default=LESSONS,
    show_default=True,
    help="Each is about 100 games.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=weights.__file__,
    help="The module to write, if not the firmware's own.",
)
def command(seed: int, lessons: int, output: Path) -> None:
    if not output.parent.is_dir():
        raise click.BadParameter(f"there is no folder {output.parent}", param_hint="--output")
    # These take a while to compile.
    from andon_tools.spirit.train.export import module_text
    from andon_tools.spirit.train.learning import Training
    from andon_tools.spirit.train.model.check import Disagreement, check_game

    try:
        for game in range(_CHECKED_GAMES):
            check_game(game)
    except Disagreement as error:
        raise click.ClickException(f"the model differs from the firmware in {error}") from None
    training = Training(seed)
    with click.progressbar(range(lessons), label="Samurai Spirit", file=sys.stderr) as bar:
        for _ in bar:
            training.lesson(lessons)
    text = module_text(training.weights, f"--seed {seed} --lessons {lessons}")
    unchanged = output.exists() and output.read_text() == text
    output.write_text(text, newline="\n")
    click.echo(f"{output}: {'the same weights as before' if unchanged else 'new weights'}")
