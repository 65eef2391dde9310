"""Compiles the firmware, and puts it in the filesystem beside whatever the board has stored."""

import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath

from littlefs import LittleFS

from andon_sim.chips.flash import Flash
from andon_sim.flash_files import mounted
from andon_sim.pico import parts
from andon_sim.pico.slimming import slim

# These go without line numbers, which take 6% of the heap that code does. A fault there still
# names its function.
_LEAN = ("lib/", "andon/rules/", "andon/advice/", "andon/board/", "andon/drivers/", "andon/table/")
_STAYS_SOURCE = "main.py"  # MicroPython looks for it by name


class CompileError(Exception):
    """MicroPython's compiler refused a file."""


def compile_files(files: Mapping[str, Path]) -> dict[str, bytes]:
    """What goes on the Pico for these sources, by path."""
    return dict(_compiled(name, path.read_bytes()) for name, path in files.items())


def install(files: Mapping[str, Path], flash: Flash, boot: Path | None = None) -> None:
    """Takes no time, and counts as no erase. A flash that holds no filesystem is formatted.

    `boot` is run at each start. It is compiled too, so that it adds little to the start's time.
    """
    contents = compile_files(files)
    if boot:
        contents |= compile_files({"booted.py": boot}) | {"boot.py": b"import booted"}
    with mounted(flash) as volume:
        for name, content in contents.items():
            if "/" in name:
                volume.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
            if _content(volume, name) != content:
                with volume.open(name, "wb") as file:
                    file.write(content)


def _content(volume: LittleFS, name: str) -> object:
    with suppress(FileNotFoundError), volume.open(name, "rb") as file:
        return file.read()
    return None


@lru_cache(maxsize=1024)
def _compiled(name: str, source: bytes) -> tuple[str, bytes]:
    if name == _STAYS_SOURCE or not name.endswith(".py"):
        return name, source
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "source.py")
        path.write_text(slim(source.decode()), encoding="utf-8")
        # Tracebacks then use the module's name, which the heap holds anyway.
        module = name.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
        level = "-O3" if name.startswith(_LEAN) else "-O0"
        compiler = parts.import_extra("mpy_cross").run(
            "-march=armv6m",
            level,
            "-s",
            module.replace("/", "."),
            str(path),
            stderr=subprocess.PIPE,
        )
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise CompileError(complaint.decode(errors="replace").replace(str(path), name))
        return name.removesuffix(".py") + ".mpy", path.with_suffix(".mpy").read_bytes()
