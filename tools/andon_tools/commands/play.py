"""`andon play`"""

from pathlib import Path

import click

from andon_tools.text_input import BadInput


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where games are kept."
)
def command(port: int | None, no_browser: bool, data: Path | None) -> None:
    """Play on the simulated board, in a browser."""
    from andon_sim.web import serve

    try:
        serve(port, not no_browser, data)
    except ValueError as error:
        raise BadInput(str(error)) from None
