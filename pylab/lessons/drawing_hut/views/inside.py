"""Views of the classifier: its first features, its hidden units, and the drawings laid out by the hidden layer."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil, cos, dist, sin, sqrt

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab.doodles.drawing import Drawing
from pylab.lab.doodles.features import ORIENTATIONS, PATCH_CENTRES, compute_patch_histogram
from pylab.lab.doodles.trainer import DrawingClassifier
from pylab.lab.geometry.projection import project_hidden_layer, project_logits
from pylab.lessons.drawing_hut.state import DrawingSet
from pylab.nn.columns import Column, compute_weighted_sums
from pylab.ui.widgets.drawings import render_drawing

_PATCH_SIZE = 20
_CELL_SIZE = 80
_TOP_DRAWING_COUNT = 3
_MAX_FIELD_DRAWINGS = 48


@ui.memoize_html
def render_patches(drawing: Drawing) -> Node:
    """Render a line per patch and orientation, whose length and opacity show how much ink runs that way."""
    histogram, indices = compute_patch_histogram(drawing), range(len(PATCH_CENTRES))
    size, largest, lines = _PATCH_SIZE * len(indices), max(histogram), []
    for value, (angle, column, row) in zip(histogram, product(ORIENTATIONS, indices, indices)):
        if (strength := value / largest) > 0.12:
            dx, dy = (0.42 * _PATCH_SIZE * sqrt(strength) * component for component in (cos(angle), sin(angle)))
            x, y = (column + 0.5) * _PATCH_SIZE, (row + 0.5) * _PATCH_SIZE
            lines.append(h.path(d=f"M{x - dx:.1f} {y - dy:.1f}l{2 * dx:.1f} {2 * dy:.1f}", opacity=f"{strength:.2f}"))
    grid = "".join(f"M{i * _PATCH_SIZE} 0v{size}M0 {i * _PATCH_SIZE}h{size}" for i in indices[1:])
    label = _("Little flat, standing and slanted lines, in patches.")
    return h.svg(".patches", viewBox=f"0 0 {size} {size}", role="img", aria_label=label)[h.path(".grid", d=grid), lines]


def render_patch_pairs(drawings: Sequence[Drawing]) -> Node:
    return h.div(".patch-pairs")[
        [
            h.div[h.div(".sheet")[render_drawing(drawing)], ui.render_sprite("icon-right"), render_patches(drawing)]
            for drawing in drawings
        ]
    ]


@lru_cache(4)
def _compute_hidden_activations(classifier: DrawingClassifier, drawings: tuple[Drawing, ...]) -> Sequence[Column]:
    return classifier.forward(drawings)[1]


def render_hidden_units(drawing_set: DrawingSet, classifier: DrawingClassifier) -> Node:
    """Render, for each hidden unit, the training drawings with the highest positive activations."""
    labels, drawings = zip(*drawing_set.examples)

    def render_unit(number: int, activations: Column) -> Node:
        ranking = sorted(range(len(drawings)), key=activations.__getitem__, reverse=True)[:_TOP_DRAWING_COUNT]
        indices = [index for index in ranking if activations[index] > 0]
        names = ", ".join(drawing_set.get_name(labels[index]) for index in indices)
        return h.li[
            h.span(".unit-number")[ui.render_sprite("neuron", label=_("Neuron")), number],
            ui.render_hidden_text(names),
            [h.span(class_=f"sheet label-{labels[index]}")[render_drawing(drawings[index])] for index in indices],
        ]

    activations = _compute_hidden_activations(classifier, drawings)
    return h.ul(".hidden-units")[[render_unit(number, column) for number, column in enumerate(activations, 1)]]


def render_field(drawing_set: DrawingSet, classifier: DrawingClassifier) -> Node:
    """Render the latest drawings at a projection of their hidden activations, each in the nearest free grid cell."""
    limit = _MAX_FIELD_DRAWINGS // len(drawing_set.piles)
    examples = [(label, drawing) for label, pile in enumerate(drawing_set.piles) for drawing in pile.drawings[-limit:]]
    hidden = _compute_hidden_activations(classifier, tuple(drawing for _label, drawing in examples))
    output_layer = classifier.network.layers[-1]
    if len(output_layer) == 1:
        xs, ys = project_hidden_layer(hidden, output_layer[0])
    else:
        xs, ys = project_logits(compute_weighted_sums(output_layer, hidden))
    side = max(5, ceil(sqrt(2 * len(examples))))
    scale = (side - 1) / (max(max(xs) - min(xs), max(ys) - min(ys)) or 1.0)
    free_cells, items = list(product(range(side), repeat=2)), []
    for (label, drawing), *position in zip(examples, xs, ys):
        target = [(side - 1) / 2 + scale * (v - (min(axis) + max(axis)) / 2) for v, axis in zip(position, (xs, ys))]
        column, row = min(free_cells, key=partial(dist, target))
        free_cells.remove((column, row))
        cell = h.svg(x=column * _CELL_SIZE + 3, y=row * _CELL_SIZE + 3, width=_CELL_SIZE - 6, height=_CELL_SIZE - 6)
        body = h.rect(width="100%", height="100%", rx=_CELL_SIZE // 5)
        items.append(h.g(class_=f"label-{label}")[cell[body, render_drawing(drawing)]])
    description = _("Your drawings on a field. The ones that seem alike stand close.")
    view_box = f"0 0 {side * _CELL_SIZE} {side * _CELL_SIZE}"
    return h.svg(".drawing-field", viewBox=view_box, role="img", aria_label=description)[items]
