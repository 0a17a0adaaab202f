"""Chapter 3: the 2-3-1 network, stepped by hand through forward pass, error, backward pass and update."""

from dataclasses import replace

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lab.backward_pass import BackwardPass
from pylab.lesson_framework import Chapter, Choice, render_next_button, steps
from pylab.lessons.observatory import prompts
from pylab.lessons.observatory.chart import render_star_selector
from pylab.lessons.observatory.configs import INITIAL_SORTER, PHASES, PRETEND_STARS, compute_pass
from pylab.lessons.observatory.pass_diagram import render_phase, render_sorter
from pylab.lessons.observatory.state import MAX_PHASE_COUNT, ObservatoryRunner, ObservatoryState

_COUNT_CHOICES = {"4": Choice(N_("Four"), "neuron"), "6": Choice(N_("Six"), "neuron")}
_UNIT_CHOICES = {str(i): Choice(label, f"unit-{i}") for i, label in enumerate((N_("One"), N_("Two"), N_("Three")), 1)}
_UNIT_COUNT = sum(INITIAL_SORTER.layer_sizes[1:])
_PHASE_SPEECH = {
    "guess": N_("A new pass! The numbers flow forward to make a guess."),
    "error": N_("The error is the gap between guess and truth."),
    "blame": N_("Blame flows back. Strong wires carry more of it."),
    "nudge": N_("All four stars add up their blame. Then each weight gets a nudge."),
}


def get_displayed_phase(runner: ObservatoryRunner) -> tuple[int, str]:
    """Return the number of completed passes and the current phase. The crank starts at the first update."""
    if runner.step.id != "crank":
        return 0, runner.step.id if runner.step.id in PHASES else "error"
    pass_count, phase = divmod(runner.state.phase_count + len(PHASES) - 1, len(PHASES))
    return pass_count, list(PHASES)[phase]


def _render_phase(runner: ObservatoryRunner) -> ui.Screen:
    pass_count, phase = get_displayed_phase(runner)
    training_pass = compute_pass(pass_count)
    loss = h.span[_("Mistake score, all stars: {error}", error=format_number(training_pass.loss, 3))]
    title = h.span[_("Pass {number}", number=pass_count + 1)]
    score = h.p(".score")[title, " ", loss if pass_count or phase != "guess" else None]
    diagram = render_phase(training_pass, runner.state.star_index, phase)
    return ui.Screen(board=diagram, score=score, tools=render_star_selector(runner))


def _describe_unit_count(_runner: ObservatoryRunner) -> str:
    return _("There are {count}, since heat and light are only data.", count=_UNIT_COUNT)


def _get_first_pass(runner: ObservatoryRunner) -> BackwardPass:
    return compute_pass(0).rows[runner.state.star_index]


def _describe_output(runner: ObservatoryRunner) -> str:
    guess = format_number(_get_first_pass(runner).output)
    return _("First, a star's numbers flow in. The boss guesses {guess}.", guess=guess)


def _describe_error(runner: ObservatoryRunner) -> str:
    output = _get_first_pass(runner).output
    if PRETEND_STARS.labels[runner.state.star_index]:
        return _("A giant should score 1. So the error is {error}.", error=format_number(1 - output))
    return _("A dwarf should score 0. So the error is {error}.", error=format_number(output))


def _find_largest_delta(runner: ObservatoryRunner) -> str:
    fractions = _get_first_pass(runner).delta_fractions
    return str(fractions.index(max(fractions)) + 1)


def _describe_largest_delta(runner: ObservatoryRunner) -> str:
    return _("Neuron {number} has the strongest wire, so it gets most.", number=_find_largest_delta(runner))


def _render_phase_stepper(runner: ObservatoryRunner) -> ui.Screen:
    state = runner.state

    def advance_phase() -> None:
        state.phase_count += 1
        runner.session.effects.play_sound("tap")

    label = _("Crank: {phase}", phase=_(list(PHASES.values())[state.phase_count % len(PHASES)]))
    can_advance = state.phase_count < MAX_PHASE_COUNT
    crank = ui.render_button("crank", label, advance_phase, icon="icon-turn", enabled=can_advance)
    speech = _(_PHASE_SPEECH[get_displayed_phase(runner)[1]])
    return replace(_render_phase(runner), speech=speech, controls=[crank, render_next_button(runner)])


def _render_initial_sorter(_runner: ObservatoryRunner) -> Node:
    return render_sorter(INITIAL_SORTER)


CHAPTER = Chapter[ObservatoryState](
    "count-guess",
    N_("Passing the blame"),
    [
        steps.PredictionStep(
            "count-guess",
            N_("This is my star sorter. How many neurons does it have?"),
            _COUNT_CHOICES,
            _render_initial_sorter,
            describe_result=_describe_unit_count,
            correct_id=str(_UNIT_COUNT),
            prompt=prompts.SORTER,
            on_enter=lambda runner: setattr(runner.state, "star_index", 0),
        ),
        steps.DialogueStep("count", steps.reveal_prediction("count-guess"), _render_initial_sorter),
        steps.DialogueStep("guess", _describe_output, _render_phase, prompt=prompts.GUESS),
        steps.DialogueStep("error", _describe_error, _render_phase),
        steps.PredictionStep(
            "blame-guess",
            N_("The boss passes blame back along its wires. Which neuron gets the most?"),
            _UNIT_CHOICES,
            _render_phase,
            describe_result=_describe_largest_delta,
            correct_id=_find_largest_delta,
        ),
        steps.DialogueStep("blame", steps.reveal_prediction("blame-guess"), _render_phase, prompt=prompts.BLAME),
        steps.SandboxStep("crank", _render_phase_stepper),
    ],
    state_fields=("phase_count",),
)
