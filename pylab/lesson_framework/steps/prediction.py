"""A prediction, made before its result and locked once that result has been shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.buttons import Choice, render_choice_buttons, render_next_button
from pylab.lesson_framework.definition import Callback, Finding, MissingRunError, S, Speech, Step, View, resolve_speech
from pylab.lesson_framework.run_renderer import render_run
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import Screen
from pylab.ui.widgets.controls import render_sprite


@dataclass(frozen=True)
class PredictionStep(Step[S]):
    question: Speech[S]
    choices: Mapping[str, Choice]
    view: View[S] = render_run
    result_step_id: str = field(default="", kw_only=True)
    """The step that shows the result. Default: the following step."""
    get_subject: Callback[S, str] | None = field(default=None, kw_only=True)
    """Identifies what is predicted, where the player can change it. Each subject has its own prediction."""
    describe_result: Speech[S] | None = field(default=None, kw_only=True)
    """The outcome. The class card resolves it at any step; until there is one, it is empty or lacks a run."""
    correct_id: str | Callback[S, str | bool] = field(default="", kw_only=True)
    """For `reveal_prediction`. True and False stand for "yes" and "no"."""
    on_select: Callable[[LessonRunner[S], str], object] | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.correct_id, str) and self.correct_id not in ("", *self.choices):
            raise ValueError(
                f"step {self.id!r} has correct_id {self.correct_id!r}; expected one of {list(self.choices)}"
            )

    def get_key(self, runner: LessonRunner[S]) -> str:
        return f"{self.id}:{self.get_subject(runner)}" if self.get_subject else self.id

    def get_choice_id(self, runner: LessonRunner[S]) -> str:
        choice_id = runner.progress.predictions.get(self.get_key(runner), "")
        return choice_id if choice_id in self.choices else ""

    def is_locked(self, runner: LessonRunner[S]) -> bool:
        return self.is_satisfied(runner) and self.get_key(runner) in runner.progress.locked_predictions

    def render(self, runner: LessonRunner[S]) -> Screen:
        if self.is_locked(runner):
            return self._render_locked(runner, render_next_button(runner))

        def select(choice_id: str) -> None:
            runner.progress.predictions[self.get_key(runner)] = choice_id
            if self.on_select:
                self.on_select(runner, choice_id)
            runner.go_next()

        buttons = render_choice_buttons(self.choices, select)
        return replace(
            self.compose_screen(runner, self.view, resolve_speech(self.question, runner), buttons), is_question=True
        )

    def render_review(self, runner: LessonRunner[S], controls: Node, on_input: Callable[[Any], object]) -> Screen:
        return super().render_review(runner, [self._render_choice(runner), controls], on_input)

    def _render_locked(self, runner: LessonRunner[S], controls: Node) -> Screen:
        speech = resolve_speech(self.question, runner)
        return self.compose_screen(runner, self.view, speech, [self._render_choice(runner), controls])

    def _render_choice(self, runner: LessonRunner[S]) -> Node:
        choice = self.choices.get(self.get_choice_id(runner))
        icon = render_sprite(choice.icon) if choice and choice.icon else None
        return choice and h.p(".locked-choice")[icon, _("My guess: {guess}", guess=_(choice.label))]

    def is_satisfied(self, runner: LessonRunner[S]) -> bool:
        return bool(self.get_choice_id(runner))

    def is_resumable(self, runner: LessonRunner[S]) -> bool:
        return not self.is_locked(runner)

    def reveals_prediction(self, step: Step[S], following_step: Step[S] | None) -> bool:
        return step.id == (self.result_step_id or (following_step and following_step.id))

    def get_finding(self, runner: LessonRunner[S]) -> Finding | None:
        if not (self.is_locked(runner) and self.describe_result):
            return None
        try:
            result = resolve_speech(self.describe_result, runner)
        except MissingRunError:
            return None
        answer = _(self.choices[self.get_choice_id(runner)].label)
        return Finding(resolve_speech(self.question, runner), answer, result) if result else None

    @property
    def is_required(self) -> bool:
        return not self.is_optional

    @property
    def referenced_step_ids(self) -> Sequence[str]:
        return [self.result_step_id] if self.result_step_id else []


def get_prediction(runner: LessonRunner[S], step_id: str) -> str:
    """Return the choice id predicted at `step_id` for its current subject, or an empty string."""
    step = runner.lesson.steps[step_id]
    return step.get_choice_id(runner) if isinstance(step, PredictionStep) else ""


def describe_prediction_outcome(runner: LessonRunner[S], step_id: str, correct_id: str | bool, fact: str) -> str:
    """Return the translated `fact`, preceded by whether any prediction at `step_id` was `correct_id`."""
    if not (choice_id := get_prediction(runner, step_id)):
        return fact
    if isinstance(correct_id, bool):
        correct_id = "yes" if correct_id else "no"
    return f"{_('You guessed right!') if choice_id == correct_id else _('Surprise!')} {fact}"


def reveal_prediction(step_id: str, fact: Speech[Any] = "") -> Callback[Any, str]:
    """Return speech that judges the prediction at `step_id`, and states `fact` (default: its `describe_result`)."""

    def describe_outcome(runner: LessonRunner[Any]) -> str:
        step = runner.lesson.steps[step_id]
        if not (isinstance(step, PredictionStep) and step.correct_id):
            raise ValueError(f"step_id is {step_id!r}; expected a PredictionStep with a correct_id")
        correct_id = step.correct_id if isinstance(step.correct_id, str) else step.correct_id(runner)
        text = resolve_speech(fact or step.describe_result or "", runner)
        return describe_prediction_outcome(runner, step_id, correct_id, text)

    return describe_outcome
