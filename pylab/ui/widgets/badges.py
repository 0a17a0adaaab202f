"""The palette, and each hidden unit's identity: a colour, a shape and a number."""

from math import cos, pi, sin

import htpy as h
from htpy import Node

from pylab.lab.dataset import Point
from pylab.ui.widgets.controls import memoize_html

INK, PAPER, GOLD, DANGER = "#23203a", "#fffaea", "#ffcf3f", "#c22f3c"
UNIT_COLOURS = ("#3ddc63", "#3fdcf0", "#ff9d3b", "#ff8fc7", "#ffe94d", "#bb9cff", "#f7f7f2", "#ff7a6b")


def _compute_polygon(vertex_count: int, phase: float, radii: tuple[float, ...]) -> list[Point]:
    angles = [2 * pi * (i + phase) / vertex_count for i in range(vertex_count)]
    return [
        (round(radii[i % len(radii)] * sin(a), 2), round(-radii[i % len(radii)] * cos(a), 2))
        for i, a in enumerate(angles)
    ]


UNIT_SHAPES = (
    _compute_polygon(14, 0, (1.0,)),  # circle
    _compute_polygon(4, 0.5, (1.25,)),  # square
    _compute_polygon(3, 0, (1.45,)),  # triangle
    _compute_polygon(4, 0, (1.3,)),  # diamond
    _compute_polygon(10, 0, (1.4, 0.8)),  # star
    _compute_polygon(6, 0.5, (1.12,)),  # hexagon
    _compute_polygon(3, 0.5, (1.45,)),  # triangle on its point
    _compute_polygon(16, 0, (1.3, 0.9)),  # sun
)


def get_unit_colour(unit_index: int) -> str:
    return UNIT_COLOURS[unit_index % len(UNIT_COLOURS)]


def get_unit_shape(unit_index: int) -> list[Point]:
    return UNIT_SHAPES[unit_index % len(UNIT_SHAPES)]


@memoize_html
def render_svg_badge(unit_index: int, x: float, y: float, radius: float) -> Node:
    """Render the badge of `unit_index` (0-based, displayed 1-based) at (`x`, `y`) inside an SVG."""
    points = " ".join(f"{x + radius * dx:.1f},{y + radius * dy:.1f}" for dx, dy in get_unit_shape(unit_index))
    return [
        h.polygon(".outlined", points=points, fill=get_unit_colour(unit_index)),
        h.text(".numeral", x=f"{x:.1f}", y=f"{y + 0.45 * radius:.1f}", font_size=f"{1.3 * radius:.1f}")[unit_index + 1],
    ]


def render_badge(unit_index: int) -> Node:
    """Render the badge of `unit_index` inline with text."""
    return h.svg(".badge", viewBox="-15 -15 30 30", aria_hidden="true")[render_svg_badge(unit_index, 0, 0, 10)]
