"""Which files make up the firmware."""

from functools import cache
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path


@cache
def _libraries() -> dict[str, Path]:
    def installed(package: str, file: str) -> Path:
        return Path(str(distribution(f"adafruit-circuitpython-{package}").locate_file(file)))

    # Renamed, because MicroPython has a `neopixel` of its own that would be found first.
    return {
        "lib/adafruit_neopixel.py": installed("neopixel", "neopixel.py"),
        "lib/adafruit_pixelbuf.py": installed("pixelbuf", "adafruit_pixelbuf.py"),
    }


def firmware_files() -> dict[str, Path]:
    """Each file's path on the Pico, and where it is on this computer."""
    spec = find_spec("andon")
    if not spec or not spec.origin:
        raise FileNotFoundError("the firmware's package, andon, is not installed")
    package = Path(spec.origin).parent
    from_wheel = Path(__file__).parents[1] / "_firmware" / "main.py"
    files = {"main.py": from_wheel if from_wheel.exists() else package.parent / "main.py"}
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.bin")]):
        if path.stem.isidentifier():  # not an editor's lock or backup
            files[path.relative_to(package.parent).as_posix()] = path
    return files | _libraries()
