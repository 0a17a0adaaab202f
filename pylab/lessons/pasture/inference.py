"""Using a trained network: mystery animals dropped on the field, and a walk in a zombie costume."""

from dataclasses import dataclass, field, replace
from math import dist

from htpy import Node

from pylab import ui
from pylab.animals import SHEEP
from pylab.i18n import _
from pylab.lab import Point, TrainingRun
from pylab.lesson_framework import render_next_button
from pylab.lessons.pasture.state import PastureRunner

_MAX_QUERY_COUNT = 6
_BOX_POSITIONS = [(x / 8, y / 8) for x in range(1, 8) for y in range(1, 8)]
_COSTUME_START = (0.12, 0.35)


@dataclass
class _Queries:
    points: list[Point] = field(default_factory=list)


def _predict_label(runner: PastureRunner, point: Point) -> int:
    return int(runner.require_playback().network.predict_point(point) >= 0.5)


def _is_ready(runner: PastureRunner) -> bool:
    """Return whether a finished run is displayed on its own field."""
    is_inspected = runner.inspector.shows_hidden_space or runner.inspector.shows_test_set
    return bool(runner.playback and not runner.is_training and not is_inspected)


def _add_pointer_handler(runner: PastureRunner, scene: ui.Scene, *, follows_drag: bool) -> list[Point]:
    """Make taps on `scene` add points, and return the points so far. With the side panel open, taps also probe."""
    points, probe, effects = runner.get_transient_state(_Queries).points, scene.on_pointer, runner.session.effects

    def handle_pointer(event: ui.PointerEvent) -> None:
        if event.phase == "down" or (event.phase == "move" and follows_drag):
            points[:] = [*points, (event.x, event.y)][-_MAX_QUERY_COUNT:]
        if event.phase == "up" and points:
            label = _predict_label(runner, points[-1])
            effects.play_sound("sheep" if label == SHEEP else "zombie")
            effects.announce(_("The Golem says: {kind}.", kind=_(runner.theme.class_names[label])))
        if probe and runner.session.progress.panel:
            probe(event)

    scene.on_pointer, scene.describe_point = handle_pointer, ui.describe_region
    return points


def add_mystery_animals(runner: PastureRunner, screen: ui.Screen, *, is_required: bool = False) -> ui.Screen:
    """Let a tap drop a box, from which the predicted animal looks out. With `is_required`, that is an exercise."""
    if not _is_ready(runner):
        return screen
    points = _add_pointer_handler(runner, screen.require_scene(), follows_drag=False)
    run = runner.require_playback().run
    for point in points:
        name = "mystery-sheep" if _predict_label(runner, point) == SHEEP else "mystery-zombie"
        screen.add_items(ui.build_sprite(f"mystery-{point}", name, point, 0.13, animation="hop"))
    if not points and run.is_solved:
        x, y = max(_BOX_POSITIONS, key=lambda position: min(dist(position, row[:2]) for row in run.dataset.rows))
        screen.add_items(ui.build_actor("mystery-box", (x, y), 0.13, "shiver"), ui.build_hand((x + 0.03, y - 0.02)))
    return replace(screen, is_exercise=is_required and not points)


def add_costume(runner: PastureRunner, screen: ui.Screen) -> ui.Screen:
    """Let the player walk about as a zombie, under the network's prediction for that position."""
    if not _is_ready(runner):
        return screen
    points = _add_pointer_handler(runner, scene := screen.require_scene(), follows_drag=True)
    x, y = points[-1] if points else _COSTUME_START
    is_admitted = _predict_label(runner, (x, y)) == SHEEP
    costume = ui.mark_as_foreground(ui.build_actor("player-costume", (x, y), 0.14, "hop" if is_admitted else "shiver"))
    verdict = _("Come in, sheep!") if is_admitted else _("Stop, zombie!")
    scene.items += [costume, ui.build_label(verdict, (min(0.8, max(0.2, x)), y + 0.12))]
    scene.description += f" {verdict}"
    if not points:
        scene.items.append(ui.build_hand(_COSTUME_START, (0.5, 0.38)))
    elif is_admitted:
        scene.items.append(ui.build_confetti())
        screen.speech = _("You fooled me! I only check where you stand.")
    return replace(screen, is_exercise=not points)


def render_next_after_query(runner: PastureRunner, _run: TrainingRun) -> Node:
    """Render Next once the player has used the network, or has opened the side panel, which may hide it."""
    has_query = bool(runner.get_transient_state(_Queries).points)
    return render_next_button(runner) if has_query or runner.session.progress.panel else None
