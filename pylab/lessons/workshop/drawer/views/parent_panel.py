"""The Maths tab of the side panel while the drawer is open."""

from math import floor, log10
from typing import Any

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number, format_percent
from pylab.lab.table import abbreviate
from pylab.lesson_framework import LessonRunner
from pylab.lesson_framework.side_panel.script_links import render_export_button
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.data_loader import LoadedData
from pylab.lessons.workshop.drawer.views.descriptions import describe_history

_MAX_EQUATION_INPUTS, _MAX_HISTORY_LINES = 7, 12


def render_maths(runner: LessonRunner[Any]) -> Node:
    drawer = runner.get_transient_state(DrawerContext)
    controller = drawer.controller
    if not (snapshot := controller.snapshot):
        return _render_theory()
    loaded, data = snapshot.loaded, snapshot.loaded.data

    def generate_script() -> str:
        from pylab.lab.scripts import generate_epoch_script  # Imported here, so that the drawer opens without it.

        drawer.session.jobs.cancel()
        latest = controller.current or loaded
        return generate_epoch_script(latest.run, latest.data.split, latest.data.source.column_names)

    symbols = [f"u_{number}" for number in range(1, len(data.input_names) + 1)]
    equations: Node = None
    if len(data.class_names) > 2:
        equations = _render_softmax()
    elif len(symbols) <= _MAX_EQUATION_INPUTS:
        equations = ui.render_forward_pass(snapshot.network, symbols)
    return [
        drawer.cache.get_html(_render_standardization, data),
        equations,
        [h.p[text] for text in describe_history(loaded.stored.resume_state)[-_MAX_HISTORY_LINES:]],
        render_export_button(runner, generate_script),
        _render_theory(),
    ]


def _render_standardization(data: LoadedData) -> Node:
    split, rows = data.split, []
    for number, (name, mean, scale) in enumerate(zip(data.input_names, split.scaler.means, split.scaler.scales), 1):
        digits = min(12, max(0, 3 - floor(log10(scale))))
        rows.append([f"u{number}", abbreviate(name), format_number(mean, digits), format_number(scale, digits)])
    summary = _(
        "{trained} rows train and {held} ({share}) are held out. The network reads each input as u = (value − mean) / "
        "deviation, by the training rows, and the weights on show act on u.",
        trained=len(split.training_set),
        held=len(split.test_set),
        share=format_percent(len(split.test_set) / len(split.dataset)),
    )
    return [h.p[summary], ui.render_table(_("The inputs"), [_("Symbol"), _("Input"), _("Mean"), _("Deviation")], rows)]


@ui.memoize_html
def _render_softmax() -> Node:
    explanation = _(
        "With three kinds or more, each kind k has an output neuron with a sum z. A softmax turns the sums into "
        "probabilities, and the loss is the mean of −ln p for the right kind. Unless the last hidden layer has two "
        "units, the hidden space gives each kind a direction, and moves each row along it by that kind's sum."
    )
    return [h.p[explanation], ui.render_equation("p_k =", ui.render_fraction("exp ( z_k )", "∑ exp ( z_j )"))]


@ui.memoize_html
def _render_theory() -> Node:
    return [
        ui.render_collapsed_section(
            "What training minimises",
            "Mean cross-entropy over a batch of n rows, plus the penalties, which spare the biases.",
            ui.render_cross_entropy("n"),
            ui.render_equation("+ λ_1 ∑ | w | +", ui.render_fraction("λ_2", "2"), "∑ w^2"),
            "L1 pushes weak weights to 0; L2 keeps all weights small. The curves leave the penalties out.",
            name="drawer-loss",
        ),
        ui.render_collapsed_section(
            "Epochs, batches and optimisers",
            "An epoch shuffles the training rows, then makes one update for each batch. Plain descent:",
            ui.render_equation("w ← w − η", ui.render_fraction("∂ L", "∂ w")),
            "Adam divides a running mean of each slope by the root of a running mean of its square (β₁ = 0.9, β₂ = "
            "0.999), so every weight moves by about the rate η at most. It usually wants a smaller rate than plain "
            "descent.",
            name="drawer-steps",
        ),
        ui.render_collapsed_section(
            "The hidden space",
            "Each row stands where the last hidden layer's answers put it. With two units those answers are the axes. "
            "Otherwise the view is turned so that the output neuron's sum runs across, and the widest remaining spread "
            "upwards. Either way, the boundary is exactly the straight line shown.",
            name="drawer-hidden",
        ),
    ]
