"""Edits straight lines ("strings") on the field: slide, turn and flip, by drags, taps or keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import atan2, degrees, dist
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lab.dataset import Dataset, Point
from pylab.lab.geometry.manual_lines import ManualLine, build_step_network
from pylab.lab.metrics import Metrics
from pylab.lesson_framework.run_renderer import render_metrics
from pylab.lesson_framework.runner import LessonRunner
from pylab.nn.activations import sigmoid
from pylab.nn.columns import Column, compute_weighted_sums
from pylab.runtime.screen import PointerEvent, SceneItem, Screen
from pylab.ui.scene import items
from pylab.ui.scene.descriptions import describe_boundary, describe_metrics
from pylab.ui.scene.field import build_field_scene
from pylab.ui.scene.shading import compute_shading
from pylab.ui.widgets.badges import PAPER, get_unit_colour, render_badge
from pylab.ui.widgets.controls import render_button
from pylab.world.tile_map import DIRECTIONS

_TURN_DEGREES, _SLIDE_DISTANCE = 22.5, 0.04
_HIT_RADIUS, _KNOB_DISTANCE = 0.08, 0.27


@dataclass
class _EditorState:
    selected_index: int = 0
    is_selection_pinned: bool = False
    """True after selecting by button, so that the next press moves that line and not the nearest."""
    moved_indices: frozenset[int] = frozenset()
    was_perfect: bool = False
    held_knob: int = 0
    """1 or -1 while the knob at that end of the line is held."""
    is_pressed: bool = False


def build_ghost_items(lines: Sequence[ManualLine]) -> list[SceneItem]:
    """Return faint items for the player's `lines`, for comparison with trained boundaries."""
    style = {"colour": PAPER, "off_field": False}
    return [
        items.build_fence(i, line.boundary, style="ghost") | style | {"key": f"ghost-{i}"}
        for i, line in enumerate(lines)
    ]


class LineEditor:
    """Changes `lines` in place, so they belong in the lesson's state. Create one per render.

    The positive class is predicted on the positive side of every line.
    """

    def __init__(self, runner: LessonRunner[Any], dataset: Dataset, lines: Sequence[ManualLine]) -> None:
        self._runner, self._dataset, self._lines = runner, dataset, lines
        self._state = runner.get_transient_state(_EditorState)

    def render(self, speech: str = "", controls: Node = None) -> Screen:
        theme, state, lines = self._runner.theme, self._state, self._lines
        metrics = self._evaluate(lines)
        scene = build_field_scene(self._dataset, build_step_network(lines, theme.frame), theme, style="string")
        scene.shading = compute_shading(self._predict_smoothly, 41)
        scene.on_pointer, scene.on_key = self._handle_pointer, self._handle_key
        if metrics.is_perfect:
            positives = [item for item in scene.items if theme.sprites and item.get("name") == theme.sprites[1]]
            for item in positives:
                item["animation"] = "hop"
            scene.items += [items.build_confetti()] if positives and state.was_perfect else []
        else:
            scene.items += [_build_drag_hint(line) for i, line in enumerate(lines) if i not in state.moved_indices][:1]
        scene.items += build_knob_items(self._selected, state.selected_index)
        needs_flip = self._needs_flip(metrics)
        other_label = [render_badge(self._other_index), h.span[_("Other string")]]
        tools = [
            render_button("turn", _("Turn"), self._turn, icon="icon-turn", css="tool"),
            render_button(
                "flip", _("Flip"), self._flip, icon="icon-flip", css="tool highlighted" if needs_flip else "tool"
            ),
            render_button("swap", other_label, self._select_other, css="tool") if len(lines) > 1 else None,
        ]
        speech = _("Your string faces the wrong way. Press Flip!") if needs_flip else speech
        return Screen(speech, controls, scene, score=render_metrics(metrics, theme), tools=tools)

    @property
    def _selected(self) -> ManualLine:
        return self._lines[self._state.selected_index]

    @property
    def _other_index(self) -> int:
        return (self._state.selected_index + 1) % len(self._lines)

    def _evaluate(self, lines: Sequence[ManualLine]) -> Metrics:
        return self._dataset.evaluate(build_step_network(lines, self._runner.theme.frame))

    def _needs_flip(self, metrics: Metrics) -> bool:
        """Return whether the released line excludes every positive, and would be more accurate facing the other way."""
        state = self._state
        if state.is_pressed or state.selected_index not in state.moved_indices or metrics.true_positive_count:
            return False
        flipped_line = replace(self._selected, degrees=self._selected.degrees + 180)
        flipped = self._evaluate([flipped_line if line is self._selected else line for line in self._lines])
        return flipped.true_positive_count > 0 and flipped.correct_count > metrics.correct_count

    def _predict_smoothly(self, columns: Sequence[Column]) -> Column:
        """A step function cannot be interpolated, so the shading follows the distance to the nearest line."""
        sums = compute_weighted_sums([line.boundary for line in self._lines], columns)
        return sigmoid([12 * min(distances) for distances in zip(*sums)])

    def _report_change(self) -> None:
        state, effects, metrics = self._state, self._runner.session.effects, self._evaluate(self._lines)
        if metrics.is_perfect and not state.was_perfect:
            effects.play_sound("solved")
        state.was_perfect = metrics.is_perfect
        position = describe_boundary(state.selected_index, self._selected.boundary)
        effects.announce(f"{position} {describe_metrics(metrics, self._runner.theme)}")

    def _update_selected(self, **changes: float) -> None:
        vars(self._selected).update(changes)
        self._state.moved_indices |= {self._state.selected_index}

    def _turn(self) -> None:
        self._update_selected(degrees=(round(self._selected.degrees / _TURN_DEGREES) - 1) * _TURN_DEGREES % 360)
        self._report_change()

    def _flip(self) -> None:
        self._update_selected(degrees=(self._selected.degrees + 180) % 360)
        self._report_change()

    def _select_other(self) -> None:
        self._state.selected_index, self._state.is_selection_pinned = self._other_index, True
        self._report_change()

    def _handle_key(self, key: str) -> None:
        if key == "activate":
            return self._turn()
        x, y = compute_key_position(self._selected, key)
        self._update_selected(x=x, y=y)
        return self._report_change()

    def _handle_pointer(self, event: PointerEvent) -> None:
        state, point = self._state, (event.x, event.y)
        state.is_pressed = event.phase != "up"
        if event.phase == "up":
            return self._report_change()
        if event.phase == "down":
            state.held_knob = find_knob(self._selected, point)
            distance, index = min((abs(line.boundary.signed_distance(*point)), i) for i, line in enumerate(self._lines))
            if not state.held_knob and (distance < _HIT_RADIUS or not state.is_selection_pinned):
                state.selected_index = index
        line, state.is_selection_pinned = self._selected, False
        if state.held_knob:
            return self._update_selected(degrees=compute_knob_angle(line, state.held_knob, point))
        return self._update_selected(x=event.x, y=event.y)


def _get_knobs(line: ManualLine) -> dict[int, Point]:
    """Return the rotation handles of `line` that are on the field, by end (1 or -1)."""
    a, b, _c = line.boundary
    knobs = {end: (line.x - end * _KNOB_DISTANCE * b, line.y + end * _KNOB_DISTANCE * a) for end in (1, -1)}
    return {end: point for end, point in knobs.items() if 0 <= min(point) <= max(point) <= 1}


def find_knob(line: ManualLine, point: Point) -> int:
    """Return the end (1 or -1) of `line` whose rotation handle a press at `point` hits, or 0."""
    return next((end for end, knob in _get_knobs(line).items() if dist(knob, point) < _HIT_RADIUS), 0)


def compute_knob_angle(line: ManualLine, end: int, point: Point) -> int:
    """Return the `degrees` at which the rotation handle `end` of `line` points towards `point`."""
    return round(degrees(atan2(point[1] - line.y, point[0] - line.x)) - 90 * end) % 360


def compute_key_position(line: ManualLine, key: str) -> Point:
    """Return the position of `line` after one press of the arrow `key`."""
    dx, dy = DIRECTIONS.get(key, (0, 0))
    return clamp_point((line.x + dx * _SLIDE_DISTANCE, line.y - dy * _SLIDE_DISTANCE))


def clamp_point(point: Point) -> Point:
    """Return the nearest point of the unit square, in thousandths."""
    x, y = (round(max(0.0, min(1.0, value)), 3) for value in point)
    return x, y


def build_knob_items(line: ManualLine, unit_index: int) -> list[SceneItem]:
    return [
        item
        for end, knob in _get_knobs(line).items()
        for item in (
            items.build_dots([knob], get_unit_colour(unit_index), "circle", 0.045),
            items.build_sprite(f"knob{end}", "icon-turn", knob, 0.06, animation="still"),
        )
    ]


def _build_drag_hint(line: ManualLine) -> SceneItem:
    """Return a hand that drags `line` towards the centre."""
    x, y, (a, b, _c) = line.x, line.y, line.boundary
    distance = 0.25 if a * (0.5 - x) + b * (0.5 - y) >= 0 else -0.25
    return items.build_hand((x, y), (x + distance * a, y + distance * b))
