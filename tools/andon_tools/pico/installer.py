"""Bringing the firmware on a Pico up to date. The board's own files are never touched."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from andon_tools.pico.bootsel import DOWNLOAD_PAGE
from andon_tools.pico.connection import Pico, PicoError, RemoteError

_OLDEST = (1, 25)
_MPY_FORMAT = 0x1306  # as in `sys.implementation._mpy`: version 6.3, with ARMv6-M code
_LEAST_HEAP = 215_000
_LARGE = 50_000  # bytes: a flash full of games may have no room for such a file twice
_UNFINISHED = "installing"  # main.py starts nothing while this file exists

# Prints the digest of each file at or below the paths given.
_DIGESTS = """
import hashlib
def digests(path):
    if not exists(path):
        return
    if os.stat(path)[0] & 0x4000:
        for name in os.listdir(path):
            digests(path + "/" + name)
        return
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(1024):
            digest.update(chunk)
    print(digest.digest().hex(), path)
for path in {!r}:
    digests(path)
"""

_REMOVE = """
for path in {!r}:
    os.remove(path)
    while "/" in path and not os.listdir(path := path.rsplit("/", 1)[0]):
        os.rmdir(path)
"""


@dataclass(frozen=True)
class Plan:
    copy: list[str]
    remove: list[str]
    clear: list[str]  # of those to copy, old versions that must make room first
    replaces_a_program: bool  # its main.py is not Andon's


def check_micropython(pico: Pico) -> str:
    """The version, if Andon can run on it."""
    name, version, machine, mpy, heap = pico.evaluate(
        "(lambda i, gc: (i.name, i.version[:3], getattr(i, '_machine', 'an unknown board'), "
        "getattr(i, '_mpy', 0), gc.mem_free() + gc.mem_alloc()))"
        "(sys.implementation, __import__('gc'))"
    )
    number = ".".join(map(str, version))
    change = (
        f"download it from {DOWNLOAD_PAGE}, plug the Pico in with its BOOTSEL button held, and "
        "run `andon flash --uf2 FILE`. Saved games stay"
    )
    if name != "micropython" or version < _OLDEST:
        oldest = ".".join(map(str, _OLDEST))
        raise PicoError(
            f"the Pico has {name} {number}, and Andon needs MicroPython {oldest} or later: {change}"
        )
    if "RP2040" not in machine or heap < _LEAST_HEAP:
        raise PicoError(
            f"this is {machine}, with {heap // 1000} kB of heap. Andon needs a plain Pico "
            f"(RP2040) with MicroPython for RPI_PICO, which has over {_LEAST_HEAP // 1000} kB"
        )
    if mpy & 0x3FFF != _MPY_FORMAT:
        raise PicoError(
            f"MicroPython {number} cannot load what this Andon compiles. Update Andon, or go back "
            f"to MicroPython 1.28: {change}"
        )
    return number


def plan(pico: Pico, files: Mapping[str, bytes]) -> Plan:
    # A source file would be imported in place of its compiled one.
    outside = [name for name in files if not name.startswith("andon/")]
    sources = [name.removesuffix(".mpy") + ".py" for name in outside if name.endswith(".mpy")]
    listing = pico.execute(_DIGESTS.format(["andon", *outside, *sources]))
    found = {line[65:]: line[:64] for line in listing.splitlines()}
    copy = [name for name in files if found.get(name) != hashlib.sha256(files[name]).hexdigest()]
    copy.sort(key=lambda name: name != "main.py")  # first, since it guards an unfinished install
    foreign = "main.py" in copy and b"andon" not in (pico.read_file("main.py") or b"andon")
    clear = [name for name in copy if name in found and len(files[name]) > _LARGE]
    return Plan(copy, sorted(set(found) - set(files)), clear, foreign)


def begin(pico: Pico, work: Plan) -> str | None:
    """Make way for the copies. Returns the name under which another program's main.py is kept."""
    kept = None
    if work.copy or work.remove:
        pico.write_file(_UNFINISHED, b"")
    if work.replaces_a_program:
        names = pico.list_folder("/")
        kept = next(f for n in range(1, len(names) + 2) if (f := f"main.py.old{n}") not in names)
        pico.execute(f"os.rename('main.py', {kept!r})")
    pico.execute(_REMOVE.format(work.remove + work.clear))
    return kept


def finish(pico: Pico, files: Mapping[str, bytes], changed: bool) -> None:
    """Read everything back and load the app. Only then may the board start."""
    wrong = plan(pico, files).copy if changed else []
    if wrong:
        raise PicoError(
            f"{wrong[0]} does not read back as it was written: run `andon flash` again, and if "
            "this stays, try another cable or another Pico"
        )
    try:
        pico.execute("import andon.app")
    except RemoteError as error:
        raise PicoError(f"the firmware was copied but does not load: {error.cause}") from None
    pico.execute(f"if exists({_UNFINISHED!r}): os.remove({_UNFINISHED!r})")
