"""The parent panel's mathematics, with the numbers of the displayed network."""

from functools import partial
from math import log

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number, format_percent
from pylab.lab import Dataset, Network, TrainingRun, build_step_network
from pylab.lesson_framework.side_panel.parent_panel import render_run_section, render_training_summary
from pylab.lessons.granary import datasets
from pylab.lessons.granary.datasets import TEST_COUNT, TRAIN_COUNT
from pylab.lessons.granary.misclassified import get_misclassified_row
from pylab.lessons.granary.notebook import MAP_THEME
from pylab.lessons.granary.props import FIRST_ROW
from pylab.lessons.granary.state import GranaryRunner
from pylab.nn.losses import compute_loss

_INPUTS = ("T", "H")
_SPLIT_VALUES = {"known": TRAIN_COUNT, "unseen": TEST_COUNT}


def format_accuracy(accuracy: float) -> str:
    return _("{number}%", number=format_number(100 * accuracy, 2))


def format_score(network: Network, dataset: Dataset) -> str:
    return format_accuracy(dataset.evaluate(network).accuracy)


def _render_legend() -> Node:
    return ui.render_footnote(
        "T is temperature and H is humidity, both from −1 to 1. An answer of 1 is a white pebble; at the output it "
        "means good grain."
    )


def _render_equations(network: Network) -> Node:
    return [ui.render_forward_pass(network, _INPUTS), _render_legend()]


def _render_dataset_details(name: str, message: str, seed: int, rule: str) -> Node:
    text = message.format(seed=seed, noise=format_number(datasets.NOISE, 1), **_SPLIT_VALUES)
    return ui.render_collapsed_section("How the stores were made", text, ui.render_equation(rule), name=name)


@ui.memoize_html
def _render_map_details() -> Node:
    message = _(
        "{known} training stores and {unseen} held out, uniform in the square (mulberry32, seed {seed}, picked because "
        "it shows the lesson clearly: one raptor's score varies widely between samples). With ε normal, of standard "
        "deviation {noise}, a store is mouldy when:"
    )
    return _render_dataset_details("stores", message, datasets.SEED, f"| T − H | + ε > {datasets.GAP}")


def _render_accuracy_table(networks: dict[str, Network]) -> Node:
    split = datasets.get_map_split()
    rows = [[name, *map(partial(format_score, network), split)] for name, network in networks.items()]
    return ui.render_table(_("Accuracy"), [_("Model"), _("Training"), _("Held out")], rows)


def _render_last_desk(_runner: GranaryRunner) -> Node:
    return ui.render_paragraphs(
        "Before the rain, the weights are set by hand. step(z) is 1 when z ≥ 0, and otherwise 0. The six stores at the "
        "desk are ones that these weights judge rightly.",
        _render_equations(datasets.HAND_SET_NETWORK),
    )


def _render_loss_explanation(run: TrainingRun) -> Node:
    corner_loss = compute_loss([datasets.CORNER_LINE.predict_proba(run.dataset.columns)], run.dataset.labels)
    half, end, corner = (format_number(loss, 3) for loss in (log(2), run.last_checkpoint.loss, corner_loss))
    message = _(
        "Answering one half everywhere costs ln 2 = {half}, and training ends at {end}. The corner line, as a sigmoid "
        "with weights of ±5, costs {corner}. The trained weights are so near 0 that their score is luck: another "
        "sample of stores may end well above or below it."
    )
    return ui.render_paragraphs(ui.render_cross_entropy("n"), message.format(half=half, end=end, corner=corner))


def _render_one_unit(runner: GranaryRunner) -> Node:
    player_network = build_step_network([runner.state.line], MAP_THEME.frame)
    lines = {_("Your line"): player_network, _("One corner cut off"): datasets.CORNER_LINE}
    if playback := runner.playback:
        table, run = _render_accuracy_table(lines | {_("Trained"): playback.network}), playback.run
        body = render_run_section(playback, _render_legend(), table, _render_loss_explanation(run), input_names=_INPUTS)
    elif runner.step.id in ("by-hand", "corner", "one-bet"):
        body = [h.p[_("Your line, as a neuron:")], _render_equations(player_network), _render_accuracy_table(lines)]
    else:
        sigmoid = ui.render_equation("σ ( z ) =", ui.render_fraction("1", "1 + e^−~z"))
        body = [ui.render_equation("p = σ ( w_1 T + w_2 H + b )"), sigmoid, _render_legend()]
    return [body, _render_map_details()]


def _render_two_layers(runner: GranaryRunner) -> Node:
    if not (playback := runner.playback):
        equations = ("h_i = σ ( u_i T + w_i H + b_i )", "p = σ ( v_1 h_1 + v_2 h_2 + c )")
        return [*map(ui.render_equation, equations), _render_legend()]
    network, rounded = playback.network, datasets.to_step_network(playback.network)
    return [
        _render_equations(rounded if runner.step.id in ("rounded", "unseen-bet", "unseen") else network),
        _render_accuracy_table({_("Sigmoids"): network, _("Pebbles"): rounded}),
        ui.render_loss_chart(playback),
        render_training_summary(playback.run),
        _render_map_details(),
    ]


def _render_features(runner: GranaryRunner) -> Node:
    network = runner.require_playback().network
    units = zip(FIRST_ROW, network.layers[0], network.layers[1][0])
    rows = [(_(raptor.name), warmth, damp, bias, weight) for raptor, (warmth, damp, bias), weight in units]
    return ui.render_paragraphs(
        ui.render_table(_("The first row's weights"), [_("Unit"), "T", "H", _("Bias"), _("Out")], rows),
        "Weights of opposite sign and like size measure T − H. The bias says how far from the diagonal the unit "
        "switches. The output is linear in h₁ and h₂, so its boundary there is straight.",
        _render_equations(network),
    )


def _render_backward_pass(runner: GranaryRunner) -> Node:
    step, network, row, result = get_misclassified_row(runner)
    units = zip(result.hidden_activations, network.layers[1][0], result.hidden_deltas, result.delta_fractions)
    rows = [(i, a, v, format_number(d, 3), format_percent(share)) for i, (a, v, d, share) in enumerate(units, 1)]
    header = [_("Unit"), "h", "v", "δ", _("Share of blame")]
    return ui.render_paragraphs(
        ui.render_equation("δ = p − y =", result.output, f"− {row[-1]:.0f} =", result.output_delta),
        ui.render_equation("δ_i = δ v_i h_i ( 1 − h_i )"),
        ui.render_equation(ui.render_fraction("∂ L", "∂ w_i~j"), "= δ_i x_j"),
        ui.render_table(_("One store, at step {step}", step=step), header, rows),
        "A share is a unit's |δ| over the row's total. A training step averages these gradients over all the stores, "
        "and Adam then scales each weight's nudge.",
    )


def _render_twelve_inputs(runner: GranaryRunner) -> Node:
    playback = runner.playback
    if playback and runner.step.id in ("blame-bet", "blame"):
        return _render_backward_pass(runner)
    unit_count = playback.run.first_layer_size if playback else runner.state.unit_count
    rows = [
        (t.unit_count, t.seed, format_accuracy(t.train_correct_count / TRAIN_COUNT), format_accuracy(t.accuracy))
        for t in runner.state.trials
    ]
    message = _(
        "Four quantities are uniform from −1 to 1 (seed {seed}): temperature T, humidity H, draught D and weight W. "
        "Each is read by three gauges, with normal noise of standard deviation {noise}. There are {known} training "
        "stores and {unseen} held out. A store is mouldy when:"
    )
    rule = f"max ( | T − H | , | D − W | ) > {datasets.CELLAR_GAP}"
    return ui.render_paragraphs(
        *map(ui.render_equation, ("h_i = σ ( ∑_j w_i~j x_j + b_i )", "p = σ ( ∑_i v_i h_i + c )")),
        _("A 12-{team}-1 network has {count} weights and biases.", team=unit_count, count=14 * unit_count + 1),
        ui.render_table(_("Each team's latest run"), [_("Units"), _("Seed"), _("Training"), _("Held out")], rows),
        [ui.render_loss_chart(playback), render_training_summary(playback.run)] if playback else None,
        ui.render_footnote("Picking the team and the start by the held-out score flatters that score a little."),
        _render_dataset_details("cellar", message, datasets.CELLAR_SEED, rule),
    )


def _render_take_home(_runner: GranaryRunner) -> Node:
    return ui.render_paragraphs(
        *map(ui.render_equation, ("h = σ ( W x + b )", "p = σ ( v · h + c )")),
        "Every network here has this form: learned features h, then one line through them. A network for pictures "
        "repeats the first step many times.",
    )


_RENDERERS_BY_CHAPTER = {
    "last-desk": _render_last_desk,
    "one-raptor": _render_one_unit,
    "two-rows": _render_two_layers,
    "inventions": _render_features,
    "twelve": _render_twelve_inputs,
}


def render_maths(runner: GranaryRunner) -> Node:
    return _RENDERERS_BY_CHAPTER.get(runner.chapter.id, _render_take_home)(runner)
