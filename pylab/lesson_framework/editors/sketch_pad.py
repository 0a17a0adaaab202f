"""Draws on a notebook page. Dragging draws freehand; two taps draw a straight line."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import dist
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import N_, _, ngettext
from pylab.lab.dataset import Dataset
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.steps import TrainingStep
from pylab.runtime.notebook import INK_COLOURS, MAX_DRAWING_POINTS, Ink, Stroke, read_page, save_drawing
from pylab.runtime.screen import PointerEvent, Scene, SceneItem, Screen
from pylab.ui.scene import items
from pylab.ui.scene.descriptions import describe_region
from pylab.ui.scene.field import build_example_items
from pylab.ui.widgets.controls import render_button

_INK_NAMES: dict[Ink, str] = {"green": N_("Green"), "cyan": N_("Blue"), "ink": N_("Black"), "red": N_("Red")}
_MIN_SEGMENT_LENGTH = 0.012


@dataclass
class _PadState:
    strokes: list[Stroke] | None = None
    ink: Ink = "green"
    is_drawing: bool = False


def build_stroke_items(strokes: Sequence[Stroke]) -> list[SceneItem]:
    return [items.build_line(s.points, INK_COLOURS[s.ink], 0.016) | {"foreground": True} for s in strokes]


class SketchPad:
    """Draws over the dataset of the run of `step`, on that run's notebook page. Create one per render."""

    def __init__(self, runner: LessonRunner[Any], step: TrainingStep[Any]) -> None:
        self._runner, self._step, self._state = runner, step, runner.get_transient_state(_PadState)
        if self._state.strokes is None:
            page = read_page(runner.session, self._page_number)
            self._state.strokes = list(page.drawing) if page else []
        self.strokes = self._state.strokes

    def render(self, speech: str = "", controls: Node = None) -> Screen:
        strokes, run = self.strokes, self._runner.get_run(self._step.run_slot)
        examples = build_example_items(run.dataset if run else Dataset(), None, self._runner.theme)
        scene_items = [
            items.build_polygon([(0, 0), (1, 0), (1, 1), (0, 1)], "#fffdf5"),
            *(item | {"translucent": True, "animation": "still"} for item in examples),
            *(build_stroke_items(strokes) or [items.build_hand((0.3, 0.35), (0.7, 0.65))]),
        ]
        description = ngettext("A sketch pad with {n} line on it.", "A sketch pad with {n} lines on it.", len(strokes))
        scene = Scene(description, scene_items, on_pointer=self._handle_pointer, describe_point=describe_region)
        undo = render_button("undo", _("Undo"), self._undo, icon="icon-undo", enabled=bool(strokes), css="tool")
        return Screen(speech, controls, scene, tools=[[self._render_ink_button(ink) for ink in _INK_NAMES], undo])

    @property
    def _page_number(self) -> int:
        return self._runner.progress.page_numbers.get(self._step.id, 0)

    def _save(self) -> None:
        """Save the strokes. If the run's page has been torn out, record the run again first."""
        runner, run = self._runner, self._runner.get_run(self._step.run_slot)
        page = read_page(runner.session, self._page_number)
        if run and not (page and page.run.dataset == run.dataset):
            self._step.record(runner, run)
        save_drawing(runner.session, self._page_number, tuple(self.strokes))

    def _undo(self) -> None:
        self.strokes.pop()
        self._save()

    def _handle_pointer(self, event: PointerEvent) -> None:
        state, strokes, point = self._state, self.strokes, (event.x, event.y)
        if event.phase == "up":
            state.is_drawing = False
            if len(strokes) > 1 and all(len(s.points) == 1 and s.ink == state.ink for s in strokes[-2:]):
                strokes[-2].points.extend(strokes.pop().points)
            self._save()
        elif sum(len(stroke.points) for stroke in strokes) >= MAX_DRAWING_POINTS:
            self._runner.session.notice = _("The page is full. Undo makes room.")
        elif event.phase == "down":
            state.is_drawing = True
            strokes.append(Stroke(state.ink, [point]))
        elif state.is_drawing and strokes and dist(strokes[-1].points[-1], point) > _MIN_SEGMENT_LENGTH:
            strokes[-1].points.append(point)

    def _render_ink_button(self, ink: Ink) -> Node:
        swatch = h.svg(".badge", viewBox="0 0 30 30", aria_hidden="true")[
            h.circle(".outlined", cx=15, cy=15, r=11, fill=INK_COLOURS[ink])
        ]
        select, is_selected = partial(setattr, self._state, "ink", ink), self._state.ink == ink
        return render_button(f"ink-{ink}", [swatch, _(_INK_NAMES[ink])], select, pressed=is_selected, css="tool")
