"""Every generated file, by its path in the repository."""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from andon_cad import figures, marble, products, shopping
from andon_cad.electronics.copper import Copper, lay
from andon_cad.electronics.design import Board
from andon_cad.electronics.project import KiCadError, Project
from andon_cad.files import Files
from andon_cad.pictures import assembly, harness, render, section
from andon_cad.products import Product
from andon_cad.wood import cutting
from andon_cad.wood.stock import Stock

ROOT = Path(__file__).parents[2]
_IMAGES = "docs/images/hw"


def woodwork(product: Product, stock: Stock) -> Files:
    """By bare file name."""
    sheets = cutting.sheets(product, stock)
    return {
        f"{sheet.name}.{form.__name__}": form(sheet)
        for sheet in sheets
        for form in (cutting.svg, cutting.dxf)
    }


def without_kicad() -> Files:
    stock, board = Stock(), products.board()
    made = {
        "hw/marble-half.stl": marble.stl(),
        f"{_IMAGES}/exploded.svg": render.exploded(board, stock),
        f"{_IMAGES}/hollow.svg": section.hollow(stock),
    }
    for product in (board, products.trial()):
        folder = f"hw/{product.name}"
        made |= {f"{folder}/wood/{name}": data for name, data in woodwork(product, stock).items()}
        made[f"{folder}/parts.csv"] = shopping.parts_list(
            shopping.items(product, cutting.sheets(product, stock))
        )
        made[f"{_IMAGES}/{product.name}.svg"] = render.finished(product, stock)
    return made


def folder_of(product: Product, board: Board) -> str:
    return f"hw/{product.name}/{board.name if len(product.boards) > 1 else 'circuit'}"


def everything() -> Files:
    """Raises KiCadError if a board has any violation."""
    boards = {
        folder_of(p, board): board
        for p in (products.board(), products.trial())
        for board in p.boards
    }
    with ProcessPoolExecutor() as pool:
        circuits = pool.map(_circuit, boards.values())
        made = without_kicad() | {f"{_IMAGES}/cables.svg": harness.diagram(products.board())}
        coppers = []
        for folder, (exports, copper) in zip(boards, circuits, strict=True):
            made |= {f"{folder}/{name}": data for name, data in exports.items()}
            coppers.append(copper)
    tables = figures.tables(coppers[0])
    pages = {page: (ROOT / page).read_text("utf-8") for page in figures.PAGES}
    return made | {page: figures.fill(text, tables).encode() for page, text in pages.items()}


def _circuit(board: Board) -> tuple[Files, Copper]:
    copper = lay(board)
    with tempfile.TemporaryDirectory() as folder:
        project = Project(board, Path(folder))
        project.write(copper)
        if violations := project.violations():
            raise KiCadError("\n  ".join((f"KiCad objects to the {board.title}:", *violations)))
        exports = project.exports()
    drawings = {
        "assembly.svg": assembly.drawing(board, copper),
        "bom.csv": shopping.assembly_list(board),
    }
    return exports | drawings, copper
