"""Files that come out the same every time, and their comparison with those in the repository."""

import csv
import io
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import pypdf

Files = dict[str, bytes]  # by path from the top of the repository


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows((headings, *rows))
    return text.getvalue().encode()


def read_table(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8"))))


def archive(members: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for name, content in members.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            zipped.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def stale(root: Path, made: Files) -> list[str]:
    """The files that are missing from under `root`, or differ there."""
    return [
        name
        for name, content in made.items()
        if not (root / name).exists()
        or _essence(name, (root / name).read_bytes()) != _essence(name, content)
    ]


def write(root: Path, made: Files) -> list[str]:
    """Write those that have changed, and name them."""
    changed = stale(root, made)
    for name in changed:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(made[name])
    return changed


def _essence(name: str, content: bytes) -> object:
    """Two builds of zlib may pack the same bytes differently."""
    if name.endswith(".pdf") and content.startswith(b"%PDF"):
        pages = (page.get_contents() for page in pypdf.PdfReader(io.BytesIO(content)).pages)
        return [page.get_data() for page in pages if page is not None]
    if not name.endswith(".zip") or not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as zipped:
        return {member: zipped.read(member) for member in zipped.namelist()}
