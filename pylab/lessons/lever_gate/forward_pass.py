"""Chapters 2 and 3: one row as a worked example, and three that the player computes by hand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import htpy as h

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, Choice, Step, record_run, steps
from pylab.lessons.lever_gate import prompts, report
from pylab.lessons.lever_gate.labels import LAMP_SPRITES, ROW_NAMES, format_half
from pylab.lessons.lever_gate.machine_diagram import MachineView
from pylab.lessons.lever_gate.network import BOTH, GATE_LAMP, INITIAL_WEIGHT, NEITHER, Levers, build_run, evaluate_row
from pylab.lessons.lever_gate.screens import create_machine_view, enable_levers, pull_lever, render_machine_screen
from pylab.lessons.lever_gate.state import GateRunner, GateState, get_row_id, set_machine

_SUM_CHOICES = {
    "-2.5": Choice(N_("−2.5"), "gatehouse-level-0"),
    "-1.5": Choice(N_("−1.5"), "gatehouse-level-0"),
    "-0.5": Choice(N_("−0.5"), "gatehouse-level-1"),
    "0.5": Choice(N_("0.5"), "gatehouse-level-2"),
    "1.5": Choice(N_("1.5"), "gatehouse-level-3"),
}
_LAMP_CHOICES = {"lit": Choice(N_("Lit"), LAMP_SPRITES[1]), "dark": Choice(N_("Dark"), LAMP_SPRITES[0])}
_ROW_SPEECH = {
    (0, 0): (
        N_("Plan a test with no levers pulled. What is lamp 1's sum?"),
        N_("Your bets are in. Push both levers up to test them!"),
    ),
    (0, 1): (N_("Now plan to pull only lever B. What is lamp 1's sum?"), N_("Your bets are in. Pull only lever B!")),
    (1, 0): (N_("Last test: pull only lever A. What is lamp 1's sum?"), N_("Your bets are in. Pull only lever A!")),
}
"""For each row: its first question, and the request to pull the levers."""
_LATER_SUM_QUESTIONS = (
    N_("Lamp 2 has a bigger toll. What is its sum?"),
    N_("Only lit lamps feed the gate lamp. What is its sum?"),
)
_LAMP_QUESTIONS = (
    N_("Place your bet! Will lamp 1 be lit or dark?"),
    N_("Will lamp 2 be lit or dark?"),
    N_("Will the gate lamp be lit or dark?"),
)
_EXAMPLE_SPEECH = {
    "example-1": N_("Two live wires bring 2, and the toll takes 0.5. That leaves 1.5, so lamp 1 lights."),
    "example-2": N_("Lamp 2 gets 2 as well, but pays 1.5. That leaves 0.5, so it lights too."),
    "example-gate": N_("Lamp 2's wire takes 2 away! The sum is below zero, so the gate stays shut."),
}


def _render_plan(row: Levers, lamp: int, has_sum: bool, runner: GateRunner) -> ui.Screen:
    """Render the plan of `row`, with the predictions made before this question."""
    sums, lamps = report.get_row_predictions(runner, row)
    sums[lamp + has_sum :], lamps[lamp:] = [None] * (3 - lamp - has_sum), [None] * (3 - lamp)
    view = MachineView(row, known_count=0, is_blueprint=True, focused_lamp=lamp, sums=sums, lamps=lamps)
    return replace(render_machine_screen(view), css="has-narrow-choices")


def _find_first_error(runner: GateRunner, row: Levers) -> int | None:
    result, (sums, lamps) = evaluate_row(row), report.get_row_predictions(runner, row)
    return next((i for i in range(3) if (sums[i], lamps[i]) != (result.sums[i], result.lamps[i])), None)


def _describe_predictions(row: Levers, runner: GateRunner) -> str:
    result, lamp = evaluate_row(row), _find_first_error(runner, row)
    if lamp is None:
        return _("Every sum and every bet was right! This test passes.")
    sum_count, lamp_count = report.count_correct_predictions(runner, row)
    counts = _("Sums right: {sums} of 3, bets right: {bets} of 3.", sums=sum_count, bets=lamp_count)
    reasons = _("This lamp's sum is {sum}, so it stays dark."), _("This lamp's sum is {sum}, so it lights.")
    return f"{counts} {reasons[result.lamps[lamp]].format(sum=format_half(result.sums[lamp]))}"


def _render_test(row: Levers, runner: GateRunner) -> ui.Screen:
    """The machine is powered once the levers match `row`. The last row adds the run to the notebook."""
    state, (sums, lamps) = runner.state, report.get_row_predictions(runner, row)

    def handle_pull(lever: int) -> None:
        pull_lever(runner, lever)
        if state.levers == row:
            state.is_powered, state.tested_rows = True, [*dict.fromkeys([*state.tested_rows, row])]
            runner.session.effects.play_sound("solved")
            if set(state.tested_rows) >= set(_ROW_SPEECH):
                record_run(runner, "by-hand", build_run(INITIAL_WEIGHT))

    if not state.is_powered:
        view = MachineView(state.levers, known_count=0, sums=sums, lamps=lamps)
        return render_machine_screen(view, enable_levers(view, handle_pull, row))
    screen = render_machine_screen(MachineView(row, focused_lamp=_find_first_error(runner, row), lamps=lamps))
    screen.score = screen.score or h.p(".indicators.slate")[h.span[_(ROW_NAMES[row])], " ", h.b[_("pass")]]
    return screen


def _build_row_steps(row: Levers) -> Iterator[Step[GateState]]:
    """Yield a sum and an activation to predict for each lamp, and then the test."""
    row_id, (first_question, request), result = get_row_id(row), _ROW_SPEECH[row], evaluate_row(row)
    predict = partial(
        steps.PredictionStep[GateState],
        result_step_id=f"{row_id}-pull",
        on_enter=set_machine(row, is_powered=False),
        prompt=prompts.BY_HAND,
    )
    for lamp, question in enumerate((first_question, *_LATER_SUM_QUESTIONS)):
        # The gate lamp's choices cover every pair of predicted hidden lamps, including impossible ones.
        choices = {key: item for key, item in _SUM_CHOICES.items() if key != ("1.5" if lamp == GATE_LAMP else "-2.5")}
        view, total = partial(_render_plan, row, lamp, False), _SUM_CHOICES[str(result.sums[lamp])].label
        yield predict(f"{row_id}-sum-{lamp}", question, choices, view, describe_result=total)
        view, light = partial(_render_plan, row, lamp, True), _LAMP_CHOICES["lit" if result.lamps[lamp] else "dark"]
        yield predict(f"{row_id}-lamp-{lamp}", _LAMP_QUESTIONS[lamp], _LAMP_CHOICES, view, describe_result=light.label)
    yield steps.ExerciseStep(
        f"{row_id}-pull",
        request,
        partial(_render_test, row),
        is_complete=lambda runner: runner.state.is_powered,
        success_speech=partial(_describe_predictions, row),
        on_enter=set_machine(BOTH if row == NEITHER else NEITHER, is_powered=False),
        render_extra_controls=report.render_record_button_once_satisfied,
    )


def _build_example_step(lamp: int, step_id: str) -> Step[GateState]:
    view = create_machine_view(known_count=lamp + 1, focused_lamp=lamp)
    return steps.DialogueStep(step_id, _EXAMPLE_SPEECH[step_id], view, on_enter=set_machine())


_render_blueprint = create_machine_view(known_count=0, is_blueprint=True)

_EXAMPLE_CHAPTER = Chapter[GateState](
    "lamps",
    N_("Under the lid"),
    [
        steps.DialogueStep(
            "lamps",
            N_("Meet my two hidden lamps, and the gate lamp! Pulled levers make wires live."),
            _render_blueprint,
            on_enter=set_machine(is_powered=False),
            prompt=prompts.EXAMPLE,
        ),
        steps.DialogueStep(
            "rule", N_("Each lamp adds its live wires, then pays a toll. Zero or more lights it!"), _render_blueprint
        ),
        *map(_build_example_step, range(3), _EXAMPLE_SPEECH),
    ],
)

_EXERCISE_CHAPTER = Chapter[GateState](
    "row-00-sum-0",
    N_("Your turn"),
    [
        *(step for row in _ROW_SPEECH for step in _build_row_steps(row)),
        steps.DialogueStep(
            "record",
            N_("Your record has one row for each test. The target is what the gate should do."),
            report.render_first_run,
            render_extra_controls=report.render_record_button,
            on_enter=set_machine(),
            prompt=prompts.RECORD,
        ),
    ],
    state_fields=("tested_rows",),
)
CHAPTERS = (_EXAMPLE_CHAPTER, _EXERCISE_CHAPTER)
