"""Renders a lesson plan, for the screen and for print, and its worksheet."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from pylab.dialogs.class_kit.quiz import QUESTION_COUNT, TOPICS, build_question, compute_answer_key
from pylab.dialogs.class_kit.teacher_misconceptions import MISCONCEPTIONS
from pylab.dialogs.class_kit.teacher_plans import PLANS
from pylab.i18n import N_, _
from pylab.ui.widgets.controls import render_sprite, render_table

_RUBRIC_LEVELS = (N_("Beginning"), N_("Secure"), N_("Going further"))


def _render_list(entries: Iterable[Node]) -> Node:
    return h.ul(".bullet-list")[[h.li[entry] for entry in entries]]


def _render_terms(pairs: Iterable[tuple[str, str]], separator: str = ": ") -> Node:
    return _render_list([h.b[_(term)], separator, _(text)] for term, text in pairs)


def render_plan(plan_id: str) -> Node:
    plan = PLANS[plan_id]
    schedule = {
        "0–5": _(
            "Pupils open the class link and answer five picture questions alone. Do this before any teaching. A "
            "device's first visit downloads about 9 MB."
        ),
        "5–12": _(plan.opener),
        "12–33": _(plan.activity),
        "33–38": _(
            "Five new picture questions appear. Pupils write their name or seat number on the card, and copy its code "
            "to their worksheet before they sign out."
        ),
        "38–45": _("Discuss the questions below. Afterwards, enter the codes in the class table."),
    }
    answer_key = [
        [
            _(MISCONCEPTIONS[topic_id].topic),
            *(
                build_question(plan_id, i).options[compute_answer_key(plan_id)[i]].label
                for i in (index, index + QUESTION_COUNT)
            ),
        ]
        for index, topic_id in enumerate(TOPICS[plan_id])
    ]
    sections: dict[str, Node] = {
        _("Objectives"): _render_list(map(_, plan.objectives)),
        _("Vocabulary"): _render_terms(plan.vocabulary),
        _("Timings"): _render_list(
            [h.b[_("{minutes} min.", minutes=minutes)], " ", text] for minutes, text in schedule.items()
        ),
        _("Discussion, with good answers"): _render_terms(plan.discussion, " "),
        _("Rubric"): _render_terms(zip(_RUBRIC_LEVELS, plan.rubric)),
        _("By age"): _render_terms(
            [(N_("Ages 6 to 8"), plan.for_ages_6_to_8), (N_("Ages 9 to 11"), plan.for_ages_9_to_11)]
        ),
        _("AI4K12 Big Idea 3, by US grade band"): _render_list(
            [h.b[f"{concept} ({bands})"], " ", _(text)] for concept, bands, text in plan.standards
        ),
    }
    return [
        [[h.h3[title], content] for title, content in sections.items()],
        render_table(_("Answers to the picture questions"), [_("Question"), _("Before"), _("After")], answer_key),
    ]


def render_plan_page(plan_id: str, link: str) -> Node:
    return h.div(".plan-page")[h.h1[_(PLANS[plan_id].title)], h.p(".link")[link], render_plan(plan_id)]


def render_worksheet_page(plan_id: str) -> Node:
    plan = PLANS[plan_id]
    code_boxes = [h.span(".code-group")[[h.span] * 4]] * 3
    return h.div(".worksheet")[
        h.h1[render_sprite("golem-antenna"), " ", _(plan.title)],
        h.p(".blank-line")[_("My name or seat number")],
        [h.div(".task")[h.b[f"{number}. {_(task)}"]] for number, task in enumerate(plan.worksheet, 1)],
        h.p(".blank-line")[_("What I found out")],
        h.p(".code-boxes")[_("My code"), code_boxes],
    ]
