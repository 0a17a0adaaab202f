"""The star chart and the checkerboard on the night sky, and the predict-then-train steps that show them."""

from functools import partial
from typing import Any

from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import Dataset, Job, Network, TrainingRun
from pylab.lesson_framework import YES_OR_NO, Callback, Step, View, render_run, steps
from pylab.lessons.observatory.configs import PRETEND_STARS
from pylab.lessons.observatory.notebook import CHART_THEME, SPRITES
from pylab.lessons.observatory.state import ObservatoryRunner, ObservatoryState

SHADING_COLOURS = ("#100e2c", "#8fb8ff")
"""The shading where a network says dwarf, and where it says giant."""
LETTERS = "ABCD"
"""The pretend stars' names. Neurons have numbers."""
_LABEL_POSITIONS = ((0.8, 0.56), (0.2, 0.93))
_MAX_THICK_LINES = 10
_STAR_SIZE = 0.135
"""Large enough to be drawn at double size on a phone."""


def apply_night_style(scene: ui.Scene) -> ui.Scene:
    """Recolour `scene` for the night sky, and replace its axis numbers with words."""
    if scene.shading:
        scene.shading["colours"] = SHADING_COLOURS
    fences = [item for item in scene.items if item["type"] == "fence"]
    for fence in fences if len(fences) <= _MAX_THICK_LINES else ():  # Thin lines vanish in the dark.
        fence["style"] = "off" if fence["style"] == "off" else "string"
    if ticks := [item for item in scene.items if item["type"] == "label" and item["small"]]:
        scene.items = [
            *(i | {"size": _STAR_SIZE} if i["type"] == "sprite" else i for i in scene.items if i not in ticks),
            ui.build_line([(0, 1), (0, 0), (1, 0)], "#969eb6", 0.004),
            ui.build_label(_("cool"), (0.1, -0.05), small=True),
            ui.build_label(_("hot"), (0.9, -0.05), small=True),
            ui.build_label(_("dim"), (-0.05, 0.1), upright=True, small=True),
            ui.build_label(_("bright"), (-0.05, 0.88), upright=True, small=True),
        ]
    return scene


def build_chart_scene(dataset: Dataset, network: Network | None = None) -> ui.Scene:
    return apply_night_style(ui.build_field_scene(dataset, network, CHART_THEME))


def remove_boundaries(scene: ui.Scene, network: Network) -> None:
    """Remove the hidden units' boundaries, which are not where the output changes, and label the shading."""
    scene.remove_items("fence")
    if network.predict_point(point := max(_LABEL_POSITIONS, key=network.predict_point)) >= 0.5:
        scene.items.append(ui.build_label(_("says giant"), point, small=True))


def render_chart(runner: ObservatoryRunner, dataset: Dataset = PRETEND_STARS) -> ui.Screen:
    """Render the displayed run, or `dataset` alone. A star chart shows boundaries only while the inspector is open."""
    screen = render_run(runner, dataset=dataset)
    scene = apply_night_style(screen.require_scene())
    if runner.playback and runner.theme is CHART_THEME and runner.session.progress.panel != "brain":
        remove_boundaries(scene, runner.playback.network)
    return screen


def render_star_selector(runner: ObservatoryRunner) -> Node:
    """Render the selector of the followed pretend star."""

    def select_star(letter: str) -> None:
        runner.state.star_index = LETTERS.index(letter)

    icons = [ui.render_sprite(sprite, label=_(name)) for sprite, name in zip(SPRITES, CHART_THEME.class_names)]
    labels = {letter: [icons[label], letter] for letter, label in zip(LETTERS, PRETEND_STARS.labels)}
    return ui.render_toggle_group("star", _("Follow a star"), labels, LETTERS[runner.state.star_index], select_star)


def _describe_run(slot: str, runner: ObservatoryRunner) -> str:
    run = runner.require_run(slot)
    message = _("It sorts all {total} stars.") if run.is_solved else _("It is stuck at {hits} out of {total}.")
    return message.format(**run.counts)


def build_experiment_steps(
    step_id: str,
    question: str,
    create_job: Callback[ObservatoryState, Job[TrainingRun]],
    view: View[ObservatoryState] = render_chart,
    *,
    invitation: str = "",
    **prediction_fields: Any,
) -> list[Step[ObservatoryState]]:
    """Return a prediction of whether a run solves its dataset, and the training step `step_id`.

    Without an `invitation`, training starts as soon as the prediction is made.
    """
    return [
        steps.PredictionStep(
            f"{step_id}-guess",
            question,
            YES_OR_NO,
            view,
            describe_result=partial(_describe_run, step_id),
            correct_id=lambda runner: runner.require_run(step_id).is_solved,
            **prediction_fields,
        ),
        steps.TrainingStep(
            step_id,
            create_job,
            view,
            title_id=step_id,
            prediction_id=f"{step_id}-guess",
            invitation=invitation or N_("Ready! Press TRAIN."),
            starts_on_enter=not invitation,
            progress_speech=N_("Guess, error, blame, nudge. Again and again!"),
        ),
    ]
