"""The fault log: the latest crashes and hangs, as text, for `andon pull`."""

from andon.store import files

_PATH = "faults.txt"
_HEADING = b"andon faults 1\n"
_MARK = b"\n== fault "
_LONGEST = 4000  # bytes: one block of flash
_LONGEST_TEXT = 1200
_EVENTS_KEPT = 12


def add(text: str, events: list[str]) -> None:
    """The oldest entries make room for it. They are numbered, so the gap shows."""
    entries = files.read(_PATH, _LONGEST).split(_MARK)[1:]
    last = entries[-1].split(b"\n")[0] if entries else b""
    if len(text) > _LONGEST_TEXT:
        text = text[: _LONGEST_TEXT // 2] + "...\n" + text[-_LONGEST_TEXT // 2 :]
    text += "".join([f"  after {event[:60]}\n" for event in events[-_EVENTS_KEPT:]])
    entries.append(f"{int(last) + 1 if last.isdigit() else 1}\n{text}".encode())
    while len(entries) > 1 and len(_HEADING + _MARK + _MARK.join(entries)) > _LONGEST:
        entries.pop(0)
    files.write(_PATH, _HEADING + _MARK + _MARK.join(entries))
