"""The marble: two printed halves, glued round a magnet."""

import math

import numpy as np
import trimesh

from andon_hw import layout

MAGNET_SIZE = 4.0  # the cylinder's diameter, and its length
POCKET_PLAY = 0.2
_RESIN, _NEODYMIUM = 1.15e-3, 7.4e-3  # grams a cubic millimetre
_RADIUS = layout.MARBLE_DIAMETER / 2


def grams(magnet_size: float = MAGNET_SIZE) -> float:
    pocket = math.pi / 4 * (MAGNET_SIZE + POCKET_PLAY) ** 3
    return (
        _RESIN * (4 / 3 * math.pi * _RADIUS**3 - pocket) + _NEODYMIUM * math.pi / 4 * magnet_size**3
    )


def half() -> trimesh.Trimesh:
    """Flat side down. The magnet goes half into each, and so lines the two up."""
    pocket = (MAGNET_SIZE + POCKET_PLAY) / 2
    angles = np.linspace(0, math.pi / 2, 17)[:-1]
    dome = [(_RADIUS * math.cos(angle), _RADIUS * math.sin(angle)) for angle in angles]
    profile = [(0, pocket), (pocket, pocket), (pocket, 0), *dome, (0, _RADIUS)]
    return trimesh.creation.revolve(np.array(profile), sections=48)


def stl() -> bytes:
    mesh = half()
    # Rounded, so that the last bit of a sine cannot differ between machines.
    rounded = trimesh.Trimesh(mesh.vertices.round(4) + 0.0, mesh.faces, process=False)
    rounded.face_normals = rounded.face_normals.round(4) + 0.0
    return trimesh.exchange.stl.export_stl(rounded)
