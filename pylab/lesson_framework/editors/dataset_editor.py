"""Edits a dataset on the field: place, move, erase and undo, by taps, drags or keys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist
from time import monotonic
from typing import Annotated, Any

from htpy import Node

from pylab.animals import MAX_MANUAL_EXAMPLES, SHEEP, ZOMBIE
from pylab.i18n import N_, _
from pylab.lab.dataset import Dataset, Point
from pylab.lesson_framework.buttons import render_undo_button
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import PointerEvent, Screen
from pylab.ui.scene import items
from pylab.ui.scene.descriptions import describe_region
from pylab.ui.scene.field import build_field_scene, get_sprite_size
from pylab.ui.widgets.badges import GOLD
from pylab.ui.widgets.controls import render_button

_DRAG_THRESHOLD = 0.024
_DOUBLE_TAP_SECONDS = 0.4
_LABELS_BY_TOOL = {"sheep": SHEEP, "zombie": ZOMBIE}
_TOOLS = {"sheep": (N_("Sheep"), "sheep"), "zombie": (N_("Zombie"), "zombie"), "erase": (N_("Erase"), "icon-erase")}


@dataclass
class _EditorState:
    tool: str = "sheep"
    is_tool_chosen: bool = False
    placed_time: float = 0.0
    """When the newest example was placed. The second half of a double tap must not select it."""
    selected_index: int | None = None
    press_position: Point | None = None
    """Where the selected example was pressed, until the pointer moves or is released."""
    is_dragging: bool = False


def is_editable_dataset(dataset: Dataset) -> bool:
    """Return whether this editor could have produced `dataset`. Saves and links are validated with it."""
    in_range = all(len(row) == 3 and 0 <= min(row) <= max(row) <= 1 for row in dataset.rows)
    return len(dataset) <= MAX_MANUAL_EXAMPLES and in_range


EditableDataset = Annotated[Dataset, is_editable_dataset]
"""The type of a stored dataset that this editor edits."""


def find_nearest_row(dataset: Dataset, point: Point) -> int | None:
    """Return the index of the example whose sprite a tap at `point` hits, allowing for a thumb's error."""
    distance, index = min(((dist(row[:2], point), i) for i, row in enumerate(dataset.rows)), default=(1, 0))
    return index if distance < 0.7 * get_sprite_size(len(dataset)) else None


class DatasetEditor:
    """Edits the state field `field_name`, which must be among the step's `undo_fields`. Create one per render.

    Until the player selects a tool, `get_default_tool` decides what a tap at a point places.
    """

    def __init__(
        self, runner: LessonRunner[Any], field_name: str, get_default_tool: Callable[[Point], str] | None = None
    ) -> None:
        self._runner, self._field_name, self._get_default_tool = runner, field_name, get_default_tool
        self._state, self._effects = runner.get_transient_state(_EditorState), runner.session.effects

    @property
    def dataset(self) -> Dataset:
        dataset: Dataset = getattr(self._runner.state, self._field_name)
        return dataset

    def replace(self, dataset: Dataset) -> None:
        """Replace the whole dataset, undoably."""
        self._runner.get_undo_history().push()
        self._deselect()
        setattr(self._runner.state, self._field_name, dataset)

    def render(self, speech: str = "", controls: Node = None) -> Screen:
        state, dataset = self._state, self.dataset
        scene = build_field_scene(dataset, None, self._runner.theme)
        scene.on_pointer, scene.describe_point = self._handle_pointer, self._describe_point
        if not dataset.rows:
            scene.items.append(items.build_hand((0.25, 0.72)))
        if state.selected_index is not None:
            x, y, _label = dataset.rows[state.selected_index]
            scene.items.append(items.build_ring((x, y), GOLD))
            speech = speech if state.is_dragging or state.press_position else _("Now tap where it should go.")
        tools = [
            render_button(
                f"tool-{tool}",
                _(label),
                partial(self._select_tool, tool),
                icon=icon,
                pressed=state.tool == tool,
                css="tool",
            )
            for tool, (label, icon) in _TOOLS.items()
        ]
        return Screen(speech, controls, scene, tools=[tools, render_undo_button(self._runner, self._deselect)])

    def _deselect(self) -> None:
        self._state.selected_index = None

    def _select_tool(self, tool: str) -> None:
        self._state.tool, self._state.is_tool_chosen = tool, True
        self._deselect()

    def _describe_point(self, x: float, y: float) -> str:
        index = find_nearest_row(self.dataset, (x, y))
        return describe_region(x, y) if index is None else _(self._runner.theme.class_names[self.dataset.labels[index]])

    def _move_selected(self, point: Point) -> None:
        rows = ((*point, row[2]) if i == self._state.selected_index else row for i, row in enumerate(self.dataset.rows))
        setattr(self._runner.state, self._field_name, Dataset.from_rows(rows))

    def _handle_pointer(self, event: PointerEvent) -> None:
        state, point = self._state, (event.x, event.y)
        if event.phase == "down":
            self._handle_press(point)
        elif event.phase == "up":
            is_double_tap = monotonic() - state.placed_time < _DOUBLE_TAP_SECONDS
            if state.is_dragging or (is_double_tap and state.selected_index == len(self.dataset) - 1):
                self._deselect()
            state.press_position, state.is_dragging = None, False
        elif state.selected_index is not None:
            if state.press_position and dist(state.press_position, point) > _DRAG_THRESHOLD:
                self._runner.get_undo_history().push()
                state.press_position, state.is_dragging = None, True
            if state.is_dragging:
                self._move_selected(point)

    def _handle_press(self, point: Point) -> None:
        state, rows, index = self._state, self.dataset.rows, find_nearest_row(self.dataset, point)
        if state.selected_index is not None:
            self._runner.get_undo_history().push()
            self._move_selected(point)
            state.is_dragging = True
            self._effects.announce(_("Moved to the {region}.", region=describe_region(*point)))
        elif state.tool == "erase":
            if index is not None:
                self.replace(Dataset(rows[:index] + rows[index + 1 :]))
                self._effects.play_sound("erase")
                self._effects.announce(_("Erased."))
        elif index is not None:
            state.selected_index, state.press_position = index, point
        elif len(rows) >= MAX_MANUAL_EXAMPLES:
            self._runner.session.notice = _("The field is full. It holds {count} animals.", count=MAX_MANUAL_EXAMPLES)
        else:
            if self._get_default_tool and not state.is_tool_chosen:
                state.tool = self._get_default_tool(point)
            label, state.placed_time = _LABELS_BY_TOOL[state.tool], monotonic()
            self.replace(Dataset((*rows, (*point, label))))
            self._effects.play_sound(state.tool)
            self._effects.announce(f"{_(self._runner.theme.class_names[label])}: {describe_region(*point)}.")
