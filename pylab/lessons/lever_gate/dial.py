"""Chapter 4: change one weight, run all four rows again, find the first failure, and restore the weight."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import starmap
from typing import Any

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, Speech, Step, record_run, steps
from pylab.lessons.lever_gate import network, prompts, report
from pylab.lessons.lever_gate.labels import ROW_NAMES, format_half
from pylab.lessons.lever_gate.machine_diagram import MachineView, render_machine
from pylab.lessons.lever_gate.notebook import NOTEBOOK
from pylab.lessons.lever_gate.screens import create_machine_view, enable_levers, pull_lever
from pylab.lessons.lever_gate.state import GateRunner, GateState, get_row_id, set_machine

ROW_SECONDS = 1.1
_TEST_WEIGHTS = (network.HALVED_WEIGHT, network.FIRST_FAILING_WEIGHT, network.INITIAL_WEIGHT)
"""The weights that the player must test, in order. The last restores the weight that precedes the first."""
_FAILURE_CHOICES = {
    "half": Choice(N_("At −0.5"), "gatehouse-knob"),
    "zero": Choice(N_("At 0"), "gatehouse-knob"),
    "never": Choice(N_("Never"), "icon-no"),
}
_ROW_CHOICES = {get_row_id(row): Choice(ROW_NAMES[row], f"gatehouse-{get_row_id(row)}") for row in network.ROWS}


@dataclass
class _Sweep:
    is_active: bool = False


def _get_sweep_index(runner: GateRunner) -> int:
    """Return the index of the row that the machine is running, in the animation of all four."""
    return min(len(network.ROWS) - 1, int(runner.animation.fraction * len(network.ROWS)))


def advance_sweep(runner: GateRunner, _seconds: float) -> bool:
    """Move the levers and play the sounds of the sweep, which ends with the levers at the last row."""
    sweep, state, effects = runner.get_transient_state(_Sweep), runner.state, runner.session.effects
    if sweep.is_active and state.levers != network.ROWS[_get_sweep_index(runner)]:
        state.levers = network.ROWS[_get_sweep_index(runner)]
        effects.play_sound("lever")
    if sweep.is_active and not runner.animation.is_running:
        sweep.is_active = False
        effects.play_sound("stuck" if network.find_failing_rows(state.dial_weight) else "solved")
    return False


def _start_sweep(runner: GateRunner) -> None:
    """Run all rows, and record a weight that is new. The initial weight counts only as a restoration."""
    weight, tested_weights = runner.state.dial_weight, runner.state.tested_weights
    runner.state.is_powered = runner.get_transient_state(_Sweep).is_active = True
    runner.animation.start(len(network.ROWS) * ROW_SECONDS)
    is_recordable = weight != network.INITIAL_WEIGHT or network.FIRST_FAILING_WEIGHT in tested_weights
    if is_recordable and weight not in tested_weights:
        tested_weights.append(weight)
        step_id = {network.HALVED_WEIGHT: "dial", network.FIRST_FAILING_WEIGHT: "where"}.get(weight, "")
        record_run(runner, f"dial-{abs(weight):.1f}", network.build_run(weight), runner.predictions.get(step_id, ""))


def _render_results(weight: float, tested_count: int) -> Node:
    def render_result(index: int, row: network.Levers) -> Node:
        is_correct = network.evaluate_row(row, weight).is_correct
        mark = ui.render_mark(is_correct, _("pass") if is_correct else _("FAIL")) if index < tested_count else h.b["?"]
        return h.span(".flex-row")[ui.render_sprite(f"gatehouse-{get_row_id(row)}", label=_(ROW_NAMES[row])), mark]

    return h.p(".indicators.slate")[starmap(render_result, enumerate(network.ROWS))]


def _enable_dial(runner: GateRunner, view: MachineView, goal: float | None = None) -> Node:
    """Enable the dial of `view`, and return its slider. With `goal`, it turns that way and cuts the power."""

    def set_weight(weight: float) -> None:
        if weight != runner.state.dial_weight:
            runner.state.dial_weight, runner.state.is_powered = weight, goal is None
            runner.session.effects.play_sound("tap")

    direction = -1 if goal is not None and goal < view.dial else 1
    next_index = (network.DIAL_WEIGHTS.index(view.dial) + direction) % len(network.DIAL_WEIGHTS)
    view.on_turn = partial(set_weight, network.DIAL_WEIGHTS[next_index])
    weight_range = network.DIAL_WEIGHTS[0], network.DIAL_WEIGHTS[-1], 0.5
    return ui.render_slider("dial", _("Dial"), view.dial, weight_range, set_weight, format_half(view.dial))


def _render_dial_test(goal: float, runner: GateRunner) -> ui.Screen:
    """While the player searches for the first failure, any weight can be tested. Otherwise only `goal` can."""
    state, weight, is_sweeping = runner.state, runner.state.dial_weight, runner.animation.is_running
    levers = state.levers if is_sweeping or not state.is_powered else network.BOTH
    view = MachineView(levers, weight, known_count=3 * state.is_powered)
    screen = ui.Screen(score=_render_results(weight, (_get_sweep_index(runner) + 1) * state.is_powered))
    if is_sweeping:
        screen.speech, skip = _("Testing all four rows. Watch the gate!"), partial(runner.animation.seek, 1.0)
        screen.controls = ui.render_button("skip", _("Skip"), skip, icon="icon-skip", primary=True)
    elif not runner.is_satisfied:
        screen.tools, can_test = _enable_dial(runner, view, goal), goal in (weight, network.FIRST_FAILING_WEIGHT)
        is_ready = can_test and not state.is_powered and (weight == goal or weight > network.HALVED_WEIGHT)
        assert view.on_turn
        view.highlighted_handle, start = "" if is_ready else "dial", partial(_start_sweep, runner)
        screen.controls = [
            ui.render_button("turn", _("Turn"), view.on_turn, icon="gatehouse-knob"),
            ui.render_button("test", _("TEST"), start, icon="icon-play", primary=is_ready, enabled=can_test),
        ]
    return replace(screen, board=render_machine(view))


def _build_test_step(
    step_id: str, goal: float, speech: Speech[GateState], result: Speech[GateState], **fields: Any
) -> Step[GateState]:
    """Return the exercise of turning the dial to `goal` from the preceding test weight, and testing there."""
    start = _TEST_WEIGHTS[_TEST_WEIGHTS.index(goal) - 1]

    def is_tested(runner: GateRunner) -> bool:
        return runner.state.is_powered and runner.state.dial_weight == goal and not runner.animation.is_running

    return steps.ExerciseStep(
        step_id,
        speech,
        partial(_render_dial_test, goal),
        is_complete=is_tested,
        success_speech=result,
        on_enter=set_machine(network.BOTH, start, is_powered=False),
        render_extra_controls=report.render_record_button_once_satisfied,
        **fields,
    )


def _describe_search(runner: GateRunner) -> str:
    weight = runner.state.dial_weight
    if not runner.state.is_powered:
        return _("Turn the dial and test. Find where it first breaks.")
    if network.find_failing_rows(weight):
        return _("It is broken at 0. Does it break one notch sooner?")
    return _("All four rows pass at {dial}. Keep turning!", dial=format_half(weight))


def _render_failed_run(_runner: GateRunner) -> ui.Screen:
    caption = _(NOTEBOOK.titles[f"dial-{abs(network.FIRST_FAILING_WEIGHT):.1f}"])
    table = report.render_run_table(caption, network.FIRST_FAILING_WEIGHT, shows_results=False)
    return ui.Screen(board=table, css="has-narrow-choices")


def render_free_play(runner: GateRunner) -> ui.Screen:
    view = MachineView(runner.state.levers, runner.state.dial_weight)
    enable_levers(view, partial(pull_lever, runner))
    tools = [_enable_dial(runner, view), report.render_record_button(runner)]
    return ui.Screen(board=render_machine(view), tools=tools)


_render_gate_sum = create_machine_view(focused_lamp=network.GATE_LAMP)

CHAPTER = Chapter[GateState](
    "dial",
    N_("The dial"),
    [
        steps.PredictionStep(
            "dial",
            N_("This dial sets lamp 2's wire. Will turning it to −1 break my gate?"),
            YES_OR_NO,
            create_machine_view(highlighted_handle="dial"),
            describe_result=N_("All four rows still pass."),
            correct_id="no",
            on_enter=set_machine(),
            prompt=prompts.DIAL,
        ),
        _build_test_step(
            "minus-one",
            network.HALVED_WEIGHT,
            N_("Turn the dial to −1. Then test all four rows."),
            steps.reveal_prediction("dial"),
        ),
        steps.DialogueStep(
            "still-below",
            N_("With both levers, the sum is now −0.5. That is still below zero!"),
            _render_gate_sum,
            on_enter=set_machine(network.BOTH, network.HALVED_WEIGHT),
        ),
        steps.PredictionStep(
            "where",
            N_("Let us keep turning. Where will it first break?"),
            _FAILURE_CHOICES,
            create_machine_view(highlighted_handle="dial"),
            describe_result=N_("It breaks at −0.5, and that stays on the record."),
            correct_id="half",
        ),
        _build_test_step(
            "keep-turning", network.FIRST_FAILING_WEIGHT, _describe_search, steps.reveal_prediction("where")
        ),
        steps.MultipleChoiceStep(
            "name-row",
            N_("Which row fails first? Check each gate lamp against its target."),
            _ROW_CHOICES,
            _render_failed_run,
            correct_id=get_row_id(network.find_failing_rows(network.FIRST_FAILING_WEIGHT)[0]),
            replies=dict.fromkeys(_ROW_CHOICES, N_("That gate lamp matches its target. Find one that does not.")),
            is_shuffled=False,
            on_enter=set_machine(network.BOTH, network.FIRST_FAILING_WEIGHT),
            prompt=prompts.FAILURE,
        ),
        steps.DialogueStep(
            "exactly-zero", N_("Yes, with both levers the sum is exactly 0. And zero lights a lamp!"), _render_gate_sum
        ),
        _build_test_step(
            "restore",
            network.INITIAL_WEIGHT,
            N_("Please fix my gate! Turn back to −2 and test."),
            N_("All four rows pass again. So the dial was the cause!"),
            prompt=prompts.RESTORING,
        ),
    ],
    state_fields=("tested_weights",),
)
