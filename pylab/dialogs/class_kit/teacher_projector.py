"""The projector view's bar: the teacher's prompt, and a show-of-hands tally for the question on screen."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.buttons import (
    YES_OR_NO,
    Choice,
)
from pylab.lesson_framework.definition import Step
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.steps import MultipleChoiceStep, PredictionStep
from pylab.runtime.progress import ProjectorState
from pylab.runtime.screen import Screen
from pylab.ui.widgets.controls import render_button, render_details, render_slider, render_sprite

MAX_HAND_COUNT = 40


def _get_choices(step: Step[Any]) -> Mapping[str, Choice]:
    """Return the choices of a question. At any other step, the class votes on whether the Golem will be right."""
    return step.choices if isinstance(step, PredictionStep | MultipleChoiceStep) else YES_OR_NO


def _render_tally(runner: LessonRunner[Any], state: ProjectorState, key: str) -> Node:
    def set_count(choice_id: str, count: float) -> None:
        state.tallies.setdefault(key, {})[choice_id], state.latest_key = int(count), key

    def render_choice(choice_id: str, choice: Choice) -> Node:
        count = state.tallies.get(key, {}).get(choice_id, 0)
        return render_slider(
            f"hands-{choice_id}",
            _(choice.label),
            count,
            (0, MAX_HAND_COUNT, 1),
            partial(set_count, choice_id),
            str(count),
        )

    return h.div(".tally", role="group", aria_label=_("Show of hands"))[
        [render_choice(*item) for item in _get_choices(runner.step).items()]
    ]


def _render_latest_tally(runner: LessonRunner[Any], state: ProjectorState) -> Node:
    """Render the latest tally of this chapter attempt, so that it stays beside the result that it predicted."""
    steps = (step for step in runner.chapter.steps if _get_key(runner, step) == state.latest_key)
    if not (step := next(steps, None)):
        return None
    tally = state.tallies.get(state.latest_key, {})
    counts = " · ".join(
        f"{_(choice.label)} {tally.get(choice_id, 0)}" for choice_id, choice in _get_choices(step).items()
    )
    return h.p("#latest-tally")[render_sprite("icon-hand"), " ", _("The class said: {counts}", counts=counts)]


def _get_key(runner: LessonRunner[Any], step: Step[Any]) -> str:
    return f"{runner.place.id}/{step.id}/{runner.attempt.number}"


def render_projector_bar(runner: LessonRunner[Any], screen: Screen, state: ProjectorState) -> Node:
    step, prompt = runner.step, runner.lesson.get_prompt(runner.step)
    tally = _render_tally(runner, state, _get_key(runner, step))
    if screen.is_question and isinstance(step, PredictionStep | MultipleChoiceStep):
        votes: Node = [h.p[render_sprite("icon-hand"), " ", h.b[_("Show of hands")]], tally]
    else:
        votes = [_render_latest_tally(runner, state), render_details("hands", _("Hands up: will it be right?"), tally)]
    close = partial(setattr, runner.session.progress, "projector", None)
    question = prompt and render_details(
        f"prompt-{step.id}", _("Ask: {question}", question=_(prompt.question)), h.p[_(prompt.example_answer)]
    )
    return h.div(".projector-bar")[
        h.h2(".visually-hidden")[_("Projector view")],
        h.div[question],
        h.div[votes],
        render_button("close-projector", _("Leave the projector view"), close, icon="icon-no", css="hidden-label"),
    ]
