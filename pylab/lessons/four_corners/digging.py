"""Chapter 1: dig up the four clusters, and meet the sealed test set."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, Choice, steps
from pylab.lessons.four_corners import plot, prompts
from pylab.lessons.four_corners.experiment import CORNERS, get_corner_label
from pylab.lessons.four_corners.notebook import PLOT_THEME
from pylab.lessons.four_corners.state import SurveyRunner, SurveyState

CLASS_CHOICES = {"coal": Choice(N_("Coal"), plot.CLASS_ICONS[0]), "gold": Choice(N_("Gold"), plot.CLASS_ICONS[1])}
"""In the order of their labels."""
_JAR_OFFSETS = ((-0.07, 0.05), (0.07, 0.05), (0.0, -0.06))


def render_legend() -> Node:
    entries = [h.span(".score-count")[ui.render_sprite(icon), _(label)] for label, icon in CLASS_CHOICES.values()]
    return h.p(".score")[entries]


def render_corners(runner: SurveyRunner, dug_corners: Sequence[int] | None = None) -> ui.Screen:
    """Render the samples of `dug_corners` (default: those that the player has dug), and mounds on the others."""
    dug_corners = runner.state.dug_corners if dug_corners is None else dug_corners
    mounds = [ui.build_prop("plot-mound", plot.get_corner_position(c), 0.22) for c in CORNERS if c not in dug_corners]
    description = plot.describe_corners(dug_corners) or _("Nothing is dug yet.")
    scene = plot.build_plot_scene(description, *plot.build_sample_items(tuple(sorted(dug_corners))), *mounds)
    return ui.Screen(scene=scene, score=render_legend())


def _render_digging(runner: SurveyRunner) -> ui.Screen:
    dug_corners, screen = runner.state.dug_corners, render_corners(runner)

    def dig(corner: int) -> None:
        if corner not in dug_corners:
            dug_corners.append(corner)
            runner.session.effects.play_sound("pebble")

    if not runner.is_satisfied:
        plot.add_corner_handler(screen.require_scene(), dig)
        next_corner = min({*CORNERS} - {*dug_corners})
        screen.controls = ui.render_button("dig", _("Dig"), partial(dig, next_corner), icon="plot-spade")
    return screen


def _describe_latest_corner(runner: SurveyRunner) -> str:
    corner = runner.state.dug_corners[-1]
    message = _("Gold by the {corner}!") if get_corner_label(corner) else _("Coal by the {corner}.")
    return message.format(corner=_(plot.LANDMARKS[corner].label))


def _describe_digging(runner: SurveyRunner) -> str:
    if not runner.state.dug_corners:
        return _("Welcome to my plot! Tap a mound to dig up its samples.")
    return f"{_describe_latest_corner(runner)} {_('Dig another corner.')}"


def _is_all_dug(runner: SurveyRunner) -> bool:
    return set(runner.state.dug_corners) == set(CORNERS)


def _build_jar_scene(_runner: SurveyRunner) -> ui.Scene:
    positions = [(x + dx, y + dy) for x, y in map(plot.get_corner_position, CORNERS) for dx, dy in _JAR_OFFSETS]
    jars = [ui.build_sprite(f"jar-{i}", "plot-jar", position, 0.12) for i, position in enumerate(positions)]
    return plot.build_plot_scene(_("Sealed jars stand in all four corners."), *jars)


def _describe_last_corner(runner: SurveyRunner) -> str:
    label = get_corner_label(runner.state.dug_corners[-1])
    fact = _("It is {kind}: opposite corners match.", kind=_(PLOT_THEME.class_names[label]))
    return steps.describe_prediction_outcome(runner, "last-corner", list(CLASS_CHOICES)[label], fact)


CHAPTER = Chapter[SurveyState](
    "dig",
    N_("The plot"),
    [
        steps.ExerciseStep(
            "dig",
            _describe_digging,
            _render_digging,
            is_complete=lambda runner: len(runner.state.dug_corners) >= len(CORNERS) - 1,
            success_speech=lambda runner: f"{_describe_latest_corner(runner)} {_('Stop there, before the last one.')}",
            prompt=prompts.DIGGING,
        ),
        steps.PredictionStep(
            "last-corner",
            N_("What is in the last corner? Place your bet!"),
            CLASS_CHOICES,
            render_corners,
            describe_result=lambda runner: _describe_latest_corner(runner) if _is_all_dug(runner) else "",
        ),
        steps.ExerciseStep(
            "dig-last",
            N_("Dig it up and see!"),
            _render_digging,
            is_complete=_is_all_dug,
            success_speech=_describe_last_corner,
        ),
        steps.DialogueStep(
            "sealed",
            N_("Fences will train on those 400 samples, to part gold from coal. These jars seal 200 more, for a test."),
            _build_jar_scene,
            prompt=prompts.SEALING,
        ),
    ],
    state_fields=("dug_corners",),
)
