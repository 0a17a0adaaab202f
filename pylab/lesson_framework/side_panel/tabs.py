"""The side panel and its tabs."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import N_, _
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.side_panel import parent_panel
from pylab.lesson_framework.side_panel.inspector import render_inspector
from pylab.runtime.screen import Screen
from pylab.ui.widgets.controls import render_button, render_toggle_group


def _render_inspector_tab(runner: LessonRunner[Any], screen: Screen) -> Node:
    return ((not runner.overlay and runner.lesson.render_inspector) or render_inspector)(runner, screen)


TABS: dict[str, tuple[str, Callable[[LessonRunner[Any], Screen], Node]]] = {
    "dad": (N_("Maths"), lambda runner, screen: parent_panel.render_maths_tab(runner, screen.test_set)),
    "brain": (N_("Brain"), _render_inspector_tab),
    "card": (N_("Card"), lambda runner, _screen: parent_panel.render_experiment_card(runner)),
    "notes": (N_("Notes"), lambda runner, _screen: parent_panel.render_notes(runner)),
}


def render_side_panel(runner: LessonRunner[Any], screen: Screen) -> Node:
    progress = runner.session.progress

    def select_tab(tab: str) -> None:
        progress.panel = tab

    availability = {
        "brain": runner.lesson.has_inspector,
        "card": runner.lesson.experiment_card,
        "notes": runner.lesson.lab_notes,
    }
    names = {tab: _(name) for tab, (name, _render) in TABS.items() if availability.get(tab, True)}
    selected_tab = progress.panel if progress.panel in names else "dad"
    page = TABS[selected_tab][1](runner, screen)
    close = render_button("close-panel", _("Close"), lambda: select_tab(""), icon="icon-no", css="hidden-label")
    return [
        h.h2(".visually-hidden")[_("Dad Track")],
        h.div(".tabs")[render_toggle_group("tab", _("Dad Track"), names, selected_tab, select_tab), close],
        h.div(".tab-panel", id=f"tab-panel-{selected_tab}", tabindex=0, role="region", aria_label=names[selected_tab])[
            page
        ],
    ]
