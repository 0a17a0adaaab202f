"""The dialogs for parents and teachers: the overview, and each lesson plan."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab.dialogs.class_kit.assignment import list_assignable_chapters
from pylab.dialogs.class_kit.guide import render_guide, render_guide_page
from pylab.dialogs.class_kit.printables import render_blank_page, render_floor_game_page
from pylab.dialogs.class_kit.teacher_pages import render_plan, render_plan_page, render_worksheet_page
from pylab.dialogs.class_kit.teacher_plans import PLANS
from pylab.i18n import _
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import render_button, render_select
from pylab.ui.widgets.links import build_link, describe_code, is_code, render_copy_button
from pylab.ui.widgets.qr_code import render_qr_code
from pylab.world.place import Place


def _render_print_button(session: Session, name: str, label: str, render_page: Callable[[], Node]) -> Node:
    return render_button(
        f"print-{name}", label, lambda: session.effects.print_page(render_page()), icon="icon-print", css="small"
    )


def _render_link(session: Session, route: str) -> Node:
    link = build_link(session, route)
    project = partial(session.navigate, route.replace("class/", "projector/", 1))
    return [
        h.p(".link")[link],
        h.p(".secondary-text")[describe_code()] if is_code(link) else None,
        h.div(".button-group")[
            render_copy_button(session, "copy-link", link, css="small"),
            render_button("projector", _("Projector view"), project, icon="icon-eye", css="small"),
        ],
    ]


def _render_link_selector(
    session: Session, runner: LessonRunner[Any] | None, places: Sequence[Place], selected: str
) -> Node:
    options = {place.id: _(place.name) for place in places if place.reward}
    if runner and runner.place.reward:
        place, chapters = runner.place, list_assignable_chapters(runner.lesson)
        options |= {f"{place.id}/{chapter.id}": f"{_(place.name)}: {_(chapter.title)}" for chapter in chapters}
    selected = selected if selected in options else next(iter(options))
    text = _(
        "It opens one place, muted, and ends on a card with the pupil's bet, result and explanation. For one level, "
        "open this page from inside its place."
    )
    return [
        h.h3[_("Class link")],
        h.p[text],
        render_select(
            "class-link", _("It opens"), options, selected, lambda option: session.open_dialog(f"guide/{option}")
        ),
        _render_link(session, f"class/{selected}"),
    ]


def build_plan_dialog(session: Session, plan_id: str) -> Dialog | None:
    if not (plan := PLANS.get(plan_id)):
        return None
    link = build_link(session, plan.link)
    buttons = [
        render_button("guide", _("All lessons"), partial(session.open_dialog, "guide"), icon="icon-left", css="small"),
        _render_print_button(session, "plan", _("This plan"), partial(render_plan_page, plan_id, link)),
        _render_print_button(session, "worksheet", _("Worksheet"), partial(render_worksheet_page, plan_id)),
    ]
    qr_code = None if is_code(link) else render_qr_code(link, _("The link as a QR code"))
    body = [
        h.div(".button-group")[buttons],
        h.h3[_("Class link")],
        _render_link(session, plan.link),
        render_plan(plan_id),
        qr_code,
    ]
    return Dialog(_(plan.title), body)


def build_teacher_dialog(
    session: Session, runner: LessonRunner[Any] | None, places: Sequence[Place], link: str = ""
) -> Dialog:
    hosts = {place.id: place.host.sprite for place in places}

    def render_plan_button(number: int, plan_id: str) -> Node:
        plan, open_plan = PLANS[plan_id], partial(session.open_dialog, f"plan/{plan_id}")
        icon = hosts.get(plan.link.split("/")[1], "icon-guide")
        return render_button(f"plan-{plan_id}", f"{number}. {_(plan.title)}", open_plan, icon=icon, css="card")

    open_table = partial(session.open_dialog, "class-table")
    body = [
        h.h3[_("Three 45-minute lessons")],
        h.div(".cards")[
            [render_plan_button(number, plan_id) for number, plan_id in enumerate(PLANS, 1)],
            render_button("class-table", _("Class table"), open_table, icon="icon-table", css="card"),
        ],
        render_guide(places),
        h.h3[_("Print")],
        h.div(".button-group")[
            _render_print_button(session, "floor-game", _("Floor game and cut-outs"), render_floor_game_page),
            _render_print_button(session, "blank", _("Blank field and card"), render_blank_page),
            _render_print_button(session, "guide", _("This guide"), partial(render_guide_page, places)),
        ],
        _render_link_selector(session, runner, places, link or (runner.place.id if runner else "")),
    ]
    return Dialog(_("For parents and teachers"), body)
