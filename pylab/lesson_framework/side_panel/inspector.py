"""The inspector ("Brain" tab): network diagram, output rule, hidden space, unit toggles and test set."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _, format_against_threshold, format_number
from pylab.lab.dataset import MAX_SOLVER_UNITS
from pylab.lesson_framework.runner import LessonRunner
from pylab.nn.network import Network
from pylab.runtime.playback import Playback
from pylab.runtime.screen import Screen
from pylab.runtime.theme import DatasetTheme
from pylab.ui.plots.network_diagram import MAX_DRAWN_UNITS, get_heat_map_inputs, render_network_diagram
from pylab.ui.scene.descriptions import describe_output_rule
from pylab.ui.scene.hidden_space import has_planar_hidden_space
from pylab.ui.widgets.badges import render_badge
from pylab.ui.widgets.controls import render_button, render_details, render_table


def _render_weight_table(network: Network, input_names: Sequence[str], point: Sequence[float] | None) -> Node:
    """Render the first and last layers of `network` as a table, with the activations at `point` if given."""
    trace = network.trace(point) if point else None
    rows = []
    for depth in sorted({0, len(network.layers) - 1}):
        for i, (*weights, bias) in enumerate(network.layers[depth][:MAX_DRAWN_UNITS]):
            name = _("Boss") if depth else _("Fence {number}", number=i + 1)
            weights_text = "; ".join(map(format_number, weights[:MAX_DRAWN_UNITS])) + (
                "; …" if weights[MAX_DRAWN_UNITS:] else ""
            )
            trace_cells = [format_number(value) for value in trace[depth][i]] if trace else []
            rows.append([name, weights_text, format_number(bias) if network.use_biases else "–", *trace_cells])
    header = [_("Neuron"), _("Weights"), _("Bias"), *([_("Sum"), _("Answer")] if trace else [])]
    caption = ", ".join(f"{name} = {format_number(value)}" for name, value in zip(input_names, point or ()))
    if network.layer_sizes[1] > MAX_DRAWN_UNITS:
        caption = (
            _("The first {shown} of {count} fences", shown=MAX_DRAWN_UNITS, count=network.layer_sizes[1])
            + f" {caption}"
        )
    return render_table(caption or _("Every neuron's numbers"), header, rows)


def _get_input_names(network: Network, theme: DatasetTheme) -> list[str]:
    if network.layer_sizes[0] != 2:
        return [f"x{i + 1}" for i in range(network.layer_sizes[0])]
    return [_(name) for name in theme.axis_names] if theme.axis_names else ["x", "y"]


def _render_legend(network: Network, input_names: Sequence[str], point: Sequence[float] | None) -> Node:
    return [
        h.p(".secondary-text")[_("Thick wires are strong. Dashed wires are minus. Light means a high answer.")],
        render_details("numbers", _("All the numbers"), _render_weight_table(network, input_names, point)),
    ]


def render_static_inspector(
    network: Network,
    theme: DatasetTheme,
    caption: str,
    *,
    point: Sequence[float] | None = None,
    input_names: Sequence[str] = (),
) -> Node:
    """Render the inspector without controls, for a `network` that is not the displayed run's."""
    input_names = input_names or _get_input_names(network, theme)
    heat_map_inputs = get_heat_map_inputs(theme.frame) if len(input_names) == 2 else None
    return [
        render_network_diagram(network, input_names, heat_map_inputs=heat_map_inputs, point=point),
        h.p[caption],
        _render_legend(network, input_names, point),
    ]


def _render_unit_toggle(playback: Playback, index: int) -> Node:
    def toggle() -> None:
        playback.disabled_units ^= {index}

    name = h.span(".visually-hidden")[_("Fence {number}", number=index + 1), " "]
    label = [render_badge(index), name, _("off") if index in playback.disabled_units else _("on")]
    return render_button(f"fence-{index + 1}", label, toggle, css="small")


def render_inspector(runner: LessonRunner[Any], screen: Screen) -> Node:
    if screen.inspector:
        return screen.inspector
    inspector, theme = runner.inspector, runner.theme
    if not runner.playback:
        return h.p[_("Train a brain, then look inside it here.")]
    network = runner.playback.network
    dataset, full_network = runner.playback.run.dataset, runner.playback.full_network
    input_names = _get_input_names(network, theme)
    if len(input_names) != 2:
        return [render_network_diagram(full_network, input_names), _render_legend(full_network, input_names, None)]
    has_unit_toggles = (
        len(network.layers) <= 2 and network.activation != "relu" and network.layer_sizes[1] <= MAX_SOLVER_UNITS
    )

    def toggle_hidden_space() -> None:
        inspector.shows_hidden_space, inspector.shows_test_set = not inspector.shows_hidden_space, False

    def toggle_test_set() -> None:
        inspector.shows_hidden_space, inspector.shows_test_set = False, not inspector.shows_test_set

    views = []
    if has_planar_hidden_space(network):
        label = _("Boss's room")
        views.append(
            render_button(
                "room",
                label,
                toggle_hidden_space,
                icon="boss",
                pressed=inspector.shows_hidden_space,
                css="small",
            )
        )
    if screen.test_set:
        label, is_pressed = _("Night test"), inspector.shows_test_set
        views.append(
            render_button("night-test", label, toggle_test_set, icon="icon-moon", pressed=is_pressed, css="small")
        )
    probe_text = (
        _("Tap the field to follow a spot through the brain.") if screen.scene and screen.scene.on_pointer else ""
    )
    if inspector.probe:
        p = network.predict_point(inspector.probe)
        probe_text = _(
            "The answer here is {p}. That means: {kind}.",
            p=format_against_threshold(p, 0.5),
            kind=_(theme.class_names[p >= 0.5]),
        )
    return [
        render_network_diagram(
            network, input_names, heat_map_inputs=get_heat_map_inputs(theme.frame), point=inspector.probe
        ),
        h.p(".verdict")[probe_text] if probe_text else None,
        h.p(".rule")[describe_output_rule(full_network, dataset)]
        if has_unit_toggles and len(network.layers) == 2 and not runner.playback.disabled_units
        else None,
        h.div(".button-group")[views],
        h.div(".button-group", role="group", aria_label=_("Switch a fence off"))[
            h.span[_("Switch a fence off")],
            [_render_unit_toggle(runner.playback, i) for i in range(network.layer_sizes[1])],
        ]
        if has_unit_toggles
        else None,
        _render_legend(network, input_names, inspector.probe),
    ]
