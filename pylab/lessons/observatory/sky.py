"""Chapter 1: aim the telescope at four pretend stars, and plot them on the chart."""

from functools import partial
from math import dist

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lab import Point
from pylab.lesson_framework import Chapter, steps
from pylab.lessons.observatory import prompts
from pylab.lessons.observatory.chart import render_chart
from pylab.lessons.observatory.configs import PRETEND_POSITIONS, PRETEND_STARS
from pylab.lessons.observatory.notebook import CHART_THEME, SPRITES
from pylab.lessons.observatory.state import ObservatoryRunner, ObservatoryState

SKY_POSITIONS = ((0.14, 0.66), (0.86, 0.56), (0.36, 0.86), (0.68, 0.78))
_MOUNT = (0.5, 0.27)
_HILLS = {
    "#2a2850": ((-1.2, 0.34), (-0.7, 0.2), (-0.3, 0.36), (0.1, 0.22), (0.7, 0.2), (1.1, 0.38), (1.5, 0.2), (2, 0.3)),
    "#1f4a48": ((-1, 0.05), (-0.3, 0.08), (0.1, 0.15), (0.5, 0.17), (0.9, 0.15), (1.3, 0.08), (2, 0.05)),
}


def _build_telescope(target: Point, *, has_beam: bool) -> list[ui.SceneItem]:
    """Return a telescope on a tripod, aimed at `target`."""
    dx, dy = ((end - start) / dist(_MOUNT, target) for start, end in zip(_MOUNT, target))

    def get_point(distance: float, offset: float = 0.0, start: Point = _MOUNT) -> Point:
        return start[0] + distance * dx - offset * dy, start[1] + distance * dy + offset * dx

    light = [get_point(0.2, 0.035), get_point(0, 0.07, target), get_point(0, -0.07, target), get_point(0.2, -0.035)]
    tubes = [(-0.14, -0.08, 0.024, "#969eb6"), (-0.08, 0.05, 0.052, "#c08a4e"), (0.05, 0.18, 0.072, ui.GOLD)]
    outlines = [(start - 0.007, end + 0.007, width + 0.014, ui.INK) for start, end, width, _colour in tubes]
    parts = [*outlines, *tubes, (0.17, 0.2, 0.086, "#bff2f2")]
    return [
        *[ui.build_polygon(light, "#fff19a30")] * has_beam,
        *(ui.build_line([_MOUNT, (x, 0.07)], "#8a5a36", 0.014) for x in (0.41, 0.5, 0.59)),
        *(ui.build_bar(get_point(start), get_point(end), width, colour) for start, end, width, colour in parts),
        ui.build_dots([_MOUNT], "#e2c080", "circle", 0.014),
    ]


def _build_sky_scene(observed: list[int]) -> ui.Scene:
    aim = SKY_POSITIONS[observed[-1]] if observed else (0.8, 0.7)
    names = [SPRITES[label] if i in observed else "star-unknown" for i, label in enumerate(PRETEND_STARS.labels)]
    scene_items = [
        *(ui.build_polygon([(-9, -9), (-9, 0.1), *tops, (9, 0.1), (9, -9)], colour) for colour, tops in _HILLS.items()),
        *_build_telescope(aim, has_beam=bool(observed)),
        ui.build_prop("night-moon", (0.93, 0.93), 0.12),
        ui.build_prop("night-dome", (0.88, 0.17), 0.11),
        ui.build_actor("stargazer", (0.24, 0.12)),
        *(ui.build_sprite(f"animal-{i}", name, SKY_POSITIONS[i], 0.12) for i, name in enumerate(names)),
        ui.build_ring(aim, ui.GOLD, 0.075) if observed else ui.build_hand(SKY_POSITIONS[0]),
    ]
    text = _("A telescope under four bright stars. You have looked at {count} of them.", count=len(observed))
    return ui.Scene(text, scene_items, "night-sky", "night-sky")


def _render_measurements(star: int) -> Node:
    gauges = [
        h.label(".meter.star-measurement")[_(name), h.meter(value=str(value)), h.b[format_number(value, 1)]]
        for name, value in zip(CHART_THEME.axis_names or (), PRETEND_POSITIONS[star])
    ]
    return h.div(".indicators")[ui.render_sprite(SPRITES[PRETEND_STARS.labels[star]]), gauges]


def _describe_observation(runner: ObservatoryRunner) -> str:
    if not runner.state.observed_stars:
        return _("Help me tell giant stars from dwarfs! Tap a star to aim my telescope.")
    if PRETEND_STARS.labels[runner.state.observed_stars[-1]]:
        return _("That one is a giant, hot and bright. Tap another star!")
    return _("That one is a dwarf, cool and dim. Tap another star!")


def _render_sky(runner: ObservatoryRunner) -> ui.Screen:
    observed = runner.state.observed_stars

    def observe(star: int) -> None:
        observed[:] = [*(other for other in observed if other != star), star]
        runner.session.effects.play_sound("tap")

    next_star = min(range(len(PRETEND_STARS)), key=observed.count)
    button = ui.render_button("aim", _("Next star"), partial(observe, next_star), icon="icon-eye")
    scene = ui.add_point_selector(_build_sky_scene(observed), SKY_POSITIONS, observe)
    return ui.Screen("", button, scene, score=_render_measurements(observed[-1]) if observed else None)


CHAPTER = Chapter[ObservatoryState](
    "night-sky",
    N_("The night sky"),
    [
        steps.ExerciseStep(
            "night-sky",
            _describe_observation,
            _render_sky,
            is_complete=lambda runner: len(set(runner.state.observed_stars)) == len(PRETEND_STARS),
            success_speech=N_("You measured all four! Let's put them on my chart."),
            prompt=prompts.SKY,
        ),
        steps.DialogueStep(
            "chart", N_("Hot stars go right, and bright stars go up. These four are only pretend!"), render_chart
        ),
    ],
    state_fields=("observed_stars",),
)
