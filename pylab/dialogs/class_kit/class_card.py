"""The card that a class link ends on: the pupil's name, first answers, runs, explanation and result code."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab.dialogs.class_kit.quiz import QUESTION_COUNT, check_answers
from pylab.dialogs.class_kit.result_code import QuizResult, encode_result
from pylab.dialogs.class_kit.teacher_plans import find_plan_id
from pylab.dialogs.notebook import render_notebook_page
from pylab.i18n import _
from pylab.lesson_framework.definition import Step
from pylab.lesson_framework.parent_text import DiscussionPrompt
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.side_panel.parent_panel import render_findings
from pylab.lesson_framework.steps import CustomStep
from pylab.runtime.notebook import list_page_numbers, read_page
from pylab.runtime.progress import MAX_EXPLANATION_LENGTH, MAX_PUPIL_NAME_LENGTH, ClassAssignment
from pylab.runtime.screen import Screen
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import render_button, render_details, render_text_input
from pylab.ui.widgets.links import build_link, is_code
from pylab.ui.widgets.qr_code import render_qr_code
from pylab.world.place import Place

_PROMPT = DiscussionPrompt(
    "The class link's lesson is over. This card holds the pupil's own bets and runs.",
    "Was your guess right? Why did it come out that way?",
    "One that gives a reason from what they saw.",
)


def _render_results(
    session: Session, place: Place, assignment: ClassAssignment, runner: LessonRunner[Any] | None
) -> Node:
    """Render the latest run of each title and size. With `runner`, the assigned chapters' first answers come first."""
    numbers = [
        number
        for number in list_page_numbers(session)
        if number > assignment.after_page and (assignment.last_page is None or number <= assignment.last_page)
    ]
    pages = [(number, page) for number in numbers if (page := read_page(session, number)) and page.place == place.id]
    latest = {(page.title, page.run.first_layer_size): (number, page) for number, page in pages}
    runs = h.div(".entries")[[render_notebook_page(number, page, [place]) for number, page in sorted(latest.values())]]
    if not runner:
        return runs
    chapters = [chapter for chapter in runner.lesson.chapters if assignment.chapter_id in ("", chapter.id)]
    return [render_findings(runner, [step for chapter in chapters for step in chapter.steps]), runs]


def _render_code(session: Session, assignment: ClassAssignment) -> Node:
    """Render the quiz scores and the result code, once every question is answered."""
    lesson_id, answers = find_plan_id(assignment.link), tuple(assignment.quiz_answers)
    if not lesson_id or assignment.nonce is None or len(answers) != 2 * QUESTION_COUNT:
        return None
    code, checks = encode_result(QuizResult(lesson_id, answers, assignment.nonce)), check_answers(lesson_id, answers)
    link = build_link(session, f"class-table/{code}")
    scores = _(
        "Before: {before} of 5. After: {after} of 5.",
        before=sum(checks[:QUESTION_COUNT]),
        after=sum(checks[QUESTION_COUNT:]),
    )
    return h.div(".result-code")[
        h.div[h.h3[_("My code")], h.p(".code")[code], h.p[scores]],
        render_qr_code(code if is_code(link) else link, _("The code as a QR code")),
    ]


def _render_card(
    session: Session, place: Place, assignment: ClassAssignment, runner: LessonRunner[Any] | None, suffix: str = ""
) -> tuple[Node, Node]:
    """Return the card and its Print button. `suffix` makes their actions unique among several cards."""
    results, code = _render_results(session, place, assignment, runner), _render_code(session, assignment)
    name_label, explanation_label = _("My name or seat number"), _("What I found out")
    status = h.p[_("Not finished yet.")] if assignment.last_page is None and assignment.is_open else None

    def print_card() -> None:
        heading = [h.h1[_(place.name)], h.p(".blank-line")[name_label, ": ", h.b[assignment.pupil_name]], status]
        explanation = [h.h3[explanation_label], h.p(".free-text")[assignment.explanation]]
        session.effects.print_page(h.div(".card-page")[heading, results, explanation, code])

    save_name, save_explanation = (partial(setattr, assignment, name) for name in ("pupil_name", "explanation"))
    card = [
        status,
        render_text_input(
            f"pupil-name{suffix}", name_label, assignment.pupil_name, save_name, max_length=MAX_PUPIL_NAME_LENGTH
        ),
        code,
        render_text_input(
            f"explanation{suffix}",
            explanation_label,
            assignment.explanation,
            save_explanation,
            max_length=MAX_EXPLANATION_LENGTH,
            line_count=3,
        ),
        results,
    ]
    return card, render_button(f"print-card{suffix}", _("Print"), print_card, icon="icon-print")


def build_card_step(assignment: ClassAssignment, restart: Callable[[], object]) -> Step[Any]:
    def render(runner: LessonRunner[Any]) -> Screen:
        def close() -> None:
            assignment.is_open = False
            runner.go_back()

        card, print_button = _render_card(runner.session, runner.place, assignment, runner)
        restart_button = render_button(
            "new-card", _("Do it again, on a new card"), restart, icon="icon-replay", css="small"
        )
        controls = [print_button, render_button("play-on", _("Keep playing"), close, icon="icon-next")]
        speech = _("Write your name and what you found out. Then show your teacher.")
        return Screen(
            speech,
            controls,
            board=h.div(".stack.class-card")[card, restart_button],
            css="has-workspace",
            is_question=True,
        )

    return CustomStep("class-card", render, prompt=_PROMPT, render_maths=lambda _runner: None, is_modal=True)


def build_cards_dialog(session: Session, runner: LessonRunner[Any] | None, places: Sequence[Place]) -> Dialog | None:
    """Return the current card, above the earlier ones. It opens anywhere."""
    current, places_by_id = session.progress.lesson, {place.id: place for place in places}
    if not current or current.place not in places_by_id:
        return None
    place = places_by_id[current.place]
    card, print_button = _render_card(
        session, place, current, runner if runner and runner.place is place else None, "-current"
    )
    resume = render_button("resume", _("Go there"), partial(session.navigate, current.link), icon="icon-next")
    earlier = [
        render_details(
            f"card-{index}",
            f"{_(other_place.name)} {other.pupil_name}",
            h.div(".stack")[_render_card(session, other_place, other, None, f"-{index}")],
        )
        for index, other in reversed(list(enumerate(session.progress.other_assignments)))
        if (other_place := places_by_id.get(other.place))
    ]
    return Dialog(_("My class card"), [h.h3[_(place.name)], card, h.div(".controls")[print_button, resume], earlier])
