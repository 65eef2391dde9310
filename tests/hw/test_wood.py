"""The cutting files in the repository, and the stack that they make."""

import math
from dataclasses import replace

import ezdxf
import pytest
import shapely
from click.testing import CliRunner
from shapely import affinity

from andon_cad import files, marble, outputs, products, shapes
from andon_cad.__main__ import main
from andon_cad.electronics import catalogue
from andon_cad.wood import bodies, cutting
from andon_cad.wood.layers import stack
from andon_cad.wood.stock import Stock
from andon_hw import layout
from support.netlist import places

each_product = pytest.mark.parametrize(
    "product", [products.board(), products.trial()], ids=lambda product: product.name
)


def as_cut(folder, name, depth, kerf=0.15):
    """What is left of a sheet when a laser has followed its DXF file, in the layout's frame."""
    lines = ezdxf.readfile(folder / f"{name}.dxf").query('LWPOLYLINE[layer=="CUT"]')
    rings = [[(x, depth - y) for x, y in line.vertices()] for line in lines]
    return shapely.Polygon(rings[-1], rings[:-1]).buffer(-kerf / 2, join_style="mitre")


def committed(product, name):
    return as_cut(outputs.ROOT / "hw" / product.name / "wood", name, product.depth)


def hole_at(sheet, point):
    (hole,) = (h for h in map(shapely.Polygon, sheet.interiors) if h.contains(shapely.Point(point)))
    return hole


def placed(product, prefix):
    parts = (part for board in product.boards for part in places(product, board).items())
    return [at for name, at in parts if name.startswith(prefix)]


@each_product
def test_every_hollow_and_its_seat_lie_over_a_sensor(product):
    face, diffuser = committed(product, "face"), committed(product, "diffuser")
    sensors = placed(product, "HS")
    assert len(sensors) == len(product.hollows)
    for hollow in product.hollows:
        (sensor,) = (at for at in sensors if math.dist(at, (hollow.x, hollow.y)) < 0.01)
        opening, seat = hole_at(face, sensor), hole_at(diffuser, sensor)
        assert opening.centroid.distance(shapely.Point(sensor)) < 0.02
        assert seat.centroid.distance(shapely.Point(sensor)) < 0.02
        assert (opening.area > 0.9 * layout.HOLLOW_SIZE**2) == (hollow.shape == "square")


@each_product
def test_every_light_shines_through_the_diffuser_and_an_opening_of_its_own(product):
    face, diffuser = committed(product, "face"), committed(product, "diffuser")
    lights = placed(product, "LED")
    assert all(diffuser.contains(shapely.Point(at)) for at in lights)
    openings = shapely.STRtree([shapely.Polygon(ring) for ring in face.interiors])
    found = openings.query(shapely.points(lights), "within")[1]
    assert len(set(found)) == len(product.hollows) + len(product.windows) == len(lights)


@each_product
def test_nothing_collides_among_the_sheets_as_cut(product):
    cut = {name: committed(product, name) for name in ("face", "diffuser", "spacer", "base")}
    cut["base"] = affinity.scale(cut["base"], -1, 1, origin=(product.width / 2, 0))
    # Less a hair, for the files' rounding.
    whole = [
        replace(body, shape=cut[body.name].buffer(-0.02)) if body.name in cut else body
        for body in stack(product, Stock())
    ]
    assert bodies.collisions(whole) == []


@pytest.mark.parametrize(
    "stock",
    [
        Stock(face=2.5, diffuser=2.6, spacer=1.8, wall=2.5, base=2.5),
        Stock(face=3.5, diffuser=3.3, spacer=2.3, wall=8.5, base=6),
    ],
)
def test_nothing_collides_with_the_thinnest_or_thickest_sheets(stock):
    assert bodies.collisions(stack(products.board(), stock)) == []


@pytest.mark.parametrize(
    ("name", "change", "hit"),
    [
        ("trial LED1", {"span": (0, 2.2)}, "diffuser"),
        ("trial A1", {"span": (-19, -1.6)}, "base"),
        ("trial C1", {"shape": shapes.disc(30, 100, 8)}, "trial A1"),
        ("trial HS1", {"span": (0, 2)}, "marble A1"),
    ],
)
def test_a_part_that_does_not_fit_is_caught(name, change, hit):
    whole = [
        replace(body, **change) if body.name == name else body
        for body in stack(products.trial(), Stock())
    ]
    assert {name, hit} in map(set, bodies.collisions(whole))


@each_product
def test_metal_keeps_clear_of_antennas_and_sensors(product):
    fittings = bodies.fittings(product, Stock())
    assert bodies.metal_to_antennas(product, fittings) >= 20
    assert bodies.metal_to_sensors(product, fittings) >= 10


def test_the_bars_add_up_to_the_walls():
    product = products.board()
    walls = sum(body.shape.area for body in stack(product, Stock()) if body.name.startswith("wall"))
    (sheet,) = (sheet for sheet in cutting.sheets(product, Stock()) if sheet.name == "walls")
    assert sheet.pieces.area == pytest.approx(walls, abs=1)


@pytest.mark.slow
def test_other_sheets_and_another_kerf_leave_the_marble_at_its_height(tmp_path):
    options = ["--diffuser", "2.7", "--spacer", "2.1", "--acrylic-kerf", "0.3"]
    assert CliRunner().invoke(main, ["wood", str(tmp_path), *options]).exit_code == 0
    hollow = layout.HOLLOWS[0]
    diffuser = as_cut(tmp_path / "board", "diffuser", layout.DEPTH, kerf=0.3)
    seat = math.sqrt(hole_at(diffuser, (hollow.x, hollow.y)).area / math.pi)
    radius = layout.MARBLE_DIAMETER / 2
    centre = 2.1 + 0.06 + 2.7 + math.sqrt(radius**2 - seat**2)
    assert centre - 0.65 == pytest.approx(layout.MAGNET_HEIGHT, abs=0.03)
    assert centre - radius > catalogue.sensor("A").height + 0.3


@pytest.mark.parametrize("option", [["--spacer", "1.5"], ["--kerf", "nan"], ["--face", "3mm"]])
def test_impossible_sheets_are_refused_by_name(tmp_path, option):
    result = CliRunner().invoke(main, ["wood", str(tmp_path), *option])
    assert result.exit_code == 2
    assert option[0][2:] in result.output
    assert list(tmp_path.iterdir()) == []


def test_two_printed_halves_make_a_marble_with_room_for_the_magnet():
    half = marble.half()
    radius, pocket = layout.MARBLE_DIAMETER / 2, marble.MAGNET_SIZE + marble.POCKET_PLAY
    assert half.is_volume
    assert 2 * half.volume == pytest.approx(
        4 / 3 * math.pi * radius**3 - math.pi / 4 * pocket**3, rel=0.01
    )


def test_the_parts_on_the_boards_cost_150_dollars_at_most():
    rows = files.read_table(outputs.ROOT / "hw/board/parts.csv")
    soldered = [row for row in rows if row["Group"] == "Parts on the boards"]
    assert all(row["Maker's number"] for row in soldered)
    assert 50 < sum(float(row["USD"]) for row in soldered) <= 150


@pytest.mark.slow
def test_the_files_that_need_no_kicad_are_up_to_date():
    assert files.stale(outputs.ROOT, outputs.without_kicad()) == [], "run make hw"
