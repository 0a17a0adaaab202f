"""Chapter 5: the same network as objects and as matrices, and then much wider."""

from dataclasses import dataclass, replace
from functools import partial
from math import isclose

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lab import Network, TrainingRun
from pylab.lesson_framework import YES_OR_NO, Chapter, record_run, render_next_button, render_train_button, steps
from pylab.lessons.observatory import prompts
from pylab.lessons.observatory.chart import render_chart, render_star_selector
from pylab.lessons.observatory.configs import PRETEND_POSITIONS, PRETEND_STARS, SORTER_RUN, WIDTHS, train_wide
from pylab.lessons.observatory.state import ObservatoryRunner, ObservatoryState
from pylab.nn.activations import sigmoid


@dataclass(frozen=True)
class NeuronObject:
    """A unit that holds its weights and computes its activation for one row at a time."""

    weights: list[float]

    def activate(self, inputs: list[float]) -> float:
        total = 0.0
        for weight, value in zip(self.weights, inputs):
            total += weight * value
        return sigmoid([total])[0]


def run_forward_by_objects(network: Network, star: int) -> list[float]:
    """Return each unit's activation for `star`, computed one unit at a time. `network` has no biases."""
    inputs, activations = list(PRETEND_POSITIONS[star]), []
    for layer in network.layers:
        inputs = [NeuronObject(unit[:-1]).activate(inputs) for unit in layer]
        activations += inputs
    return activations


def run_forward_by_matrices(network: Network, star: int) -> list[float]:
    """Return each unit's activation for `star`, from the batched forward pass of `network`."""
    return [column[star] for layer in network.forward(PRETEND_STARS.columns)[1:] for column in layer]


def _render_matrix(rows: list[list[float]], digits: int = 1) -> Node:
    return h.span(".matrix")[[h.span[[h.span[format_number(value, digits), " "] for value in row]] for row in rows]]


def _render_both_methods(runner: ObservatoryRunner, *, shows_results: bool = True) -> ui.Screen:
    network, star = runner.require_network("sorter"), runner.state.star_index
    hidden, output_weights = ([unit[:-1] for unit in layer] for layer in network.layers)
    objects, matrices = run_forward_by_objects(network, star), run_forward_by_matrices(network, star)

    def render_method(title: str, calculation: Node, output: float) -> Node:
        result = h.p(".result")[_("Answer"), " ", h.b[format_number(output, 6) if shows_results else "?"]]
        return h.section[h.h2[title], calculation, result]

    def render_unit(icon: Node, weights: list[float], activation: float) -> Node:
        terms = h.small["  ".join(format_number(weight, 1) for weight in weights)]
        return h.li[icon, h.span[terms, " → ", format_number(activation) if shows_results else "?"]]

    def render_product(weights: list[list[float]], column: Node) -> Node:
        return [h.p(".product.centered-row")[_render_matrix(weights), "×", column], h.small["↓ ", _("Activation")]]

    icons = [*map(ui.render_badge, range(len(hidden))), ui.render_sprite("boss")]
    units = h.ul(".icon-list")[map(render_unit, icons, [*hidden, *output_weights], objects)]
    inputs = _render_matrix([[value] for value in PRETEND_POSITIONS[star]])
    activations = _render_matrix([[value] for value in matrices[:-1]], 2) if shows_results else "?"
    products = h.div[render_product(hidden, inputs), render_product(output_weights, activations)]
    methods = [render_method(_("Objects"), units, objects[-1]), render_method(_("Matrices"), products, matrices[-1])]
    tools = render_star_selector(runner) if shows_results else None
    return ui.Screen(board=h.div(".comparison.figure-row")[methods], tools=tools)


def _do_methods_agree(runner: ObservatoryRunner) -> bool:
    network, star = runner.require_network("sorter"), runner.state.star_index
    return all(map(isclose, run_forward_by_objects(network, star), run_forward_by_matrices(network, star)))


def _describe_agreement(runner: ObservatoryRunner) -> str:
    if _do_methods_agree(runner):
        return _("The numbers match, but matrices are quicker for big networks.")
    return _("The numbers differ.")


def get_wide_run(runner: ObservatoryRunner, width: int) -> TrainingRun | None:
    return runner.get_run(f"wide-{width}")


def _describe_width(width: int, runner: ObservatoryRunner) -> str:
    run, narrow = runner.require_run(f"wide-{width}"), runner.get_run("sorter")
    if narrow and narrow.correct_count == run.correct_count:
        return _("{width} neurons get {hits} out of 4, just like before.", width=width, hits=run.correct_count)
    return _("{width} neurons get {hits} out of 4.", width=width, hits=run.correct_count)


def _show_selected_width(runner: ObservatoryRunner) -> None:
    runner.show_run(get_wide_run(runner, runner.state.width))


def _render_widths(runner: ObservatoryRunner) -> ui.Screen:
    state, playback, screen = runner.state, runner.playback, render_chart(runner)

    def select_width(width: int) -> None:
        runner.session.jobs.cancel()
        state.width = width
        _show_selected_width(runner)

    def record(run: TrainingRun) -> None:
        runner.save_run(f"wide-{run.first_layer_size}", run)
        record_run(runner, "wide", run, steps.get_prediction(runner, "wide-guess"))

    if not playback or runner.is_training:
        count = state.width * (len(PRETEND_STARS.columns) + 1)
        speech = _("{width} hidden neurons need {count} weights. Train them all!", width=state.width, count=count)
        controls = render_train_button(runner, lambda: train_wide(state.width), record)
    else:
        speech, controls = _describe_width(state.width, runner), render_next_button(runner)
        if state.width == WIDTHS[-1] and (narrow := runner.get_run("sorter")):
            is_better = playback.run.correct_count > narrow.correct_count
            speech = steps.describe_prediction_outcome(runner, "wide-guess", is_better, speech)
    label = _("{width} neurons", width=state.width)
    board = h.div(".unit-grid.centered-row", role="img", aria_label=label)[[ui.render_sprite("neuron")] * state.width]
    options = {width: [ui.render_sprite("neuron"), width] for width in WIDTHS}
    tools = ui.render_toggle_group("width", _("Hidden neurons"), options, state.width, select_width)
    return replace(screen, speech=speech, controls=controls, board=board, tools=tools)


CHAPTER = Chapter[ObservatoryState](
    "same-guess",
    N_("Objects and matrices"),
    [
        steps.PredictionStep(
            "same-guess",
            N_("We can ask each neuron, or multiply grids of numbers. Will the answers match?"),
            YES_OR_NO,
            partial(_render_both_methods, shows_results=False),
            describe_result=_describe_agreement,
            correct_id=_do_methods_agree,
            prompt=prompts.MATRICES,
            required_runs=[SORTER_RUN],
        ),
        steps.DialogueStep(
            "same", steps.reveal_prediction("same-guess"), _render_both_methods, required_runs=[SORTER_RUN]
        ),
        steps.PredictionStep(
            "wide-guess",
            N_("Let's change 3 hidden neurons to 100. Will it get more stars right?"),
            YES_OR_NO,
            render_chart,
            describe_result=partial(_describe_width, WIDTHS[-1]),
            prompt=prompts.WIDE,
            required_runs=[SORTER_RUN],
        ),
        steps.SandboxStep(
            "wide", _render_widths, run_slot="wide", on_activate=_show_selected_width, describes_checkpoint=True
        ),
    ],
    state_fields=("width",),
    run_slots=("wide", *(f"wide-{width}" for width in WIDTHS)),
)
