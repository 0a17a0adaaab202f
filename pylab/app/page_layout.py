"""The page layout shared by all screens: toolbar, speech panel and dialog frame."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.run_renderer import is_inspector_available
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import Screen
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import render_button, render_portrait
from pylab.ui.widgets.rewards import get_host_sprite


def render_toolbar(session: Session, runner: LessonRunner[Any] | None) -> Node:
    device, progress = session.device, session.progress

    def render_toolbar_button(name: str, label: str, icon: str, action: Callable[[], object], **details: Any) -> Node:
        return render_button(name, label, action, icon=icon, **{"css": "hidden-label", **details})

    def toggle_sound() -> None:
        device.muted = not device.muted

    def toggle_panel(tab: str) -> None:
        progress.panel = "" if progress.panel and (progress.panel == "brain") == (tab == "brain") else tab

    shared = [
        render_toolbar_button(
            "mute", _("Mute"), "icon-muted" if device.muted else "icon-sound", toggle_sound, pressed=device.muted
        ),
        render_toolbar_button(
            "menu",
            _("Menu"),
            "icon-menu",
            lambda: session.open_dialog("menu"),
        ),
    ]
    if not runner:
        return [h.h1["Craft Lab World"], shared]
    chapter = "" if runner.overlay else runner.chapter.title
    shows_inspector, shows_parent_panel = progress.panel == "brain", progress.panel not in ("", "brain")
    return [
        render_toolbar_button("leave", _("Back to the world"), "icon-map", lambda: session.navigate("")),
        render_toolbar_button("back", _("Go back one step"), "icon-left", runner.go_back, enabled=runner.can_go_back),
        h.h1[_(runner.place.name), h.small[" ", _(chapter)] if chapter else None],
        render_toolbar_button(
            "brain",
            _("Brain"),
            "icon-brain",
            lambda: toggle_panel("brain"),
            pressed=shows_inspector,
            css="small wide-only",
        )
        if runner.lesson.has_inspector and is_inspector_available(runner)
        else None,
        render_toolbar_button(
            "dad",
            _("Dad Track"),
            "icon-maths",
            lambda: toggle_panel("dad"),
            pressed=shows_parent_panel,
            css="small collapsible-label",
        ),
        shared,
    ]


def render_speech_panel(runner: LessonRunner[Any], screen: Screen) -> Node:
    speaker = screen.speaker or runner.place.host._replace(sprite=get_host_sprite(runner.session, runner.place))
    job = runner.session.jobs.active_job
    return [
        h.div(".speech")[
            render_portrait(runner.session, speaker.sprite),
            h.div[
                h.p(".speaker")[_(speaker.name)],
                h.p("#speech-text", aria_live="polite", tabindex=-1, data_autofocus=screen.is_question)[screen.speech],
            ],
            h.progress(value=f"{job.progress:.2f}", aria_label=_("Working")) if job else None,
        ],
        h.div(".tools")[screen.tools] if screen.tools else None,
        h.div(".controls")[screen.controls],
    ]


def render_dialog(session: Session, dialog: Dialog) -> Node:
    return h.div(class_=["dialog", dialog.is_wide and "wide"])[
        h.div(".dialog-header")[
            h.h2("#dialog-title")[dialog.title],
            render_button("close", _("Close"), lambda: session.open_dialog(None), icon="icon-no", css="hidden-label"),
        ],
        h.div(".dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title")[
            h.p(".notice", role="status")[session.notice] if session.notice else None, dialog.body
        ],
    ]
