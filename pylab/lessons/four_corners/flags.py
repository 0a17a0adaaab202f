"""Chapter 3: flag the corners where each hidden unit is positive, then see the band that the two make."""

from dataclasses import dataclass
from functools import partial
from itertools import starmap
from math import hypot

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lab import DecisionBoundary, Network
from pylab.lab.geometry.boundaries import clip_unit_square
from pylab.lesson_framework import Chapter, RequiredRun, Step, steps
from pylab.lessons.four_corners import experiment, plot, prompts
from pylab.lessons.four_corners.checklist import render_clipboard_button
from pylab.lessons.four_corners.digging import CLASS_CHOICES, render_legend
from pylab.lessons.four_corners.notebook import PLOT_THEME
from pylab.lessons.four_corners.state import ENTRY_SLOT, SurveyRunner, SurveyState, is_unit_described

_CENTRE = (0.5, 0.5)


def _build_signed_boundary(unit: int, line: DecisionBoundary) -> list[ui.SceneItem]:
    """Return the fence of `unit`, with a plus on one side and a minus on the other."""
    (x, y), scale = line.project_point(*_CENTRE), 0.075 / (hypot(line.a, line.b) or 1.0)
    dx, dy = scale * line.a, scale * line.b
    return [
        ui.build_fence(unit, line),
        ui.build_prop("icon-plus", (x + dx, y + dy), 0.07),
        ui.build_prop("icon-minus", (x - dx, y - dy), 0.07),
    ]


def _format_corner_sum(network: Network, unit: int, corner: int) -> str:
    total = experiment.compute_corner_sums(network, unit)[corner]
    return ("+" if total > 0 else "") + format_number(total, 1)


def _predict_centre(runner: SurveyRunner) -> int:
    return int(runner.require_network(ENTRY_SLOT).predict_point((0, 0)) >= 0.5)


def _build_boundary_items(network: Network) -> list[ui.SceneItem]:
    return [*starmap(ui.build_fence, enumerate(plot.get_unit_boundaries(network))), *plot.build_sample_items()]


def _render_sign_table(network: Network) -> Node:
    """Render the sign of each hidden unit at each corner."""

    def build_row(unit: int) -> list[Node]:
        name = [ui.render_badge(unit), ui.render_hidden_text(_("Fence {number}", number=unit + 1))]
        return [name, *(h.b["+" if total > 0 else "−"] for total in experiment.compute_corner_sums(network, unit))]

    header = [_("Fence"), *(ui.render_sprite(icon, label=_(name)) for name, icon in plot.LANDMARKS)]
    return h.div(".sign-table.panel")[ui.render_table(_("What the boss hears"), header, [build_row(0), build_row(1)])]


@dataclass
class _Feedback:
    wrong_corner: int | None = None
    """A corner that the latest check found wrongly flagged."""


def _describe_unit(unit: int, runner: SurveyRunner) -> str:
    corners = experiment.find_positive_corners(runner.require_network(ENTRY_SLOT), unit)
    message = _("Yes, fence {number} cuts off the {corner}! It is plus only there.")
    if len(corners) != 1:
        corners = [corner for corner in experiment.CORNERS if corner not in corners]
        message = _("Yes, fence {number} cuts off the {corner}! It is plus everywhere else.")
    return message.format(number=unit + 1, corner=plot.format_corner_names(corners))


def _describe_task(unit: int, runner: SurveyRunner) -> str:
    network, corner = runner.require_network(ENTRY_SLOT), runner.get_transient_state(_Feedback).wrong_corner
    if corner is None:
        message = _("Fence {number}'s arrows point to its plus side. Tap to flag each corner on that side.")
        return message.format(number=unit + 1)
    message = _("At the {corner}, this fence's sum is {sum}. That is minus, so no flag there.")
    if corner in experiment.find_positive_corners(network, unit):
        message = _("At the {corner}, this fence's sum is {sum}. That is plus, so it needs a flag.")
    return message.format(corner=plot.format_corner_names([corner]), sum=_format_corner_sum(network, unit, corner))


def _render_flags(unit: int, runner: SurveyRunner) -> ui.Screen | ui.Scene:
    state, network, feedback = runner.state, runner.require_network(ENTRY_SLOT), runner.get_transient_state(_Feedback)
    flags, boundary = state.flags[unit], plot.get_unit_boundaries(network)[unit]
    description = plot.describe_units(network, [unit])
    scene_items = [*_build_signed_boundary(unit, boundary), *plot.build_sample_items()]
    scene_items += [ui.build_prop("plot-flag", plot.get_corner_position(corner), 0.2) for corner in flags]
    if runner.is_satisfied:
        for corner, (x, y) in enumerate(map(plot.get_corner_position, experiment.CORNERS)):
            scene_items.append(ui.build_label(_format_corner_sum(network, unit, corner), (x, y - 0.15)))
        positive_side = ui.build_polygon(clip_unit_square([boundary]), ui.get_unit_colour(unit) + "70")
        return plot.build_plot_scene(description, *scene_items, background=[positive_side])

    def set_checked(is_checked: bool) -> None:
        first, second = state.checked_units
        state.checked_units = (first, is_checked) if unit else (is_checked, second)

    def toggle(corner: int) -> None:
        flags[:], feedback.wrong_corner = sorted(set(flags) ^ {corner}), None
        set_checked(False)
        runner.session.effects.play_sound("pebble")

    def check() -> None:
        feedback.wrong_corner = min(set(flags) ^ set(experiment.find_positive_corners(network, unit)), default=None)
        set_checked(feedback.wrong_corner is None)
        runner.session.effects.play_verdict(feedback.wrong_corner is None)

    if feedback.wrong_corner is not None:
        scene_items.append(ui.build_ring(plot.get_corner_position(feedback.wrong_corner), "#ffffff", 0.15))
    tools = [
        ui.render_button(f"flag-{i}", _(name), partial(toggle, i), icon=icon, pressed=i in flags, css="tool")
        for i, (name, icon) in enumerate(plot.LANDMARKS)
    ]
    check_button = ui.render_button("check", _("Check"), check, icon="plot-flag", primary=bool(flags))
    scene = plot.add_corner_handler(plot.build_plot_scene(description, *scene_items), toggle)
    return ui.Screen("", [check_button, render_clipboard_button(runner)], scene, tools=tools)


def _render_centre(runner: SurveyRunner) -> ui.Screen:
    network, mound = runner.require_network(ENTRY_SLOT), ui.build_prop("plot-mound", _CENTRE, 0.16)
    text = f"{plot.describe_corners()} {plot.describe_units(network)}"
    return ui.Screen(scene=plot.build_plot_scene(text, *_build_boundary_items(network), mound), score=render_legend())


def _describe_band(runner: SurveyRunner) -> str:
    return _("Two fences make a band, with {kind} inside.", kind=_(PLOT_THEME.class_names[_predict_centre(runner)]))


def _render_band(runner: SurveyRunner) -> ui.Screen:
    network, label = runner.require_network(ENTRY_SLOT), _predict_centre(runner)
    band = ui.build_polygon(plot.compute_band(network), ui.CLASS_COLOURS[label] + ("e0" if label else "70"))
    scene_items = [*_build_boundary_items(network), ui.build_actor(plot.CLASS_ICONS[label], _CENTRE, 0.12)]
    text = f"{_describe_band(runner)} {plot.describe_corners()}"
    scene = plot.build_plot_scene(text, *scene_items, background=[band])
    return ui.Screen(scene=scene, score=_render_sign_table(network))


def _build_flag_step(unit: int) -> Step[SurveyState]:
    return steps.ExerciseStep(
        f"flags-{unit + 1}",
        partial(_describe_task, unit),
        partial(_render_flags, unit),
        is_complete=partial(is_unit_described, unit),
        success_speech=partial(_describe_unit, unit),
        prompt=prompts.FLAGGING,
    )


ENTRY_RUN = RequiredRun(ENTRY_SLOT, lambda _runner: experiment.train_trial(2, experiment.SEEDS[0]))
CHAPTER = Chapter[SurveyState](
    "flags-1",
    N_("What each fence does"),
    steps.configure_steps(
        *map(_build_flag_step, (0, 1)),
        steps.PredictionStep(
            "middle",
            N_("Nobody dug in the middle. What will your network call it?"),
            CLASS_CHOICES,
            _render_centre,
            describe_result=_describe_band,
            correct_id=lambda runner: list(CLASS_CHOICES)[_predict_centre(runner)],
            prompt=prompts.BANDING,
        ),
        steps.DialogueStep("band", steps.reveal_prediction("middle"), _render_band),
        steps.DialogueStep(
            "untested", N_("But no sample came from the middle. So our test says nothing about it."), _render_centre
        ),
        required_runs=[ENTRY_RUN],
    ),
    state_fields=("flags", "checked_units"),
)
