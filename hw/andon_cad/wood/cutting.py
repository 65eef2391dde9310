"""The sheets as a laser cutter takes them: laid out, widened by the kerf, as SVG and DXF."""

import io
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import ezdxf
import shapely
from ezdxf import units
from ezdxf.filemanagement import new
from shapely import affinity

from andon_cad import shapes
from andon_cad.products import WALL, Product
from andon_cad.shapes import Shape, disc, rectangle, union
from andon_cad.wood import engraving
from andon_cad.wood.layers import layers, window
from andon_cad.wood.lettering import text
from andon_cad.wood.stock import Stock
from andon_hw import layout

MARGIN = 2.0
_GAP = 3.0


@dataclass(frozen=True)
class Sheet:
    name: str
    material: str
    kerf: float
    pieces: Shape
    engraving: Shape

    @property
    def size(self) -> shapes.XY:
        return round(self.pieces.bounds[2] + 2 * MARGIN), round(self.pieces.bounds[3] + 2 * MARGIN)

    @property
    def beam(self) -> Shape:
        """Where the laser runs: half a kerf into the waste."""
        return self.pieces.buffer(self.kerf / 2, join_style="mitre")


@cache
def sheets(product: Product, stock: Stock) -> list[Sheet]:
    cut, blank = layers(product, stock), shapely.Polygon()
    wood, kerf = f"{stock.face:g} mm hardwood ply", stock.kerf
    walls = _nest(_wall_pieces(product, cut), max(product.width, 300))
    from_below = affinity.scale(cut["base"], -1, 1, origin=(product.width / 2, 0))
    acrylic = f"{stock.diffuser:g} mm opal acrylic"
    made = [
        Sheet("face", wood, kerf, cut["face"], engraving.face(product) & cut["face"].buffer(0.3)),
        Sheet("diffuser", acrylic, stock.acrylic_kerf, cut["diffuser"], blank),
        Sheet("spacer", f"{stock.spacer:g} mm birch ply", kerf, cut["spacer"], blank),
        Sheet("walls", f"{stock.wall:g} mm birch ply", kerf, *walls),
        Sheet("base", f"{stock.base:g} mm birch ply", kerf, from_below, engraving.base(product)),
        Sheet("caps", wood, kerf, *_nest(_caps(product), 150)),
    ]
    if product.windows:
        # Flush with the face, since a seated player could not see to the bottom of a window.
        panes = sorted(
            map(window, (*product.windows, *product.windows[::10])),
            key=lambda pane: -round(pane.area),
        )
        made.append(
            Sheet(
                "panes", acrylic, stock.acrylic_kerf, *_nest(((pane, blank) for pane in panes), 150)
            )
        )
    return made


def _wall_pieces(product: Product, cut: dict[str, Shape]) -> Iterator[tuple[Shape, Shape]]:
    """Bars, each with its label. They take the corners by turns, like courses of brick."""
    width, depth = product.width, product.depth
    for course, name in enumerate((name for name in cut if name.startswith("wall")), 1):
        short, long = (WALL, 0) if course % 2 else (0, WALL)
        sides = {
            "far": shapely.box(long, 0, width - long, WALL),
            "near": shapely.box(long, depth - WALL, width - long, depth),
            "left": shapely.box(0, short, WALL, depth - short),
            "right": shapely.box(width - WALL, short, width, depth - short),
            "rib": union(product.ribs),
        }
        for side, region in sides.items():
            for piece in shapes.polygons(cut[name] & region):
                bar = piece if side in ("far", "near") else affinity.rotate(piece, -90)
                left, top, right, _ = bar.bounds
                yield bar, text(f"{course} {side}", (left + right) / 2, top + 2.6, 3.4)


def _caps(product: Product) -> Iterator[tuple[Shape, Shape]]:
    """Discs to be glued in stacks, the lowest first."""
    blank = shapely.Polygon()
    knob = disc(0, 0, layout.CAP_SIZES[product.knob.name])
    shaft = disc(0, 0, 6) & shapely.box(-3, -3, 3, 1.5)
    for hole in (disc(0, 0, 9.6), disc(0, 0, 9.6), shaft, shaft):
        yield knob - hole, blank
    yield knob, text(product.knob.sign, 0, 0, 10)
    for spot in product.buttons:
        size = layout.CAP_SIZES[spot.name]
        yield disc(0, 0, size) - rectangle(0, 0, 3.8, 3.8), blank
        yield disc(0, 0, size), text(spot.sign, 0, 0, size * 0.31)


def _nest(pieces: Iterable[tuple[Shape, Shape]], width: float) -> tuple[Shape, Shape]:
    """Each piece goes on the first shelf that has room for it."""
    shelves: list[tuple[float, float]] = []  # the top of each, and how much of it is taken
    placed: list[tuple[Shape, Shape]] = []
    for piece, marks in pieces:
        left, top, right, _ = piece.bounds
        fits = (n for n, (_, taken) in enumerate(shelves) if taken + right - left <= width + 1e-6)
        index = next(fits, len(shelves))
        if index == len(shelves):
            shelves.append((max((each.bounds[3] + _GAP for each, _ in placed), default=0), 0))
        y, x = shelves[index]
        shelves[index] = (y, x + right - left + _GAP)
        move = (1, 0, 0, 1, x - left, y - top)
        placed.append(
            (affinity.affine_transform(piece, move), affinity.affine_transform(marks, move))
        )
    return union(piece for piece, _ in placed), union(marks for _, marks in placed)


def svg(sheet: Sheet) -> bytes:
    width, depth = sheet.size
    fills = (shapes.path(piece) for piece in shapes.polygons(sheet.engraving))
    cuts = (shapes.path_of([ring]) for ring in shapes.rings(sheet.beam))
    return "\n".join((
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{depth}mm"'
        f' viewBox="{-MARGIN:g} {-MARGIN:g} {width} {depth}">',
        f"<title>Andon {sheet.name}: {sheet.material}, for a kerf of {sheet.kerf:g} mm</title>",
        '<g id="engrave" fill="#000000" fill-rule="evenodd">',
        *(f'<path d="{data}"/>' for data in fills),
        '</g>\n<g id="cut" fill="none" stroke="#ff0000" stroke-width="0.1">',
        *(f'<path d="{data}"/>' for data in cuts),
        "</g>\n</svg>\n",
    )).encode()  # fmt: skip


def dxf(sheet: Sheet) -> bytes:
    # No dates and no random identifiers.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    drawing = new("R2000", units=units.MM)
    for layer, colour, shape in (("ENGRAVE", 7, sheet.engraving), ("CUT", 1, sheet.beam)):
        drawing.layers.add(layer, color=colour)
        for ring in shapes.rings(shape):
            upward = [(x, round(sheet.size[1] - 2 * MARGIN - y, 2)) for x, y in ring]
            drawing.modelspace().add_lwpolyline(upward, close=True, dxfattribs={"layer": layer})
    drawing.classes.add_required_classes(drawing.dxfversion)
    drawing.classes.classes = OrderedDict(sorted(drawing.classes.classes.items()))  # from a set
    written = io.StringIO()
    drawing.write(written)
    return written.getvalue().encode()
