"""What each sensor reads on the empty board: X, Y and Z, in the sensor's counts."""

from andon.store import files

_PATH = "calibration.json"
_VERSION = 1
_COUNT = 3 * 50


def load() -> "list[int] | None":
    """None for a board that was never calibrated. May raise Unreadable."""
    document = files.read_document(_PATH, _VERSION)
    if not document:
        return None
    counts = document.get("baselines")
    if not (
        isinstance(counts, list)
        and len(counts) == _COUNT
        and all(isinstance(count, int) and -0x8000 <= count < 0x8000 for count in counts)
        and sum(counts) == document.get("sum")  # littlefs checks only files of up to 512 bytes
    ):
        raise files.set_aside("is damaged", _PATH)
    return counts


def save(baselines: list[int]) -> None:
    files.write_document(_PATH, _VERSION, {"baselines": baselines, "sum": sum(baselines)})
