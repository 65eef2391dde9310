import pytest

from support.spirit import FOUR
from support.spirit_table import SpiritTable


@pytest.fixture
def seat():
    """Makes tables of Samurai Spirit on the simulated chips, and switches them off afterwards."""
    tables = []

    def make(position="", samurai=FOUR, level="normal", options="", start=None):
        line = f"spirit {level} {samurai} {options}" + (f" from {position}" if position else "")
        tables.append(SpiritTable(start or [line]))
        return tables[-1]

    yield make
    for table in tables:
        table.board.close()
