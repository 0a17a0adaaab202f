"""Renders the network diagram and the heat maps of its units."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number
from pylab.lab import Point
from pylab.lessons.workshop.drawer.training_controller import RunSnapshot
from pylab.lessons.workshop.drawer.views.scatter_plot import Plotter
from pylab.nn.activations import ACTIVATIONS
from pylab.ui.plots.network_diagram import MAX_DRAWN_UNITS, render_network_diagram

_HEAT_MAP_SIZE = 13
_MAX_CAPTIONED_LAYERS, _MAX_CAPTION_LENGTH = 5, 10


def render_diagram(snapshot: RunSnapshot, plotter: Plotter, probe: Point | None) -> Node:
    """Render the network of `snapshot`, with its activations at the point `probe` of the plane if given."""
    data, network = snapshot.loaded.data, snapshot.network
    class_names, point = data.class_names, None
    hint = _("Tap the field to follow a spot through the brain.")
    if not data.is_planar:
        hint = _("Each map varies the first two inputs and holds any others at their means.")
    elif probe:
        inputs = data.split.transform([[value] for value in probe])
        point, [label] = [column[0] for column in inputs], network.predict_labels(inputs)
        [p] = network.predict_proba(inputs, label if len(class_names) > 2 else 1)
        if len(class_names) == 2 and not label:
            p = min(p, 0.49)  # Rounding must not reach the threshold.
        hint = _("The answer here is {p}. That means: {kind}.", p=format_number(p), kind=class_names[label])

    def get_caption(layer_index: int, unit_index: int) -> str:
        if len(class_names) > 2 and layer_index == len(network.layers) - 1:
            return class_names[unit_index][:_MAX_CAPTION_LENGTH]
        bias = network.layers[layer_index][unit_index][-1]
        return f"b {format_number(bias, 1)}" if len(network.layers) <= _MAX_CAPTIONED_LAYERS else ""

    grid = plotter.get_grid_inputs(_HEAT_MAP_SIZE)
    legend = _("Thick wires are strong. Dashed wires are minus. Light means a high answer.")
    return [
        render_network_diagram(network, data.input_names, heat_map_inputs=grid, point=point, get_caption=get_caption),
        h.p(".secondary-text")[legend, " ", hint],
    ]


def render_remaining_heat_maps(snapshot: RunSnapshot, plotter: Plotter) -> Node:
    """Render the heat maps of the units that the diagram has no room for."""
    network = snapshot.network
    if max(network.layer_sizes[1:]) <= MAX_DRAWN_UNITS:
        return None
    activation, figures = ACTIVATIONS[network.activation], []
    encode = partial(ui.encode_heat_maps, size=_HEAT_MAP_SIZE, low=activation.minimum, high=activation.maximum)
    for number, columns in enumerate(network.forward(plotter.get_grid_inputs(_HEAT_MAP_SIZE))[1:], 1):
        if images := [h.img(src=encode([column]), alt="") for column in columns[MAX_DRAWN_UNITS:]]:
            numbers = {"layer": number, "first": MAX_DRAWN_UNITS + 1, "last": len(columns)}
            title = _("Layer {layer}, units {first} to {last}", **numbers)
            figures.append(h.figure(".heat-maps")[h.figcaption[title], images])
    return figures
