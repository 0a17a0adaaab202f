"""River Valley's scenery. It all lies outside the field, so that nothing can be mistaken for a fence."""

from functools import cache
from math import sin

from pylab import ui
from pylab.lesson_framework import render_run
from pylab.lesson_framework.run_descriptions import with_mood
from pylab.lessons.pasture.datasets import RIVER, RIVER_TEST_SET
from pylab.lessons.pasture.state import PastureRunner

_MARGIN = 0.075
_SLOPE_SPRITES = ("pine", "pine", "boulder", "pine", "pine", "pine", "boulder")


def _build_wavy_band(top: float, bottom: float, colour: str) -> ui.SceneItem:
    xs = [i / 16 for i in range(-24, 41)]
    bank = [(x, top + 0.007 * sin(14 * x)) for x in xs]
    return ui.build_polygon([*bank, (xs[-1], bottom), (xs[0], bottom)], colour)


@cache
def _build_scenery() -> list[ui.SceneItem]:
    """Return a river along the bottom of the field, and wooded slopes on its other sides."""
    river = [_build_wavy_band(-0.014, -0.17, "#e2c080"), _build_wavy_band(-0.026, -0.155, "#4189dc")]
    river_sprites = [("duck", 0.42), ("ripple", 0.15), ("ripple", 0.6), ("lily-pad", 0.8)]
    placements = [(name, (x, -0.048)) for name, x in river_sprites]
    placements += [("pine", (i / 9, 1.045 + i % 2 * 0.015)) for i in range(10)]
    for side in (-1, 1):
        placements += [
            (name, (0.5 + side * (0.565 + i % 2 * 0.02), 0.9 - i * 0.14)) for i, name in enumerate(_SLOPE_SPRITES)
        ]
    return ui.mark_as_background([*river, *(ui.build_prop(name, position, 0.055) for name, position in placements)])


def add_valley_scenery(screen: ui.Screen) -> ui.Screen:
    """Add the scenery to `screen`, unless it shows the hidden space."""
    if screen.scene and screen.scene.ground == "pasture":
        screen.scene.items += _build_scenery()
        screen.scene.margin = _MARGIN
    return screen


def render_valley(runner: PastureRunner) -> ui.Screen:
    """Render the displayed run, or the dataset alone, in River Valley."""
    return add_valley_scenery(with_mood(runner, render_run(runner, dataset=RIVER, test_set=RIVER_TEST_SET)))
