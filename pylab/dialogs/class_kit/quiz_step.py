"""The screen of one quiz question. It takes the first answer and gives no feedback, so that it teaches nothing."""

from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab.dialogs.class_kit.quiz import OPTION_COUNT, QUESTION_COUNT, build_question
from pylab.dialogs.class_kit.teacher_plans import find_plan_id
from pylab.i18n import _
from pylab.lesson_framework.definition import Step
from pylab.lesson_framework.parent_text import DiscussionPrompt
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.steps import CustomStep
from pylab.runtime.progress import ClassAssignment
from pylab.runtime.screen import Screen
from pylab.ui.widgets.controls import render_button

_PROMPT = DiscussionPrompt(
    "These questions show the teacher what the class knows.",
    "Which one do you think?",
    "Any honest guess. Please do not help.",
)


def build_quiz_step(assignment: ClassAssignment) -> Step[Any]:
    """Return the next question. The order of its options depends on the nonce, so neighbours cannot copy a position."""
    index = len(assignment.quiz_answers)
    rotation = (assignment.nonce or 0) // OPTION_COUNT**index

    def render(runner: LessonRunner[Any]) -> Screen:
        question = build_question(find_plan_id(assignment.link), index)

        def select(option_index: int) -> None:
            assignment.quiz_answers.append(option_index)
            runner.go_back()

        def render_option(option_index: int) -> Node:
            picture, label = question.options[option_index]
            content = [h.span(".quiz-option")[picture], h.span(".option-label")[label]]
            return render_button(f"answer-{option_index}", content, partial(select, option_index), css="quiz-choice")

        buttons = [render_option((position + rotation) % OPTION_COUNT) for position in range(OPTION_COUNT)]
        number = index % QUESTION_COUNT + 1
        counter = h.progress(value=number, max=QUESTION_COUNT, aria_label=_("Question"))
        board = [
            h.p(".quiz-counter")[f"{number}/{QUESTION_COUNT} ", counter],
            question.picture,
            h.div(".quiz-choices")[buttons],
        ]
        return Screen(question.speech, board=board, is_question=True, css="in-quiz")

    return CustomStep(
        f"class-question-{index}", render, prompt=_PROMPT, render_maths=lambda _runner: None, is_modal=True
    )
