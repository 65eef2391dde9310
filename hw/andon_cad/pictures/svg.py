"""A few words of SVG."""

from collections.abc import Iterable
from xml.sax.saxutils import escape

from andon_cad import shapes
from andon_cad.shapes import Box, Shape

INK, PAPER = "#33291f", "#faf6ee"


def element(name: str, *children: str, **attributes: object) -> str:
    """Underscores in an attribute's name become hyphens."""
    text = "".join(
        f' {key.replace("_", "-")}="{round(value, 3) + 0.0:g}"'
        if isinstance(value, float)
        else f' {key.replace("_", "-")}="{value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{text}>{''.join(children)}</{name}>" if children else f"<{name}{text}/>"


def area(shape: Shape, **attributes: object) -> str:
    return element("path", d=shapes.path(shape.simplify(0.04)), **attributes)


def label(
    words: str, x: float, y: float, size: float, anchor: str = "start", **more: object
) -> str:
    return element("text", escape(words), x=x, y=y, font_size=size, text_anchor=anchor, **more)


def line(*points: shapes.XY, **attributes: object) -> str:
    return element(
        "polyline",
        points=" ".join(f"{x:.2f},{y:.2f}" for x, y in points),
        fill="none",
        **attributes,
    )


def document(title: str, view: Box, items: Iterable[str], pixels: int = 1400) -> bytes:
    left, top, width, height = view[0], view[1], view[2] - view[0], view[3] - view[1]
    return "\n".join((
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:g} {top:g} {width:g} {height:g}"'
        f' width="{pixels}" height="{round(pixels * height / width)}"'
        f' fill="{INK}" fill-rule="evenodd" font-family="DejaVu Sans, Verdana, sans-serif">',
        element("title", escape(title)),
        element("rect", x=left, y=top, width=width, height=height, fill=PAPER),
        *items,
        "</svg>\n",
    )).encode()  # fmt: skip
