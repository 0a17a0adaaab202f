"""SVG elements, in the units of the enclosing view box."""

import htpy as h
from htpy import Node

from pylab.ui.widgets.controls import memoize_html


def render_svg(css: str, width: int, height: int, description: str, *children: Node) -> Node:
    """Render a picture of `children`, whose text alternative is `description`."""
    return h.svg(class_=css or None, viewBox=f"0 0 {width} {height}", role="img", aria_label=description)[children]


@memoize_html
def render_svg_image(name: str, x: float, y: float, width: int, height: int = 0, css: str = "") -> Node:
    """Render the sprite `name`, centred on (`x`, `y`). `height` defaults to `width`."""
    left, top = f"{x - width / 2:g}", f"{y - (height or width) / 2:g}"
    return h.use(href=f"#s-{name}", x=left, y=top, width=width, height=height or width, class_=css or None)


@memoize_html
def render_svg_rectangle(css: str, left: float, top: float, width: float, height: float) -> Node:
    return h.rect(class_=css, x=f"{left:g}", y=f"{top:g}", width=f"{width:g}", height=f"{height:g}")


def render_svg_text(css: str, x: float, y: float, text: str) -> Node:
    return h.text(class_=css, x=f"{x:.0f}", y=f"{y:.0f}")[text]
