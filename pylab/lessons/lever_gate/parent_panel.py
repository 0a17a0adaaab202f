"""The Lever Gate's parent panel: equations, inspector and experiment card."""

from collections.abc import Iterator

from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework import ExperimentCard, steps
from pylab.lesson_framework.side_panel.inspector import render_static_inspector
from pylab.lesson_framework.side_panel.parent_panel import join_sentences
from pylab.lessons.lever_gate.claims import get_judged_claims
from pylab.lessons.lever_gate.labels import format_half
from pylab.lessons.lever_gate.network import BOTH, GATE_LAMP, ROWS, build_network, evaluate_row, get_unit
from pylab.lessons.lever_gate.notebook import GATE_THEME, NOTEBOOK
from pylab.lessons.lever_gate.report import count_correct_predictions, render_record
from pylab.lessons.lever_gate.state import GateRunner, GateState


def _format_signed(value: float) -> str:
    """Format `value` as equation notation, with its sign."""
    return f"{'−' if value < 0 else ''} {abs(value):g}"


def _render_unit_equation(state: GateState, lamp: int) -> Node:
    result, (first, second, bias) = evaluate_row(state.levers, state.dial_weight), get_unit(lamp, state.dial_weight)
    name, (a, b) = ("h_1", "h_2", "y")[lamp], result.get_inputs(lamp)
    if not state.is_powered:
        return ui.render_equation(f"{name} = ?")
    terms = f"{first * a:g} {'+' * (second >= 0)} {_format_signed(second)} · {b}" if lamp == GATE_LAMP else f"{a} + {b}"
    total = f"{name} = step ( {terms} {_format_signed(bias)} )"
    return ui.render_equation(total, "= step (", result.sums[lamp], f") = {result.lamps[lamp]}")


def render_maths(runner: GateRunner) -> Node:
    state = runner.state
    return [
        ui.render_section(
            "The network",
            *map(ui.render_equation, ("h_1 = step ( x_1 + x_2 − 0.5 )", "h_2 = step ( x_1 + x_2 − 1.5 )")),
            ui.render_equation("y = step ( h_1 + w · h_2 − 0.5 )"),
            "step(z) is 1 when z ≥ 0 and 0 otherwise, so step(0) = 1. The levers are x₁ and x₂, and the dial is w.",
        ),
        ui.render_section(
            "As it stands now",
            ui.render_equation(f"x_1 = {state.levers[0]} , x_2 = {state.levers[1]} , w =", state.dial_weight),
            [_render_unit_equation(state, lamp) for lamp in range(3)],
        ),
        ui.render_section(
            "Why one neuron cannot do it",
            "With weights u and v and bias b, the two open rows and the two shut rows would need:",
            *map(ui.render_equation, ("( u + b ) + ( v + b ) ≥ 0", "b + ( u + v + b ) < 0")),
            "Both left sides are u + v + 2b, so they cannot both hold.",
        ),
        ui.render_collapsed_section("The test record", render_record(runner), name="record"),
    ]


def render_lesson_inspector(runner: GateRunner, _screen: ui.Screen) -> Node:
    network, point = build_network(runner.state.dial_weight), runner.state.levers if runner.state.is_powered else None
    text = _(
        "The same machine, drawn as a network. Each lamp is a neuron, and its toll is its bias, b. Each small map "
        "shows where a lamp is lit, with lever A across and lever B upwards."
    )
    return render_static_inspector(network, GATE_THEME, text, point=point, input_names="AB")


def _describe_hypothesis(runner: GateRunner) -> str:
    messages = [NOTEBOOK.predictions.get(steps.get_prediction(runner, step_id), "") for step_id in ("dial", "where")]
    return join_sentences(*map(_, messages)) or _("No bet on the dial yet.")


def _describe_measurement(runner: GateRunner) -> str:
    text = _("Each neuron's raw sum and output, and the gate against its target, for all four rows.")
    if not (rows := [row for row in runner.state.tested_rows if row != BOTH]):
        return text
    sums, bets = map(sum, zip(*(count_correct_predictions(runner, row) for row in rows)))
    message = _("By hand: {sums} of {total} sums and {bets} of {total} bets were right.")
    return f"{text} {message.format(sums=sums, bets=bets, total=3 * len(rows))}"


def _iter_results(state: GateState) -> Iterator[str]:
    if state.tested_rows:
        results = [evaluate_row(row).is_correct for row in {*state.tested_rows, BOTH}]
        yield _("By hand at −2: {passed} of {total} rows pass.", passed=sum(results), total=len(results))
    for dial in state.tested_weights:
        passed = sum(evaluate_row(row, dial).is_correct for row in ROWS)
        total = format_half(evaluate_row(BOTH, dial).sums[GATE_LAMP])
        message = _("At {dial}: {passed} of 4 pass, and row (1, 1) sums to {sum}.")
        yield message.format(dial=format_half(dial), passed=passed, sum=total)


def _iter_conclusions(state: GateState) -> Iterator[str]:
    for is_supported, message in ((True, _("Shown: {claims}")), (False, _("Not shown: {claims}"))):
        if claims := get_judged_claims(state, is_supported=is_supported):
            yield message.format(claims=" ".join(_(claim.text) for claim in claims))
    if state.conclusion_text.strip():
        yield _("In my own words: {words}", words=state.conclusion_text)


EXPERIMENT_CARD = ExperimentCard(
    3,
    question="Can two hidden step neurons compute XOR, and how far can one weight move before they stop?",
    hypothesis=_describe_hypothesis,
    experiment="Work all four rows by hand. Change only the output's weight on h₂, in halves, and run every row again.",
    control="The other eight numbers, the four rows and their targets never change. The last run restores −2.",
    measurement=_describe_measurement,
    result=lambda runner: " ".join(_iter_results(runner.state)) or _("No row has been tested yet."),
    conclusion=lambda runner: " ".join(_iter_conclusions(runner.state)) or _("Not written yet."),
    next_question="Can training find such weights by itself, and do they hold on points that it never saw?",
)
