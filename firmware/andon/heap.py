"""Keeping a large block free. MicroPython never moves an object, and puts each in the first gap.

After a collection the block is filled with garbage, so that nothing lasting is put in its midst.
Whatever does need the room brings on the next collection, and so gets it.
"""

import gc

from micropython import const

# In bytes. An open file may have to borrow from the block, and 16 kB must still be left.
_COVERS = (18_000, 16_384)
_TILE_WORDS = const(1152)  # four tiles hold the block
_MOST_TILES = const(60)

_pegs: list[list[int]] = []


def collect(tight: bool = False) -> None:
    """`tight` is for a game that leaves room for only one such block."""
    gc.collect()
    if tight and not _pegs:
        _peg_out()
    _cover_block()


def guard_block() -> None:
    """For when a collection may have come by itself. Without pegs, each call would take a block."""
    if _pegs:
        _cover_block()


def is_crowded(limit: int) -> bool:
    """Whether more than so many bytes are in use. A limit of 0 is none."""
    if limit:
        gc.collect()
    return 0 < limit < gc.mem_alloc()


def clear() -> None:
    """Give all the room back, for loading another game."""
    _pegs.clear()
    gc.collect()


def _cover_block() -> None:
    gc.disable()
    for size in _COVERS:
        try:
            bytearray(size)
            break
        except MemoryError:
            pass
    gc.enable()


def _peg_out() -> None:
    """Split every large gap but the heap's end, so that the block is the last place to be used.

    The gaps are tiled with lists. An emptied list keeps only its first 16 bytes: a peg.
    """
    tiles: list[list[int]] = []
    gc.disable()
    try:
        while len(tiles) < _MOST_TILES:
            tiles.append([0] * _TILE_WORDS)
    except MemoryError:
        pass
    gc.enable()
    _pegs.extend(tiles[-4::-3] or [[]])
    while tiles:
        tiles.pop().clear()
    gc.collect()
