"""Chapter 2: one unit, with a slider for its bias, its activation and its weights."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, render_metrics, steps
from pylab.lessons.observatory import prompts
from pylab.lessons.observatory.chart import build_chart_scene
from pylab.lessons.observatory.configs import PRETEND_POSITIONS, PRETEND_STARS
from pylab.lessons.observatory.notebook import CHART_THEME, SPRITES
from pylab.lessons.observatory.state import STEEPNESS, WEIGHT_RANGE, ObservatoryRunner, ObservatoryState, UnitSettings
from pylab.lessons.observatory.unit_diagram import describe_steepness, render_unit

FIRST_STAR = 2
_CLASS_CHOICES = {"dwarf": Choice(N_("Dwarf"), SPRITES[0]), "giant": Choice(N_("Giant"), SPRITES[1])}
_MOVE_CHOICES = {"slide": Choice(N_("Slide it"), "icon-move"), "tilt": Choice(N_("Tilt it"), "icon-turn")}
_BIAS_FACT = N_("The bias slides the fence, and never tilts it.")
_ACTIVATION_FACT = N_("The fence stays, but the answer gets more sure.")
_WEIGHTS_FACT = N_("With no weight on heat, only light counts. Weights tilt the fence!")
_VISIBLE_BIAS, _SOLVING_BIAS = -0.2, -0.5
"""With the initial weights, the first puts the boundary on the chart, and the second classifies every star."""


def _compute_initial_output() -> float:
    return UnitSettings().build_network().predict_point(PRETEND_POSITIONS[FIRST_STAR])


def _describe_initial_output(_runner: ObservatoryRunner) -> str:
    return _("It says {answer}, and over a half means giant.", answer=format_number(_compute_initial_output()))


def _render_sliders(settings: UnitSettings, part: str) -> Node:
    def render_weight(name: str, label: str) -> Node:
        value, set_value = getattr(settings, name), partial(setattr, settings, name)
        return ui.render_slider(name, label, value, WEIGHT_RANGE, set_value, format_number(value, 1))

    def set_steepness(index: float) -> None:
        settings.steepness_index = int(index)

    if part == "activation":
        index, index_range = settings.steepness_index, (0, len(STEEPNESS), 1)
        return ui.render_slider("snap", _("Activation"), index, index_range, set_steepness, describe_steepness(index))
    if part == "weights":
        return [render_weight("heat", _("Heat")), render_weight("light", _("Light"))]
    return render_weight("bias", _("Bias")) if part else None


def _render_unit_editor(runner: ObservatoryRunner, part: str = "") -> ui.Screen:
    """Render the chart beside the unit's diagram, with the sliders of `part`."""
    settings, star = runner.state.unit_settings, runner.state.star_index
    scene = build_chart_scene(PRETEND_STARS, network := settings.build_network())
    scene.items.append(ui.build_ring(PRETEND_POSITIONS[star], ui.GOLD, 0.075))
    ui.add_point_selector(scene, PRETEND_POSITIONS, runner.create_setter("star_index"))
    score, sliders = render_metrics(PRETEND_STARS.evaluate(network), CHART_THEME), _render_sliders(settings, part)
    return ui.Screen(scene=scene, board=render_unit(settings, star, part=part), score=score, tools=sliders)


def _update_settings(**changes: Any) -> Callable[[ObservatoryRunner], None]:
    def update(runner: ObservatoryRunner) -> None:
        runner.state.unit_settings = replace(runner.state.unit_settings, **changes)

    return update


CHAPTER = Chapter[ObservatoryState](
    "one-neuron",
    N_("Inside a neuron"),
    [
        steps.PredictionStep(
            "one-neuron",
            N_("A neuron has just three parts. What will it call this hot, bright star?"),
            _CLASS_CHOICES,
            lambda _runner: render_unit(UnitSettings(), FIRST_STAR, shows_output=False),
            describe_result=_describe_initial_output,
            correct_id="giant" if _compute_initial_output() >= 0.5 else "dwarf",
            prompt=prompts.NEURON,
        ),
        steps.DialogueStep(
            "neuron-answer",
            steps.reveal_prediction("one-neuron"),
            lambda _runner: render_unit(UnitSettings(), FIRST_STAR),
        ),
        steps.PredictionStep(
            "bias-guess",
            N_("I set a new bias, but one dwarf is wrong. What does the bias do to the fence?"),
            _MOVE_CHOICES,
            _render_unit_editor,
            describe_result=_BIAS_FACT,
            correct_id="slide",
            on_enter=_update_settings(heat=0.5, light=0.5, bias=_VISIBLE_BIAS, steepness_index=0),
        ),
        steps.ExerciseStep(
            "bias",
            N_("Turn the bias dial. Get all four stars right!"),
            partial(_render_unit_editor, part="bias"),
            is_complete=lambda runner: PRETEND_STARS.evaluate(runner.state.unit_settings.build_network()).is_perfect,
            success_speech=steps.reveal_prediction("bias-guess"),
            hints=[N_("Put the fence between the dwarfs and the giants."), _BIAS_FACT],
            demonstrate=_update_settings(heat=0.5, light=0.5, bias=_SOLVING_BIAS),
            prompt=prompts.DIALS,
        ),
        steps.PredictionStep(
            "activation-guess",
            N_("Now for the activation dial. Will it move the fence?"),
            YES_OR_NO,
            _render_unit_editor,
            describe_result=_ACTIVATION_FACT,
            correct_id="no",
        ),
        steps.ExerciseStep(
            "activation",
            N_("The activation turns a sum into an answer. Turn it all the way up!"),
            partial(_render_unit_editor, part="activation"),
            is_complete=lambda runner: runner.state.unit_settings.steepness_index == len(STEEPNESS),
            success_speech=steps.reveal_prediction("activation-guess"),
            hints=[_ACTIVATION_FACT],
            demonstrate=_update_settings(steepness_index=len(STEEPNESS)),
        ),
        steps.ExerciseStep(
            "weights",
            N_("Weights say how much each clue counts. Turn only Heat to zero."),
            partial(_render_unit_editor, part="weights"),
            is_complete=lambda runner: runner.state.unit_settings.heat == 0 != runner.state.unit_settings.light,
            success_speech=_WEIGHTS_FACT,
            hints=[_WEIGHTS_FACT],
            demonstrate=_update_settings(heat=0.0, light=1.0),
        ),
    ],
    state_fields=("unit_settings", "star_index"),
)
