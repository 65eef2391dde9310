"""The start of Samurai Spirit's training: its speed, and that it is the shipped weights' own."""

import hashlib
import time

import click

from andon_tools.spirit.train import LESSONS, SEED

_FIRST_LESSONS = 250
_DIGEST = "dac7237321af5a21"  # of the weights then, in the run that gave the shipped ones


@click.command(help=__doc__)
def command() -> None:
    from andon_tools.spirit.train.learning import Training  # it takes a while to compile

    training = Training(SEED)
    training.lesson(LESSONS)
    began = time.process_time()
    for _ in range(_FIRST_LESSONS - 1):
        training.lesson(LESSONS)
    each = (time.process_time() - began) / (_FIRST_LESSONS - 1)
    print(f"{1000 * each:.0f} ms a lesson: about {each * LESSONS / 60:.0f} minutes in all")
    data = b"".join(layer.astype("int8").tobytes() for layer in training.weights)
    if not hashlib.sha256(data).hexdigest().startswith(_DIGEST):
        raise click.ClickException("this seed no longer leads to the shipped weights")
    print(f"after {_FIRST_LESSONS} lessons, the same weights as in the shipped run")
