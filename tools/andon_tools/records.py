"""Record files."""

from pathlib import Path

from andon.rules.record import BadRecord, Record, read_record
from andon_tools.text_input import BadInput, display_name, read_lines


def load(path: str) -> Record:
    try:
        return read_record(read_lines(path))
    except BadRecord as error:
        raise BadInput(f"{display_name(path)}, {error}") from None


def save(record: Record, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(record.text())
    except OSError as error:
        raise BadInput(f"{error.filename}: {error.strerror}") from None
