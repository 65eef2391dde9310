"""`andon run`"""

import json
from contextlib import closing

import click

from andon_tools.text_input import BadInput, display_name, read_lines


@click.command()
@click.argument("file")
def command(file: str) -> None:
    """Play a scenario on the simulated board. FILE may be - for standard input."""
    from andon_sim import ScenarioError, Simulation, run_scenario

    with closing(Simulation()) as board:
        try:
            for shown in run_scenario(read_lines(file), display_name(file), board):
                print(json.dumps(shown), flush=True)
        except ScenarioError as error:
            raise BadInput(str(error)) from None
        if board.crash:
            raise click.ClickException(f"the firmware crashed:\n{board.crash}")
