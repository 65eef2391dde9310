"""Words as outlines, so that a cutting file needs no font."""

from functools import cache, reduce
from pathlib import Path

import matplotlib
import numpy as np
import shapely
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath
from shapely import affinity

from andon_cad.shapes import Shape

_FONT = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSerif.ttf")
_EM = 60  # large enough for matplotlib to flatten the curves smoothly


@cache
def _outline(words: str) -> Shape:
    path = TextPath((0, 0), words, size=_EM, prop=FontProperties(fname=_FONT))
    rings = (shapely.make_valid(shapely.Polygon(np.asarray(ring))) for ring in path.to_polygons())
    letters: Shape = reduce(shapely.symmetric_difference, rings)
    left, _, right, _ = letters.bounds
    return affinity.translate(letters.simplify(0.4), -(left + right) / 2, -0.34 * _EM)


def text(words: str, x: float, y: float, size: float, angle: float = 0) -> Shape:
    """Centred on a point. `size` is the font's, in millimetres."""
    upright = affinity.scale(_outline(words), size / _EM, -size / _EM, origin=(0, 0))
    return affinity.translate(affinity.rotate(upright, angle, origin=(0, 0)), x, y)
