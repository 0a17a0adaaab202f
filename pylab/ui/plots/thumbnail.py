"""Static SVG thumbnails of a field, for cards, the notebook and printing."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from pylab.lab.dataset import Dataset, Point
from pylab.lab.geometry.boundaries import DecisionBoundary
from pylab.runtime.notebook import INK_COLOURS, Stroke
from pylab.runtime.theme import PASTURE_THEME, DatasetTheme
from pylab.ui.scene.field import MAX_SPRITE_COUNT, get_sprite_size
from pylab.ui.scene.shading import CLASS_COLOURS
from pylab.ui.widgets.badges import INK, get_unit_colour

_MAX_DOT_COUNT = 300


def build_svg_path(points: Sequence[Point]) -> str:
    """Return the SVG path through `points` (in the unit square), in a 100-unit view box."""
    return "M" + "L".join(f"{100 * x:.1f} {100 - 100 * y:.1f}" for x, y in [points[0], *points])


def render_outlined_path(path: str, colour: str, css: str = "") -> Node:
    """Render the SVG `path` in `colour` with a dark outline."""
    return h.g(class_=["polyline", css])[
        h.path(d=path, stroke=INK, stroke_width=4), h.path(d=path, stroke=colour, stroke_width="2.2")
    ]


def render_boundary(boundary: DecisionBoundary, colour: str, css: str = "") -> Node:
    if not boundary.crosses_unit_square:
        return None
    (x, y), size = boundary.project_point(0.5, 0.5), max(abs(boundary.a), abs(boundary.b))
    return render_outlined_path(
        build_svg_path([(x - end * boundary.b / size, y + end * boundary.a / size) for end in (1, -1)]), colour, css
    )


def render_svg_sprite(name: str, position: Point, size: float) -> Node:
    """Render the sprite `name` in a thumbnail, centred on `position` in the unit square."""
    x, y, side = 100 * (position[0] - size / 2), 100 * (1 - position[1] - size / 2), f"{100 * size:.0f}"
    return h.use(href=f"#s-{name}", x=f"{x:.0f}", y=f"{y:.0f}", width=side, height=side)


def _render_examples(dataset: Dataset, theme: DatasetTheme, faint: bool) -> Node:
    if theme.sprites and len(dataset) <= MAX_SPRITE_COUNT:
        size = 1.45 * get_sprite_size(len(dataset))
        marks = [render_svg_sprite(theme.sprites[int(label)], (x, y), size) for x, y, label in dataset.rows]
        return h.g(opacity="0.4" if faint else None)[marks]
    rows = dataset.rows[:_MAX_DOT_COUNT]
    paths = ["".join(build_svg_path([(x, y)]) for x, y, row_label in rows if row_label == label) for label in (0, 1)]
    return h.g(".polyline")[
        h.path(d="".join(paths), stroke=INK, stroke_width="3.4"),
        [h.path(d=path, stroke=colour, stroke_width="2.4") for path, colour in zip(paths, CLASS_COLOURS)],
    ]


def render_thumbnail(
    dataset: Dataset,
    boundaries: Sequence[DecisionBoundary] = (),
    theme: DatasetTheme = PASTURE_THEME,
    *,
    label: str = "",
    drawing: Sequence[Stroke] = (),
    overlay: Node = None,
    ground: str = "",
) -> Node:
    """Render `dataset` (in its own units) and `boundaries` (in the unit square) under the SVG `overlay`."""
    aria_attributes = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return h.svg(".miniature", aria_attributes, viewBox="0 0 100 100")[
        h.rect(width=100, height=100, fill="#fffdf5" if drawing else ground or theme.thumbnail_colour),
        [render_boundary(boundary, get_unit_colour(i)) for i, boundary in enumerate(boundaries)],
        _render_examples(theme.frame.normalize_dataset(dataset), theme, bool(drawing)),
        [render_outlined_path(build_svg_path(stroke.points), INK_COLOURS[stroke.ink]) for stroke in drawing],
        overlay,
    ]
