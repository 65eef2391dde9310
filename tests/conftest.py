import os

import pytest
from hypothesis import settings

from support.table import Table

# Tests run side by side, and BLAS threads that wait for a core make small products far slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def sit_down():
    """Makes tables, and switches them off afterwards."""
    tables = []

    def make(*args, **kwargs):
        tables.append(Table(*args, **kwargs))
        return tables[-1]

    yield make
    for table in tables:
        table.board.close()


@pytest.fixture
def table(sit_down):
    """A game of Samsara at its start, waiting for A's roll."""
    return sit_down()
