"""A question that is asked until it is answered correctly. The first answer is recorded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from zlib import crc32

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.buttons import Choice, render_next_button
from pylab.lesson_framework.definition import Callback, Finding, S, Speech, Step, View, resolve_speech
from pylab.lesson_framework.run_renderer import render_run
from pylab.lesson_framework.runner import LessonRunner
from pylab.nn.rng import Mulberry32
from pylab.runtime.screen import Screen
from pylab.ui.widgets.controls import render_button, render_sprite


@dataclass(frozen=True)
class MultipleChoiceStep(Step[S]):
    question: Speech[S]
    choices: Mapping[str, Choice]
    view: View[S] = render_run
    correct_id: str | Callback[S, str] = field(kw_only=True)
    replies: Mapping[str, Speech[S]] = field(default_factory=dict, kw_only=True)
    """The reply to each distractor. Default: the question again."""
    success_speech: Speech[S] | None = field(default=None, kw_only=True)
    """If set, the correct answer gets a turn of its own. Otherwise it goes to the following step."""
    is_shuffled: bool = field(default=True, kw_only=True)
    """False for choices that have a natural order, such as numbers."""
    render_picture: Callable[[str], Node] | None = field(default=None, kw_only=True)
    """Returns a picture for a choice id, which makes the buttons into cards."""
    on_select: Callable[[LessonRunner[S], str], object] | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        choice_ids = [*self.replies, *([self.correct_id] if isinstance(self.correct_id, str) else [])]
        if unknown_ids := set(choice_ids) - set(self.choices):
            raise ValueError(f"step {self.id!r} refers to the unknown choices {sorted(unknown_ids)}")

    def get_correct_id(self, runner: LessonRunner[S]) -> str:
        return self.correct_id if isinstance(self.correct_id, str) else self.correct_id(runner)

    def get_answers(self, runner: LessonRunner[S]) -> list[str]:
        return [choice_id for choice_id in runner.progress.answers.get(self.id, ()) if choice_id in self.choices]

    def render(self, runner: LessonRunner[S]) -> Screen:
        answers = self.get_answers(runner)
        if self.is_satisfied(runner):
            speech = resolve_speech(self.success_speech or self.question, runner)
            return self.compose_screen(runner, self.view, speech, render_next_button(runner))
        speech = resolve_speech(self.replies.get(answers[-1], self.question) if answers else self.question, runner)
        buttons = [self._render_button(runner, choice_id, answers) for choice_id in self._get_order(runner)]
        return replace(self.compose_screen(runner, self.view, speech, buttons), is_question=True)

    def render_review(self, runner: LessonRunner[S], controls: Node, on_input: Callable[[Any], object]) -> Screen:
        choice = self.choices.get(runner.get_first_answer(self.id))
        first_answer = choice and h.p(".locked-choice")[_("My guess: {guess}", guess=_(choice.label))]
        return super().render_review(runner, [first_answer, controls], on_input)

    def _get_order(self, runner: LessonRunner[S]) -> list[str]:
        """Return the choice ids in an order that is fixed within an attempt, and varies by player and attempt."""
        seed = runner.get_record_key(f"{self.id}/{runner.attempt.number}")
        rng = Mulberry32(crc32(seed.encode()))
        return sorted(self.choices, key=lambda _choice_id: rng.uniform_signed() if self.is_shuffled else 0)

    def _render_button(self, runner: LessonRunner[S], choice_id: str, answers: list[str]) -> Node:
        def select() -> None:
            later_answers = [answer for answer in answers[1:] if answer != choice_id]
            runner.progress.answers[self.id] = [*answers[:1], *later_answers, choice_id]
            if self.on_select:
                self.on_select(runner, choice_id)
            runner.session.effects.play_verdict(self.is_satisfied(runner))
            if self.is_satisfied(runner) and not self.success_speech:
                runner.go_next()

        choice, picture = self.choices[choice_id], self.render_picture and self.render_picture(choice_id)
        mark = render_sprite("mark-wrong", "choice-mark", _("Tried")) if choice_id in answers else None
        css = " ".join(filter(None, ["picture-choice" if picture else "", "tried" if mark else ""]))
        return render_button(f"answer-{choice_id}", [picture, _(choice.label), mark], select, icon=choice.icon, css=css)

    def is_satisfied(self, runner: LessonRunner[S]) -> bool:
        return self.get_answers(runner)[-1:] == [self.get_correct_id(runner)]

    def get_finding(self, runner: LessonRunner[S]) -> Finding | None:
        if not (answers := self.get_answers(runner)):
            return None
        correct_id = self.get_correct_id(runner)
        result = _("Right first time.")
        if answers[0] != correct_id:
            result = _("The answer is: {answer}", answer=_(self.choices[correct_id].label))
        return Finding(resolve_speech(self.question, runner), _(self.choices[answers[0]].label), result)

    @property
    def is_required(self) -> bool:
        return not self.is_optional
