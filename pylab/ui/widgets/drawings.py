"""Renders a drawing as SVG."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from pylab.lab.doodles.drawing import Drawing, Polyline, decimate, scale_to_fit

_THUMBNAIL_POINT_SPACING = 8


def format_path(strokes: Iterable[Polyline]) -> str:
    """Return SVG path data. The segment of length 0 that ends each stroke makes a dot visible."""
    return "".join("M" + " ".join([f"{x:.0f},{y:.0f}" for x, y in stroke]) + "h0" for stroke in strokes)


@lru_cache(512)
def render_drawing(drawing: Drawing) -> Node:
    """Render the non-empty `drawing`, scaled to fill a square. Screen readers skip it."""
    path = format_path(decimate(stroke, _THUMBNAIL_POINT_SPACING) for stroke in scale_to_fit(drawing.strokes))
    return Markup(h.svg(".drawing", viewBox="-24 -24 303 303", aria_hidden="true")[h.path(d=path)])
