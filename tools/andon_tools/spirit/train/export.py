"""Trained weights as the text of the firmware's module."""

from collections.abc import Sequence

import numpy as np

from andon.advice.spirit.network import PIECE
from andon_tools.spirit.train.model.features import Array
from andon_tools.spirit.train.network import SAMURAI_STARTS, VILLAGE_STARTS

_BYTES_A_LINE = 23


def module_text(weights: Sequence[Array], options: str) -> str:
    samurai, village, mixing, output = ((layer + 128).astype(np.uint8) for layer in weights)
    constants = {
        "SAMURAI_STARTS": _literal(SAMURAI_STARTS.astype(np.uint8)),
        "VILLAGE_STARTS": _literal(VILLAGE_STARTS.astype(np.uint8)),
        "SAMURAI": _pieces(samurai),
        "VILLAGE": _pieces(village),
        "MIXING": _literal(mixing.T),
        "OUTPUT": _literal(output),
    }
    heading = f'"""The network\'s weights, written by `make train ARGS="spirit {options}"`."""\n\n'
    return heading + "".join(f"{name} = (\n{text}\n)\n" for name, text in constants.items())


def _pieces(table: Array) -> str:
    return "\n".join(_literal(piece) + "," for piece in np.hsplit(table, table.shape[1] // PIECE))


def _literal(numbers: Array) -> str:
    data = numbers.tobytes()
    lines = [data[at : at + _BYTES_A_LINE] for at in range(0, len(data), _BYTES_A_LINE)]
    return "\n".join('    b"' + "".join(f"\\x{byte:02x}" for byte in line) + '"' for line in lines)
