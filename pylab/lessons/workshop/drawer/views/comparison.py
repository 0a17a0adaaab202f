"""The Compare tab: runs A and B side by side."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number, format_percent
from pylab.lab.table import abbreviate
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.data_loader import SOURCE_NAMES
from pylab.lessons.workshop.drawer.training_controller import PINNED_B_WARNING, RunSnapshot
from pylab.lessons.workshop.drawer.views.descriptions import ACTIVATION_NAMES, describe_history, format_accuracy
from pylab.lessons.workshop.drawer.views.metrics import ChartedRun, render_curves
from pylab.lessons.workshop.drawer.views.scatter_plot import Plotter

_PIN_EXPLANATIONS = {
    None: N_("B is the run before A. Pin it, or the next run that you leave takes its place."),
    "a": N_("A is the pinned run: when you leave it, it becomes B again."),
    "b": PINNED_B_WARNING,
}
_MAX_HISTORY_LINES = 6


def render_comparison(drawer: DrawerContext, current: RunSnapshot) -> Node:
    """Render run A, which is `current`, beside the last checkpoint of run B."""
    slots, cache, pinned_slot = drawer.slots, drawer.cache, drawer.settings.pinned_slot
    is_b_pinned, render_button = pinned_slot == "b", partial(ui.render_button, css="small")
    copy = render_button("copy-run", _("Copy A to B"), slots.copy_a_to_b, icon="icon-copy", enabled=not is_b_pinned)
    if not (loaded := drawer.controller.baseline):
        hint = _("Train, then change a dial or start again. The run before stays here as B, beside the new run A.")
        return h.section[h.p[hint], copy]
    baseline = RunSnapshot(loaded, loaded.run.last_checkpoint)
    pin = render_button("pin", _("Pin B"), slots.toggle_pin, icon="icon-star", pressed=is_b_pinned)
    swap = render_button("swap", _("Swap"), drawer.controller.swap_runs, icon="icon-flip")
    figures = ui.render_figures(_render_figure(drawer, "A", current), _render_figure(drawer, "B", baseline))
    return [
        h.section[figures, h.div(".button-group")[copy, pin, swap], ui.render_footnote(_PIN_EXPLANATIONS[pinned_slot])],
        h.section[cache.get_html(_render_differences, current, baseline)],
        h.section(tabindex=0, aria_label=_("Curves"))[cache.get_html(_render_curves, current, baseline)],
    ]


def _render_curves(current: RunSnapshot, baseline: RunSnapshot) -> Node:
    first = ChartedRun(current.loaded.run, _("A, training"), _("A, held out"))
    second = ChartedRun(baseline.loaded.run, _("B, training"), _("B, held out"))
    return render_curves([first, second], None if current.is_last else current.checkpoint)


def _render_plot(name: str, snapshot: RunSnapshot, is_hidden: bool) -> Node:
    plotter = Plotter(snapshot.loaded.data, "hidden" if is_hidden else "all", len(snapshot.checkpoint.weights))
    return plotter.render_thumbnail(snapshot.network, _("The boundary of run {name}", name=name))


def _render_figure(drawer: DrawerContext, name: str, snapshot: RunSnapshot) -> tuple[Node, str]:
    picture = drawer.cache.get_html(_render_plot, name, snapshot, drawer.settings.plot_mode == "hidden", slot=name)
    accuracy = format_accuracy(snapshot.checkpoint.test_correct_count, len(snapshot.loaded.data.split.test_set))
    return picture, _("{name}: {accuracy} held out", name=name, accuracy=accuracy)


def _render_differences(current: RunSnapshot, baseline: RunSnapshot) -> Node:
    first, second = _list_properties(current), _list_properties(baseline)
    rows = [[h.b[name] if first[name] != second[name] else name, first[name], second[name]] for name in first]
    rows.sort(key=lambda row: row[1] == row[2])
    return ui.render_table(_("Differences come first, in bold"), [_("Run"), "A", "B"], rows)


def _list_properties(snapshot: RunSnapshot) -> dict[str, str]:
    """Return the metrics and the settings of `snapshot`, by translated name."""
    loaded, checkpoint = snapshot
    data, settings, network, state = loaded.data, loaded.stored.data, loaded.stored.network, loaded.stored.resume_state
    test_count, has_diverged = len(data.split.test_set), snapshot.has_diverged
    return {
        _("Held-out accuracy"): format_accuracy(checkpoint.test_correct_count, test_count),
        _("Training accuracy"): format_accuracy(checkpoint.correct_count, len(data.split.training_set)),
        _("Held-out loss"): format_number(checkpoint.test_loss, 4) if test_count else "–",
        _("Training loss"): format_number(checkpoint.loss, 4),
        _("Epochs"): _("{epoch}, then blew up", epoch=checkpoint.step) if has_diverged else str(checkpoint.step),
        _("Data"): _(SOURCE_NAMES[settings.source]),
        _("Kinds"): ", ".join(map(abbreviate, data.class_names)),
        _("Rows"): str(len(data.split.dataset)),
        _("Noise σ"): "–" if settings.columns else format_number(settings.noise),
        _("Held out"): format_percent(settings.test_fraction),
        _("Data seed"): str(settings.seed),
        _("Inputs"): ", ".join(map(abbreviate, data.input_names)),
        _("Shape"): "-".join(map(str, loaded.run.initial_network.layer_sizes)),
        _("Activation"): _(ACTIVATION_NAMES.get(network.activation, network.activation)),
        _("Start seed"): str(network.seed),
        _("Training"): " ".join(describe_history(state)[-_MAX_HISTORY_LINES:]) or "–",
    }
