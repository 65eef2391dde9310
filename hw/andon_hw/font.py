"""The display's lettering, drawn in font.txt.

A glyph is its columns, left to right, with bit 0 on top. No glyph has an empty column and no two
are alike, so that the simulator can read a line back from its pixels.
"""

from importlib.resources import files

LETTER_GAP = 1  # empty columns after each glyph
SPACE_WIDTH = 2  # further empty columns for a space
_CELL = 6


def _read_glyphs() -> dict[str, bytes]:
    glyphs = {}
    for block in files("andon_hw").joinpath("font.txt").read_text().split("\n\n"):
        heading, *rows = block.splitlines()
        for left in range(0, len(heading), _CELL):
            columns = bytes(
                sum(1 << y for y, row in enumerate(rows) if row[x] == "#")
                for x in range(left, left + _CELL - 1)
            )
            glyphs[heading[left]] = columns.strip(b"\0")
    return glyphs


GLYPHS = _read_glyphs()
