"""Adds, moves and removes lines on the field, while an output unit is trained on their activations."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from math import dist
from typing import Any, Literal

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lab.dataset import Dataset, Point
from pylab.lab.geometry.boundaries import compute_truth_table, get_decision_boundaries
from pylab.lab.geometry.manual_lines import ManualLine
from pylab.lab.geometry.output_unit import fit_output_unit, has_mixed_region
from pylab.lab.metrics import Metrics
from pylab.lesson_framework.buttons import render_undo_button
from pylab.lesson_framework.editors.line_editor import (
    build_knob_items,
    clamp_point,
    compute_key_position,
    compute_knob_angle,
    find_knob,
)
from pylab.lesson_framework.run_renderer import render_metrics
from pylab.lesson_framework.runner import LessonRunner
from pylab.nn.activations import sigmoid
from pylab.nn.columns import Column, compute_weighted_sums
from pylab.nn.network import Network
from pylab.runtime.screen import PointerEvent, Scene, Screen
from pylab.runtime.theme import DatasetTheme
from pylab.ui.scene import items
from pylab.ui.scene.descriptions import describe_boundary, describe_metrics
from pylab.ui.scene.field import build_field_scene
from pylab.ui.scene.shading import compute_shading
from pylab.ui.widgets.badges import PAPER, render_badge
from pylab.ui.widgets.controls import render_button

MAX_LINE_COUNT = 6
TURN_DEGREES = 15
_HIT_RADIUS, _SLIDE_THRESHOLD, _DRAW_THRESHOLD = 0.06, 0.015, 0.1

Status = Literal["empty", "mixed", "inseparable", "solved"]
"""`mixed`: a region holds both classes. `inseparable`: none does, but no output unit fits the regions' labels."""


@dataclass
class _Gesture:
    kind: Literal["turn", "slide", "draw"]
    start: Point
    initial_status: Status
    selects_line: bool = False
    """Whether the press changed the selection, in which case a tap moves nothing."""
    anchor: Point = (0.0, 0.0)
    """For `slide`, the point of the line that is closest to `start`."""
    knob_end: int = 0
    is_drag: bool = False


@dataclass
class _EditorState:
    selected_index: int = -1
    is_selection_pinned: bool = False
    """True after selecting by button, so that the next gesture edits that line wherever it starts."""
    gesture: _Gesture | None = None
    is_repeating: bool = False
    """True within a sequence of key presses and turns, which is one undo entry."""


def _predict_smoothly(network: Network, columns: Sequence[Column]) -> Column:
    """Return a continuous function that crosses 0.5 where the step `network` changes its prediction.

    The output is an OR of ANDs of half-planes, so the function is a maximum of minima of signed distances.
    """
    distances = compute_weighted_sums(get_decision_boundaries(network), columns)
    terms = [
        set(compress(range(len(sides)), sides)) for sides, output in compute_truth_table(network).items() if output
    ]
    upper, lower = [1.0] * len(columns[0]), [-1.0] * len(columns[0])
    minima = [
        map(min, zip(upper, *(distances[i] for i in term)))
        for term in terms
        if not any(other < term for other in terms)
    ]
    return sigmoid([24 * max(values) for values in zip(lower, *minima)])


def build_line_scene(
    dataset: Dataset, network: Network | None, theme: DatasetTheme, fixed_count: int = 0, *, is_night: bool = False
) -> Scene:
    """Return the scene of the step `network`. Its first `fixed_count` lines are fences, and the rest are strings."""
    scene = build_field_scene(dataset, network, theme, style="string", is_night=is_night)
    scene.shading = compute_shading(partial(_predict_smoothly, network), 29) if network else None
    for item in scene.items:
        if item["type"] == "fence" and item["number"] <= fixed_count:
            item["style"] = "rails"
    return scene


class LineSetEditor:
    """Changes `lines` in place, so they must be covered by the step's `undo_fields`. Create one per render.

    A drag from free ground draws a line, and a tap moves the selected one. `dataset` is in the unit square.
    """

    def __init__(
        self,
        runner: LessonRunner[Any],
        dataset: Dataset,
        lines: list[ManualLine],
        fixed_lines: Sequence[ManualLine] = (),
    ) -> None:
        self._runner, self._dataset, self._lines, self._fixed_lines = runner, dataset, lines, fixed_lines
        self._state = state = runner.get_transient_state(_EditorState)
        if not 0 <= state.selected_index < len(lines):
            state.selected_index = len(lines) - 1

    @property
    def network(self) -> Network | None:
        lines = [*self._fixed_lines, *self._lines]
        return fit_output_unit(lines, self._dataset) if lines else None

    @property
    def status(self) -> Status:
        """Constant during a gesture, so that speech and controls do not resize the field under the pointer."""
        if self._state.gesture:
            return self._state.gesture.initial_status
        if not self._lines:
            return "empty"
        if self._evaluate().is_perfect:
            return "solved"
        return "mixed" if has_mixed_region([*self._fixed_lines, *self._lines], self._dataset) else "inseparable"

    def render(
        self, speech: str = "", controls: Node = None, example_stroke: tuple[Point, Point] | None = None
    ) -> Screen:
        """A hand demonstrates `example_stroke` while there are no lines."""
        theme, lines, fixed_count = self._runner.theme, self._lines, len(self._fixed_lines)
        scene = build_line_scene(self._dataset, self.network, theme, fixed_count)
        scene.on_pointer, scene.on_key = self._handle_pointer, self._handle_key
        if self.status == "solved" and not self._state.gesture:
            for item in scene.items:
                if theme.sprites and item.get("name") == theme.sprites[1]:
                    item["animation"] = "hop"
        if lines:
            scene.items += build_knob_items(self._selected, fixed_count + self._state.selected_index)
        elif example_stroke:
            scene.items += [items.build_line(example_stroke, PAPER, dashed=True), items.build_hand(*example_stroke)]
        next_index = fixed_count + (self._state.selected_index + 1) % max(1, len(lines))
        render_tool = partial(render_button, css="tool")
        tools = [
            render_tool("add-line", _("String"), self._add_by_button, icon="icon-plus", enabled=self._has_capacity),
            render_tool("turn", _("Turn"), self._turn, icon="icon-turn", enabled=bool(lines)),
            render_tool("swap", [render_badge(next_index), h.span[_("Pick")]], self._cycle, enabled=bool(lines)),
            render_tool("remove-line", _("Erase"), self._remove, icon="icon-erase", enabled=bool(lines)),
            render_undo_button(self._runner, self._reset_gesture),
        ]
        score = render_metrics(self._evaluate(), theme)
        return Screen(speech, controls, scene, score=score, tools=tools, css="has-line-set")

    @property
    def _selected(self) -> ManualLine:
        return self._lines[self._state.selected_index]

    @property
    def _has_capacity(self) -> bool:
        return len(self._fixed_lines) + len(self._lines) < MAX_LINE_COUNT

    def _evaluate(self) -> Metrics:
        network, labels = self.network, self._dataset.labels
        return self._dataset.evaluate(network) if network else Metrics.from_predictions(labels, [1] * len(labels), 2)

    def _reset_gesture(self) -> None:
        self._state.gesture, self._state.is_repeating = None, False

    def _begin_edit(self, *, is_repeating: bool = False) -> Status:
        """Push an undo entry, unless this edit continues a sequence. Return the status before the edit."""
        if not (is_repeating and self._state.is_repeating):
            self._runner.get_undo_history().push()
        self._state.is_repeating = is_repeating
        return self.status

    def _report_change(self, previous_status: Status) -> None:
        effects, metrics = self._runner.session.effects, self._evaluate()
        if self.status == "solved" != previous_status:
            effects.play_sound("solved")
        index, network = len(self._fixed_lines) + self._state.selected_index, self.network
        position = describe_boundary(index, get_decision_boundaries(network)[index]) if network and self._lines else ""
        effects.announce(f"{position} {describe_metrics(metrics, self._runner.theme)}")

    def _append_line(self, point: Point) -> None:
        self._lines.append(ManualLine(*point, 90))
        self._state.selected_index = len(self._lines) - 1
        self._runner.session.effects.play_sound("tap")

    def _add_by_button(self) -> None:
        """Add a horizontal line at the height that is furthest from the other lines' positions."""
        previous_status = self._begin_edit()
        y = max((0.5, 0.3, 0.7, 0.1, 0.9), key=lambda y: min([0.15, *(abs(line.y - y) for line in self._lines)]))
        self._append_line((0.5, y))
        self._state.is_selection_pinned = True
        self._report_change(previous_status)

    def _remove(self) -> None:
        previous_status = self._begin_edit()
        del self._lines[self._state.selected_index]
        self._state.selected_index = len(self._lines) - 1
        self._reset_gesture()
        self._runner.session.effects.play_sound("erase")
        self._report_change(previous_status)

    def _cycle(self) -> None:
        state = self._state
        state.selected_index, state.is_selection_pinned = (state.selected_index + 1) % len(self._lines), True
        self._reset_gesture()
        self._report_change(self.status)

    def _turn(self) -> None:
        previous_status = self._begin_edit(is_repeating=True)
        self._selected.degrees = (round(self._selected.degrees / TURN_DEGREES) - 1) * TURN_DEGREES % 360
        self._report_change(previous_status)

    def _handle_key(self, key: str) -> None:
        if not self._lines:
            return self._add_by_button()
        if key == "activate":
            return self._turn()
        previous_status = self._begin_edit(is_repeating=True)
        self._selected.x, self._selected.y = compute_key_position(self._selected, key)
        return self._report_change(previous_status)

    def _handle_pointer(self, event: PointerEvent) -> None:
        state, point = self._state, (event.x, event.y)
        if event.phase == "down":
            state.gesture = self._start_gesture(point)
        elif gesture := state.gesture:
            self._continue_gesture(gesture, point)
            if event.phase == "up":
                if not gesture.is_drag:
                    self._handle_tap(gesture)
                state.gesture, state.is_selection_pinned = None, False
                self._report_change(gesture.initial_status)

    def _start_gesture(self, point: Point) -> _Gesture:
        state = self._state
        if self._lines and (knob_end := find_knob(self._selected, point)):
            return _Gesture("turn", point, self.status, knob_end=knob_end)
        distances = [abs(line.boundary.signed_distance(*point)) for line in self._lines]
        indices = [state.selected_index] if state.is_selection_pinned and distances else range(len(distances))
        distance, index = min(((distances[i], i) for i in indices), default=(1.0, 0))
        if distance > _HIT_RADIUS:
            return _Gesture("draw", point, self.status)
        selects_line, state.selected_index = index != state.selected_index, index
        return _Gesture("slide", point, self.status, selects_line, self._selected.boundary.project_point(*point))

    def _continue_gesture(self, gesture: _Gesture, point: Point) -> None:
        if not gesture.is_drag:
            if dist(gesture.start, point) < (_DRAW_THRESHOLD if gesture.kind == "draw" else _SLIDE_THRESHOLD):
                return
            gesture.is_drag = True
            self._begin_edit()
            is_new_line = gesture.kind == "draw" and self._has_capacity and not self._state.is_selection_pinned
            if is_new_line or not self._lines:
                self._append_line(point)
        line, (x, y), (start_x, start_y) = self._selected, point, gesture.start
        if gesture.kind == "slide":
            line.x, line.y = clamp_point((gesture.anchor[0] + x - start_x, gesture.anchor[1] + y - start_y))
            return
        if gesture.kind == "draw":
            line.x, line.y = clamp_point(((start_x + x) / 2, (start_y + y) / 2))
        line.degrees = compute_knob_angle(line, gesture.knob_end or 1, point)

    def _handle_tap(self, gesture: _Gesture) -> None:
        if gesture.kind == "turn" and not self._state.is_selection_pinned:
            self._turn()
        elif not gesture.selects_line:
            self._begin_edit()
            if not self._lines:
                self._append_line(gesture.start)
            self._selected.x, self._selected.y = gesture.start
