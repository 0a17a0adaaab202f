"""Makes a scene respond to taps, from a pointer or from the keyboard cursor."""

from collections.abc import Callable, Sequence
from math import dist

from pylab.lab.dataset import Point
from pylab.runtime.screen import Scene
from pylab.ui.scene.descriptions import describe_region


def add_tap_handler(
    scene: Scene, on_tap: Callable[[Point], object], describe_point: Callable[[float, float], str] = describe_region
) -> Scene:
    """Make a tap on `scene` call `on_tap` with its position, and return `scene`."""
    scene.on_pointer = lambda event: event.phase == "down" and on_tap((event.x, event.y))
    scene.describe_point = describe_point
    return scene


def add_point_selector(scene: Scene, points: Sequence[Point], on_select: Callable[[int], object]) -> Scene:
    """Make a tap on `scene` call `on_select` with the index of the nearest of `points`, and return `scene`."""
    return add_tap_handler(scene, lambda tap: on_select(min(range(len(points)), key=lambda i: dist(points[i], tap))))
