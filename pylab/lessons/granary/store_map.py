"""The map on which each store stands by its temperature and humidity."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import Dataset, Network
from pylab.lesson_framework import render_run
from pylab.lessons.granary.datasets import get_map_split
from pylab.lessons.granary.notebook import MAP_THEME
from pylab.lessons.granary.props import get_face_sprite, render_score_row, render_score_table
from pylab.lessons.granary.state import GranaryRunner

DOT_THEME = replace(MAP_THEME, sprites=None)
_EDGE = -0.05
_RADII = {"triangle": 0.017, "circle": 0.015, "cross": 0.009}
_AXIS_ENDS = (
    ("granary-cold", N_("cold"), 0.05, 0.19, False),
    ("granary-hot", N_("hot"), 0.95, 0.82, False),
    ("granary-dry", N_("dry"), 0.05, 0.19, True),
    ("granary-wet", N_("wet"), 0.95, 0.82, True),
)
_RAPTOR_POSITIONS = ((-0.375, 0.66), (-0.375, 0.26), (1.38, 0.46))


def build_edge_sprite(name: str, offset: float, is_vertical: bool) -> ui.SceneItem:
    """Return the sprite `name` beside the left edge if `is_vertical`, or else under the bottom edge."""
    return ui.build_prop(name, (_EDGE, offset + 0.02) if is_vertical else (offset, _EDGE + 0.02))


def build_edge_label(text: str, offset: float, is_vertical: bool) -> ui.SceneItem:
    return ui.build_label(text, (_EDGE, offset) if is_vertical else (offset, _EDGE), upright=is_vertical)


def build_raptor_items(raptors: Sequence[ui.Speaker], *, is_busy: bool = False) -> list[ui.SceneItem]:
    """Return `raptors` beside the map, where wide screens show them."""
    animation: ui.Animation = "hop" if is_busy else "idle"
    return [ui.build_actor(raptor.sprite, point, 0.15, animation) for raptor, point in zip(raptors, _RAPTOR_POSITIONS)]


def enlarge_dots(scene_items: list[ui.SceneItem]) -> list[ui.SceneItem]:
    """Return `scene_items` with larger dots, and crosses small enough to leave a dot's class visible."""
    return [
        item | {"radius": _RADII[item["shape"]]} if item["type"] == "dots" and item["radius"] < 0.03 else item
        for item in scene_items
    ]


def decorate_map(scene: ui.Scene, raptors: Sequence[ui.Speaker] = (), *, is_busy: bool = False) -> ui.Scene:
    """Replace the axis numbers of `scene` with pictures and words, and move the dots under the boundaries."""
    numbered = ui.build_axis_items(MAP_THEME)
    scene.items = enlarge_dots([item for item in scene.items if item not in numbered])
    scene.items.sort(key=lambda item: item["type"] == "dots" and item["radius"] in _RADII.values(), reverse=True)
    scene.items += build_raptor_items(raptors, is_busy=is_busy)
    for name, word, picture_offset, word_offset, is_vertical in _AXIS_ENDS:
        scene.items.append(build_edge_sprite(name, picture_offset, is_vertical))
        scene.items.append(build_edge_label(_(word), word_offset, is_vertical))
    scene.description = _("This is a map. Right is hotter, and up is wetter.") + " " + scene.description
    return scene


def build_map_scene(dataset: Dataset, network: Network | None = None, raptors: Sequence[ui.Speaker] = ()) -> ui.Scene:
    """Return the map of `dataset`. A step network is drawn with lines and no shading."""
    style: ui.FenceStyle = "string" if network and network.output_activation == "step" else "rails"
    return decorate_map(ui.build_field_scene(dataset, network, DOT_THEME, style=style), raptors)


@ui.memoize_html
def render_legend(*, shows_errors: bool = True) -> Node:
    marks = [
        (h.polygon(points="0,-7 7,6 -7,6", fill=ui.CLASS_COLOURS[0]), _(MAP_THEME.class_names[0])),
        (h.circle(".outlined", r=6, fill=ui.CLASS_COLOURS[1]), _(MAP_THEME.class_names[1])),
        (h.path(d="M-5 -5L5 5M5 -5L-5 5", stroke=ui.DANGER, stroke_width=3), _("mistake")),
    ]
    entries = [h.span[h.svg(viewBox="-8 -8 16 16", aria_hidden="true")[mark], text, " "] for mark, text in marks]
    return h.p(".map-legend")[entries[: 2 + shows_errors]]


def render_stores(raptors: Sequence[ui.Speaker], runner: GranaryRunner) -> ui.Screen:
    """Render the training set alone."""
    scene = ui.build_field_scene(get_map_split().train, None, DOT_THEME)
    decorate_map(scene, raptors, is_busy=bool(runner.session.jobs.active_job))
    return ui.Screen(scene=scene, score=render_score_table(render_legend(shows_errors=False)))


def render_map_run(raptors: Sequence[ui.Speaker], runner: GranaryRunner) -> ui.Screen:
    """Render the displayed run, or the training set until there is one."""
    if not (playback := runner.playback) or runner.session.jobs.active_job:
        return render_stores(raptors, runner)
    screen = render_run(runner, test_set=get_map_split().test)
    if not runner.inspector.shows_hidden_space:
        decorate_map(screen.require_scene(), raptors, is_busy=playback.is_playing)
    if not (runner.inspector.shows_test_set or playback.disabled_units):
        metrics, faces = playback.run.dataset.evaluate(playback.network), list(map(get_face_sprite, raptors))
        row = render_score_row("", metrics, faces, is_busy=playback.is_playing)
        screen.score = [render_score_table(row, render_legend()), ui.render_timeline(playback)]
    return screen
