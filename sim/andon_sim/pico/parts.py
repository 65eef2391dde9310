"""Finds what the emulated Pico is made of: node, rp2040js, the boot ROM and MicroPython."""

import hashlib
import importlib
import os
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path
from types import ModuleType

FLASH_START = 0x1000_0000
FILESYSTEM_OFFSET = 0xA_0000

_HARNESS = Path(__file__).with_name("harness")
_UF2_BLOCK = struct.Struct("<8I476sI")
_UF2_MAGIC = (0x0A324655, 0x9E5D5157)
_RP2040_FAMILY = 0xE48BFF56
_LARGEST_UF2 = 4 << 20
_WHERE_TO_GET = (
    "download MicroPython for the Pico (board RPI_PICO) from micropython.org, "
    "and set ANDON_UF2 to that file"
)


class PicoUnavailable(Exception):
    """Something that the emulated Pico needs is missing. The message says how to get it."""


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "andon"


def find_image(path: str | Path | None = None) -> Path:
    """MicroPython's UF2: the one given, else `$ANDON_UF2`, else the one built into the cache."""
    chosen = path or os.environ.get("ANDON_UF2")
    image = Path(chosen).expanduser() if chosen else cache_folder() / "micropython-pico.uf2"
    if image.is_file():
        return image
    if chosen:
        raise PicoUnavailable(f"{image}: no such file; {_WHERE_TO_GET}")
    raise PicoUnavailable(
        f"the emulated Pico needs a MicroPython image: {_WHERE_TO_GET}, "
        "or on Debian run .ci/build-pico-image"
    )


def read_image(image: Path) -> bytes:
    """What a UF2 puts in flash, from its start up to the filesystem."""

    def refusal(cause: str) -> PicoUnavailable:
        return PicoUnavailable(f"{image}: {cause}; {_WHERE_TO_GET}")

    size = image.stat().st_size
    if not 0 < size <= _LARGEST_UF2 or size % _UF2_BLOCK.size:
        raise refusal("not a whole UF2 file")
    flash = bytearray(b"\xff" * FILESYSTEM_OFFSET)
    for block in _UF2_BLOCK.iter_unpack(image.read_bytes()):
        _, _, _, address, length, _, count, family, data, _ = block
        if block[:2] != _UF2_MAGIC or length > len(data):
            raise refusal("not a whole UF2 file")
        if family != _RP2040_FAMILY:
            raise refusal("made for another chip than the RP2040")
        if count * _UF2_BLOCK.size > size:
            raise refusal("not a whole UF2 file")
        offset = address - FLASH_START
        if not 0 <= offset <= FILESYSTEM_OFFSET - length:
            raise refusal("made for another board than the Pico, such as the Pico W")
        flash[offset : offset + length] = data[:length]
    if b"MicroPython" not in flash:
        raise refusal("not MicroPython")
    return bytes(flash)


def import_extra(module: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise PicoUnavailable(
            f"the emulated Pico needs the Python package {module.partition('.')[0]}: install "
            "Andon with its `pico` extra, as in pip install '.[pico]'"
        ) from error


def boot_rom() -> list[int]:
    return list(import_extra("rp2040py.device.bootrom").BOOTROM_B1)


def harness_command() -> list[str]:
    return [_program("node"), str(_installed_harness())]


def _program(name: str) -> str:
    path = shutil.which(os.environ.get(name.upper(), name))
    if path is None:
        raise PicoUnavailable(
            f"the emulated Pico needs {name}: install Node.js 18 or later "
            "(apt install nodejs npm, or brew install node)"
        )
    return path


def _installed_harness() -> Path:
    """A copy of the harness in the cache, below the packages that it imports."""
    packages = cache_folder() / f"rp2040js-{_digest([_HARNESS / 'package.json'])}"
    if not packages.exists():
        _make_folder(packages, [_HARNESS / "package.json"], npm_install=True)
    sources = sorted(_HARNESS.glob("*.js"))
    harness = packages / f"harness-{_digest(sources)}"
    if not harness.exists():
        _make_folder(harness, sources, npm_install=False)
    return harness / "main.js"


def _digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def _make_folder(folder: Path, files: list[Path], *, npm_install: bool) -> None:
    """The folder appears whole or not at all, even if several runs start together."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
            draft = Path(temporary, "draft")
            draft.mkdir()
            for file in files:
                shutil.copy(file, draft)
            if npm_install:
                _npm_install(draft)
            draft.rename(folder)
    except OSError as error:
        if not folder.exists():
            raise PicoUnavailable(
                f"cannot write to {folder.parent} ({error.strerror}): set XDG_CACHE_HOME to "
                "a folder of your own"
            ) from error


def _npm_install(folder: Path) -> None:
    command = [_program("npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise PicoUnavailable(
            "npm could not fetch rp2040js, which the emulated Pico needs once; check the "
            f"network and try again\n{result.stderr.strip()}"
        )
