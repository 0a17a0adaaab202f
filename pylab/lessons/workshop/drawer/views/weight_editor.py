"""Controls that set one weight by hand."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number
from pylab.lab.parsing.numbers import parse_number
from pylab.lab.table import abbreviate
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.training_controller import LoadedRun

_SLIDER_RANGE, _MAX_TYPED_WEIGHT = (-10, 10, 0.05), 1000


def render_weight_editor(drawer: DrawerContext, loaded: LoadedRun, selected_index: int) -> Node:
    """Render an editor for the weights of the last checkpoint of `loaded`."""
    network, class_names = loaded.run.get_network(), loaded.data.class_names
    units = [(depth, index) for depth, layer in enumerate(network.layers) for index in range(len(layer))]
    *offsets, weight_count = accumulate((len(unit) for layer in network.layers for unit in layer), initial=0)
    weight_index = selected_index if selected_index < weight_count else 0
    unit_index = bisect_right(offsets, weight_index) - 1
    select_weight = partial(setattr, drawer, "edited_weight_index")
    depth, value = units[unit_index][0], network.weights[weight_index]

    def get_unit_name(depth: int, index: int) -> str:
        if depth < len(network.layers) - 1:
            return _("Layer {layer}, unit {unit}", layer=depth + 1, unit=index + 1)
        return f"{_('Output')}: {abbreviate(class_names[index])}" if len(class_names) > 2 else _("Output")

    def set_weight(new_value: float) -> None:
        select_weight(weight_index)
        drawer.controller.set_weight(weight_index, new_value)

    def handle_text(text: str) -> None:
        number = parse_number(text.strip().replace(",", "."), ".")
        if number is not None and number.copy_abs() <= _MAX_TYPED_WEIGHT:
            set_weight(float(number))
        elif text.strip(" +-−.,"):
            drawer.session.notice = _("Type a number from −{limit} to {limit}.", limit=_MAX_TYPED_WEIGHT)

    input_names = list(map(abbreviate, loaded.data.input_names))
    if depth:
        input_names = [get_unit_name(depth - 1, index) for index in range(network.layer_sizes[depth])]
    unit_options = {offset: get_unit_name(*unit) for offset, unit in zip(offsets, units)}
    input_options = dict(enumerate([*input_names, _("Its bias")], offsets[unit_index]))
    return [
        h.h3[_("Set a weight by hand")],
        ui.render_select("unit", _("Neuron"), unit_options, offsets[unit_index], select_weight),
        h.div(".control-grid")[
            ui.render_select("unit-input", _("Weight on"), input_options, weight_index, select_weight),
            ui.render_text_input("weight-text", _("Value"), format_number(value, 3), handle_text, max_length=12),
        ],
        ui.render_slider("weight", _("Weight"), round(value, 3), _SLIDER_RANGE, set_weight, format_number(value)),
    ]
