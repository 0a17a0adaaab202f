"""Chapter 1: levers and lamps, without numbers."""

from functools import partial

from pylab import ui
from pylab.i18n import N_
from pylab.lesson_framework import Chapter, Choice, steps
from pylab.lessons.lever_gate import prompts
from pylab.lessons.lever_gate.labels import LAMP_NAMES
from pylab.lessons.lever_gate.machine_diagram import MachineView
from pylab.lessons.lever_gate.network import BOTH, GATE_LAMP, NEITHER, evaluate_row
from pylab.lessons.lever_gate.notebook import GATE_ICONS
from pylab.lessons.lever_gate.screens import create_machine_view, enable_levers, pull_lever, render_machine_screen
from pylab.lessons.lever_gate.state import GateRunner, GateState, set_machine

_GATE_CHOICES = {"open": Choice(N_("Stay open"), GATE_ICONS[1]), "shut": Choice(N_("Shut"), GATE_ICONS[0])}
_LAMP_CHOICES = {str(lamp): Choice(LAMP_NAMES[lamp], f"unit-{lamp + 1}") for lamp in (0, 1)}


def _render_levers(runner: GateRunner, *, is_covered: bool = False) -> ui.Screen:
    """While the machine is covered, the next lever to pull is highlighted."""
    view = MachineView(runner.state.levers, is_covered=is_covered, shows_numbers=False)
    goal = BOTH if is_covered and not runner.is_satisfied else None
    return render_machine_screen(view, enable_levers(view, partial(pull_lever, runner), goal))


def _get_hidden_activations(runner: GateRunner) -> tuple[int, ...]:
    return evaluate_row(runner.state.levers).lamps[:GATE_LAMP]


CHAPTER = Chapter[GateState](
    "arrive",
    N_("Two levers"),
    [
        steps.ExerciseStep(
            "arrive",
            N_("Halt, friend! Pull a lever and watch my gate."),
            partial(_render_levers, is_covered=True),
            is_complete=lambda runner: bool(evaluate_row(runner.state.levers).output),
            success_speech=N_("Clank, rattle, up it goes! One lever opens my gate."),
            on_enter=set_machine(NEITHER),
            prompt=prompts.ARRIVAL,
        ),
        steps.PredictionStep(
            "both",
            N_("Now for a bet. What will it do with both levers pulled?"),
            _GATE_CHOICES,
            create_machine_view(is_covered=True, shows_numbers=False),
            describe_result=N_("It shut! It wants exactly one lever."),
            correct_id="shut",
        ),
        steps.ExerciseStep(
            "try-both",
            N_("Try it! Pull both levers down."),
            partial(_render_levers, is_covered=True),
            is_complete=lambda runner: runner.state.levers == BOTH,
            success_speech=steps.reveal_prediction("both"),
            next_label=N_("Look inside"),
        ),
        steps.ExerciseStep(
            "one-lamp",
            N_("Two lamps hide inside! Can you light just one of them?"),
            _render_levers,
            is_complete=lambda runner: sum(_get_hidden_activations(runner)) == 1,
            success_speech=N_("One lamp is lit, and the gate is open!"),
        ),
        steps.ExerciseStep(
            "two-lamps",
            N_("Now light both hidden lamps. Watch the gate!"),
            _render_levers,
            is_complete=lambda runner: all(_get_hidden_activations(runner)),
        ),
        steps.MultipleChoiceStep(
            "which-lamp",
            N_("Which lamp shuts the gate when it lights?"),
            _LAMP_CHOICES,
            create_machine_view(shows_numbers=False),
            correct_id="1",
            replies={"0": N_("That one was lit while the gate was open. Try again!")},
            success_speech=N_("Yes! The rest uses numbers, so bring a grown-up."),
            is_shuffled=False,
        ),
    ],
)
