"""Keeping a large block free. MicroPython never moves an object, and puts each in the first gap.

After a collection the block is filled with garbage, so that nothing lasting is put in its midst.
Whatever does need the room brings on the next collection, and so gets it.
"""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_BLOCK_BYTES = const(18_000)  # a hint may have to borrow some, and 16 kB must still be left
_TILE_BYTES = const(4608)  # four tiles hold the block
_LEAST_COVER = const(8400)  # more than lies between two pegs, as a rule
_STEP = const(1600)
_MOST_TILES = const(60)
_WORD_BYTES = 8 if sys.maxsize >> 31 else 4

_pegs: list[list[int]] = []


def collect(tight: bool = False) -> None:
    """`tight` is for a game that leaves room for only one such block."""
    gc.collect()
    if tight and not _pegs:
        _peg_out()
    if _pegs:
        guard_block()
    else:
        _cover(_BLOCK_BYTES)


def guard_block() -> None:
    """For when a collection may have come by itself: cover as much of the block as is free."""
    if _pegs and not _cover(_BLOCK_BYTES) and _has_gap(_LEAST_COVER):
        for size in range(_BLOCK_BYTES - _STEP, _LEAST_COVER - 1, -_STEP):
            if _cover(size):
                return


def before_loading() -> None:
    """Code must not be strewn among garbage. With pegs, each answer has been tidied up after."""
    if not _pegs:
        collect()


def is_crowded(limit: int) -> bool:
    """Whether more than so many bytes are in use. A limit of 0 is none."""
    if limit:
        gc.collect()
    return 0 < limit < gc.mem_alloc()


def clear() -> None:
    """Give all the room back, for loading another game."""
    _pegs.clear()
    gc.collect()


def _cover(size: int) -> bool:
    return bool(_take(bytearray, size))


def _has_gap(size: int) -> bool:
    taken = _take(_list_of, size)
    if taken:
        taken.clear()  # which frees a list at once, unlike a bytearray
    return taken is not None


def _list_of(size: int) -> list[int]:
    return [0] * (size // _WORD_BYTES)


def _take(make: "Callable[[int], Any]", size: int) -> "Any":
    """What `make` gives for so many bytes, or None if no gap is so large."""
    gc.disable()
    try:
        return make(size)
    except MemoryError:
        return None  # there may be no room for anything else
    finally:
        gc.enable()


def _peg_out() -> None:
    """Split every large gap but the heap's end, so that the block is the last place to be used.

    The gaps are tiled with lists. An emptied list keeps only its first 16 bytes: a peg.
    """
    tiles: list[list[int]] = []
    while len(tiles) < _MOST_TILES and (tile := _take(_list_of, _TILE_BYTES)):
        tiles.append(tile)
    _pegs.extend(tiles[:-3] or [[]])
    while tiles:
        tiles.pop().clear()
    gc.collect()
