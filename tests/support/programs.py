"""System programs that some tests need."""

import os
import shutil

import pytest

_HOW_TO_GET = {
    "micropython": "micromamba install -c conda-forge micropython, or brew install micropython",
    "chromium": "apt install chromium, or set CHROMIUM to the path of Chrome or Chromium",
    "node": "apt install nodejs npm",
    "git": "apt install git",
}


def missing(reason):
    """Skip the test; in CI, which installs everything, fail it."""
    if os.environ.get("ANDON_NO_SKIP"):
        pytest.fail(reason)
    pytest.skip(reason)


def need(program):
    """The program's path, from the variable of its name in capitals or else from PATH."""
    path = shutil.which(os.environ.get(program.upper(), program))
    if path is None:
        missing(f"needs {program}: {_HOW_TO_GET[program]}")
    return path
