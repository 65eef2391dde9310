"""Where a deck is kept: in a Pico's flash, or in that of the simulator's saved board."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from andon.store.spirit import deck as store
from andon.store.spirit.deck import Deck
from andon_tools.text_input import BadInput


@dataclass(frozen=True)
class Home:
    name: str
    stored: bytes | None  # the deck's file
    write: Callable[[bytes], None]

    def load(self) -> Deck:
        if not self.stored:
            return Deck()
        try:
            fields = json.loads(self.stored)
            if fields["version"] > store.VERSION:
                raise BadInput(f"the deck of {self.name} is from a newer Andon than this one")
            return store.from_fields(fields)
        except BadInput:
            raise
        except (ValueError, TypeError, KeyError, RecursionError):
            raise BadInput(
                f"the deck of {self.name} is damaged: open Samurai Spirit's cards on the board,"
                " which sets it aside"
            ) from None

    def save(self, deck: Deck) -> None:
        self.write(json.dumps({"version": store.VERSION, **deck.fields()}).encode() + b"\n")


@contextmanager
def on_pico(port: str | None) -> Iterator[Home]:
    from andon_tools.pico.connection import connect

    with connect(port) as pico:
        yield Home(
            "the board", pico.read_file(store.PATH), lambda d: pico.write_file(store.PATH, d)
        )


@contextmanager
def in_simulator(path: Path | None) -> Iterator[Home]:
    """A folder that has no board yet gets the one that `andon play` would begin with."""
    from andon_sim import ScenarioError, flash_files
    from andon_sim.scenario import snapshot, spirit
    from andon_sim.web.folder import DataFolder, UnreadableError
    from andon_sim.web.table import Table

    try:
        folder = DataFolder(path).__enter__()
    except ValueError as error:
        raise BadInput(str(error)) from None
    try:
        if not folder.load():
            Table(folder).take.simulation.close()
        board = snapshot.decode((folder.load() or "").removeprefix("restore "))
        flash = spirit.flash_of(board)

        def write(data: bytes) -> None:
            try:
                flash_files.put(flash, store.PATH, data)
                folder.save(f"restore {snapshot.encode(replace(board, flash=bytes(flash.data)))}")
            except (ValueError, OSError) as error:
                raise BadInput(f"cannot save the deck in {folder.path}: {error}") from None

        with flash_files.mounted(flash) as volume:
            stored = None
            if store.PATH in volume.listdir("/"):
                with volume.open(store.PATH, "rb") as file:
                    stored = file.read()
        yield Home("the simulated board", stored, write)
    except (UnreadableError, ScenarioError) as error:
        raise BadInput(f"the board in {folder.path} cannot be read: {error}") from None
    finally:
        folder.__exit__()
