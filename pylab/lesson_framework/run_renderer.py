"""Renders the displayed run: field, metrics and timeline, according to the inspector state."""

from math import dist
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lab.dataset import MAX_SOLVER_UNITS, Dataset, Point
from pylab.lab.metrics import Metrics
from pylab.lesson_framework.runner import LessonRunner
from pylab.nn.network import Network
from pylab.runtime.playback import Playback
from pylab.runtime.screen import Scene, SceneItem, Screen
from pylab.runtime.theme import DatasetTheme
from pylab.ui.scene import items
from pylab.ui.scene.field import build_example_items, build_field_scene, build_witness_items
from pylab.ui.scene.hidden_space import build_hidden_space_scene, has_planar_hidden_space
from pylab.ui.scene.taps import add_tap_handler
from pylab.ui.widgets.badges import PAPER, render_badge
from pylab.ui.widgets.controls import memoize_html, render_sprite
from pylab.ui.widgets.timeline import render_timeline

_TAP_RADIUS = 0.07


def is_inspector_available(runner: LessonRunner[Any]) -> bool:
    progress = runner.session.progress
    return bool(progress.finished or progress.panel or not runner.place.hides_inspector)


def render_metrics(metrics: Metrics, theme: DatasetTheme, title: str = "") -> Node:
    """Render the per-class counts of `metrics`, as in `Sheep safe: a/b, Zombies blocked: c/d`."""

    def render_class(label: int, correct_count: int, total_count: int) -> Node:
        picture = render_sprite(theme.sprites[label]) if theme.sprites else None
        return h.span(class_=["score-count", correct_count == total_count and "full"])[
            picture, f"{_(theme.score_labels[label])}: ", h.b[f"{correct_count}/{total_count}"]
        ]

    return h.p(".score")[
        h.b[title, " "] if title else None,
        render_class(1, metrics.true_positive_count, metrics.positive_count),
        h.span(".visually-hidden")[", "],
        render_class(0, metrics.true_negative_count, metrics.negative_count),
    ]


@memoize_html
def render_unit_icons(unit_count: int, *, is_unsure: bool = False) -> Node:
    """Render a badge for each of `unit_count` hidden units, and the output unit's sprite if there are several."""
    boss = (
        [h.span(aria_hidden="true")["→"], render_sprite("boss-unsure" if is_unsure else "boss")]
        if unit_count > 1
        else None
    )
    badges = [render_badge(i) for i in range(min(unit_count, MAX_SOLVER_UNITS))]
    return h.span(".unit-list", aria_hidden="true")[render_sprite("neuron") if unit_count == 1 else None, badges, boss]


def _render_loss_meter(playback: Playback) -> Node:
    """Render the loss as a bar, which shows progress while the accuracy is constant."""
    max_loss = max(checkpoint.loss for checkpoint in playback.run.checkpoints) or 1.0
    fraction = f"{playback.checkpoint.loss / max_loss:.3f}"
    return h.label(".meter")[_("Error"), h.meter(value=fraction)]


def show_prediction(runner: LessonRunner[Any], network: Network, point: Point) -> None:
    """Show the class that `network` predicts at `point` as a notice."""
    class_name = runner.theme.class_names[network.predict_point(point) >= 0.5]
    runner.session.notice = _("The brain says: {kind}.", kind=_(class_name))
    runner.session.effects.play_sound("tap")


def _add_probe(runner: LessonRunner[Any], scene: Scene, dataset: Dataset) -> None:
    """Make a tap on `scene` select an example or a point. The inspector, or else a notice, shows its prediction."""
    frame = runner.theme.frame

    def probe(point: Point) -> None:
        distance, nearest = min((dist(frame.normalize_point(x, y), point), (x, y)) for x, y, _label in dataset.rows)
        runner.inspector.probe = nearest if distance < _TAP_RADIUS else frame.denormalize_point(*point)
        if not runner.session.progress.panel:
            show_prediction(runner, runner.require_playback().network, runner.inspector.probe)

    add_tap_handler(scene, probe)
    if runner.inspector.probe:
        scene.items.append(items.build_ring(frame.normalize_point(*runner.inspector.probe), PAPER))


def _build_faint_items(dataset: Dataset, theme: DatasetTheme) -> list[SceneItem]:
    """Return small, faint items for the training `dataset`, drawn behind the test set."""
    training_items = build_example_items(theme.frame.normalize_dataset(dataset), None, theme, is_test_set=True)
    small = {"translucent": True, "animation": "still", "size": 0.05}
    return [item | small if item["type"] == "sprite" else item for item in training_items]


def render_run(
    runner: LessonRunner[Any],
    speech: str = "",
    controls: Node = None,
    *,
    dataset: Dataset | None = None,
    test_set: Dataset | None = None,
    shows_witness: bool = True,
) -> Screen:
    """Render the displayed run, or `dataset` alone if there is none.

    With `shows_witness`, an inseparable dataset shows its witness rows at the last checkpoint.
    """
    playback, inspector, theme = runner.playback, runner.inspector, runner.theme
    if not playback:
        return Screen(speech, controls, build_field_scene(dataset or Dataset(), None, theme))
    run, network = playback.run, playback.network
    scores = [render_metrics(run.dataset.evaluate(network), theme)]
    if inspector.shows_hidden_space and has_planar_hidden_space(network):
        scene = build_hidden_space_scene(run.dataset, network, theme)
    elif inspector.shows_test_set and test_set:
        scene = build_field_scene(
            test_set, playback.full_network, theme, disabled_units=playback.disabled_units, is_night=theme.has_night
        )
        scene.items = [
            *_build_faint_items(run.dataset, theme),
            *(item | {"key": f"night-{item.get('key')}"} for item in scene.items),
        ]
        scores.append(render_metrics(test_set.evaluate(network), theme, _("Night test")))
        _add_probe(runner, scene, test_set)
    else:
        scene = build_field_scene(
            run.dataset,
            playback.full_network,
            theme,
            disabled_units=playback.disabled_units,
            is_night=bool(playback.night_seconds or playback.disabled_units),
        )
        if shows_witness and playback.is_at_end and run.search and not playback.disabled_units:
            for item in scene.items:
                if item.get("key") in [f"animal-{row}" for row in run.search.witness]:
                    item["animation"] = "idle"  # Witness rows stay inside their rings during the night animation.
            scene.items[:0] = build_witness_items(theme.frame.normalize_dataset(run.dataset), run.search.witness)
        if playback.night_seconds and runner.is_win(run) and not playback.disabled_units:
            scene.items.append(items.build_confetti())
        if is_inspector_available(runner):
            _add_probe(runner, scene, run.dataset)
    is_unsure = not playback.is_at_end and playback.checkpoint.correct_count < len(run.dataset)
    gauge = h.div(".indicators")[
        render_unit_icons(run.first_layer_size, is_unsure=is_unsure), _render_loss_meter(playback)
    ]
    footer = render_timeline(playback) if is_inspector_available(runner) else gauge
    return Screen(speech, controls, scene, score=[scores, footer], test_set=test_set)
