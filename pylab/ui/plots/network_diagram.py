"""The network diagram: a heat map per unit, and edges that show the weights."""

from collections.abc import Callable, Sequence
from math import tanh

import htpy as h
from htpy import Node

from pylab.i18n import _, format_number
from pylab.lab.geometry.viewport import Viewport
from pylab.nn.activations import ACTIVATIONS
from pylab.nn.columns import Column
from pylab.nn.network import Network
from pylab.ui.plots.svg import render_svg_text
from pylab.ui.scene.shading import encode_heat_maps, get_grid
from pylab.ui.widgets.badges import PAPER, render_svg_badge

MAX_DRAWN_UNITS = 12
"""Units drawn per layer; a caption counts the rest."""
_WIDTH, _HEAT_MAP_SIZE = 340, 13
_MAX_LABELLED_EDGES = 6
_COMPACT_PITCH = 25

Position = tuple[float, float]


def get_heat_map_inputs(frame: Viewport) -> list[Column]:
    """Return the heat maps' input grid in the units of `frame`, for a network with inputs x and y."""
    return list(zip(*map(frame.denormalize_point, *get_grid(_HEAT_MAP_SIZE))))


def _render_label_box(x: float, y: float, width: float, height: float, **attributes: str) -> Node:
    corner = {"x": f"{x - width / 2:.0f}", "y": f"{y - height / 2:.0f}"}
    return h.rect(corner, attributes, width=f"{width:.0f}", height=f"{height:.0f}", rx=3)


def _get_bounding_box(column: Sequence[Position], half_side: float) -> dict[str, str]:
    """Return the SVG attributes of the box that encloses the units at `column`."""
    (x, top), (_x, bottom) = column[0], column[-1]
    sizes = {"x": x - half_side, "y": top - half_side, "width": 2 * half_side, "height": bottom - top + 2 * half_side}
    return {name: f"{size:.1f}" for name, size in sizes.items()}


def _render_edges(
    layer: Sequence[Sequence[float]], starts: list[Position], ends: list[Position], half_side: float
) -> Node:
    """Render the weights of `layer`: width for magnitude, dashes for negative. Equal styles share one path."""
    paths: dict[tuple[bool, int], str] = {}
    labels = []
    for (x2, y2), unit in zip(ends, layer):
        for (x1, y1), weight in zip(starts, unit):
            style = weight < 0, round(1 + 5 * tanh(abs(weight) / 6))
            paths[style] = paths.get(style, "") + f"M{x1 + half_side:.0f} {y1:.0f}L{x2 - half_side:.0f} {y2:.0f}"
            if len(starts) * len(ends) <= _MAX_LABELLED_EDGES:
                fraction = 0.68 if len(ends) > 2 else 0.5 if y1 == y2 or len(ends) == 1 else 0.3
                x, y = x1 + half_side + fraction * (x2 - x1 - 2 * half_side), y1 + fraction * (y2 - y1)
                text = format_number(weight, 1)
                labels += [
                    _render_label_box(x, y, 7 * len(text), 14, fill=PAPER),
                    render_svg_text("weight", x, y + 4, text),
                ]
    edges = [
        h.path(class_=["connection", is_negative and "negative"], d=d, stroke_width=width)
        for (is_negative, width), d in paths.items()
    ]
    return [edges, labels]


def render_network_diagram(
    network: Network,
    input_names: Sequence[str],
    *,
    heat_map_inputs: Sequence[Column] | None = None,
    point: Sequence[float] | None = None,
    get_caption: Callable[[int, int], str] | None = None,
) -> Node:
    """Render `network` as an SVG, with `input_names` as labels.

    `heat_map_inputs` comes from `get_heat_map_inputs`, and `point` is an example whose activations are shown.
    Under each unit is its bias, or `get_caption(layer_index, unit_index)`.
    """
    counts = [min(size, MAX_DRAWN_UNITS) for size in network.layer_sizes]
    side = 46 if max(counts) <= 4 and len(counts) <= 4 else 28
    gap = 11 if side > 30 else 9  # Between neurons, in rows of a map.
    pitch, half_side = side * (1 + gap / _HEAT_MAP_SIZE), side / 2
    input_pitch = pitch if point or counts[0] <= 4 else _COMPACT_PITCH
    height = round(max(counts[0] * input_pitch, max(counts[1:]) * pitch)) + 16
    left, right = 40, _WIDTH - 36
    positions = [
        [
            (
                left + (right - left) * depth / (len(counts) - 1),
                height / 2 + (i - (n - 1) / 2) * (pitch if depth else input_pitch),
            )
            for i in range(n)
        ]
        for depth, n in enumerate(counts)
    ]
    activations = network.forward(heat_map_inputs) if heat_map_inputs else None
    trace = network.trace(point) if point else None
    elements = [
        _render_edges(layer, starts, ends, half_side)
        for layer, starts, ends in zip(network.layers, positions, positions[1:])
    ]
    for i, (x, y) in enumerate(positions[0]):
        name = input_names[i] if len(input_names[i]) <= 12 else input_names[i][:11] + "…"
        elements.append(_render_label_box(x, y, max(side, 9 * len(name) + 10), 21, **{"class": "input"}))
        elements.append(render_svg_text("name", x, y + 5, name))
        if point:
            elements.append(render_svg_text("activation", x, y - 17, format_number(point[i])))
    for depth, layer in enumerate(network.layers):
        is_output = depth == len(network.layers) - 1
        function_name = network.output_activation if is_output else network.activation
        activation = ACTIVATIONS["sigmoid" if function_name == "softmax" else function_name]  # Both range from 0 to 1.
        unit_positions = positions[depth + 1]
        if activations:
            image_url = encode_heat_maps(
                activations[depth + 1][:MAX_DRAWN_UNITS], _HEAT_MAP_SIZE, activation.minimum, activation.maximum, gap
            )
            elements.append(h.image(_get_bounding_box(unit_positions, half_side), href=image_url))
        for i, ((x, y), unit) in enumerate(zip(unit_positions, layer)):
            elements.append(
                h.rect(_get_bounding_box([(x, y)], half_side), class_=["neuron", bool(activations) and "has-heatmap"])
            )
            if depth == 0:
                elements.append(render_svg_badge(i, x - half_side, y - half_side + 2, side / 5 + 1))
            elif is_output:
                elements.append(
                    h.use(href="#s-boss", x=f"{x + 6:.0f}", y=f"{y - half_side - 18:.0f}", width=28, height=28)
                )
            bias = f"b {format_number(unit[-1], 1)}" if network.use_biases else ""
            elements.append(
                render_svg_text("weight", x, y + half_side + 13, get_caption(depth, i) if get_caption else bias)
            )
            if trace:
                elements.append(
                    render_svg_text(
                        "activation",
                        x - (14 if is_output else -6),
                        y - half_side - 4,
                        format_number(trace[depth][i][1]),
                    )
                )
    for column_positions, size in zip(positions, network.layer_sizes):
        if size > MAX_DRAWN_UNITS:
            elements.append(render_svg_text("name", column_positions[0][0], height - 1, f"+{size - MAX_DRAWN_UNITS}"))
    text = _("The brain, layer by layer: {sizes}.", sizes=", ".join(map(str, network.layer_sizes)))
    return h.svg(".brain", viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=text)[elements]
