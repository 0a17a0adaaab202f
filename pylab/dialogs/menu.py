"""The menu: links to the other dialogs, and the device settings."""

from typing import Any

import htpy as h
from htpy import Node

from pylab.dialogs.players import get_avatar_sprite
from pylab.i18n import LANGUAGES, N_, _, get_language
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import render_button, render_toggle_group

_OFFLINE_MESSAGES = {
    "pending": N_("Not ready for offline play yet."),
    "ready": N_("Ready for offline play."),
    "failed": N_("Not ready for offline play. Some files could not be saved."),
    "unsupported": N_("Offline play does not work at this address, in this browser."),
}


def build_menu_dialog(session: Session, runner: LessonRunner[Any] | None) -> Dialog:
    device, assignment = session.device, session.progress.lesson

    def render_entry(name: str, label: str, icon: str, dialog_id: str = "") -> Node:
        return render_button(name, label, lambda: session.open_dialog(dialog_id or name), icon=icon, css="card")

    def toggle_voice() -> None:
        device.read_aloud = not device.read_aloud

    def set_language(code: str) -> None:
        device.language = code

    entries = [
        render_entry("journal", _("Journal"), "icon-map"),
        render_entry("levels", _("Levels"), "icon-replay", "chapters") if runner else None,
        render_entry("notebook", _("Lab notebook"), "icon-book"),
        render_entry("backpack", _("Backpack"), "icon-backpack"),
        render_entry("players", _("Players"), get_avatar_sprite(session, session.player_id)),
        render_entry("paste-code", _("Paste a code"), "icon-copy"),
        render_entry("backup", _("Backup"), "icon-save"),
        render_entry("guide", _("For parents and teachers"), "icon-guide"),
    ]
    if assignment:
        entries.append(render_entry("class-card", _("My class card"), "icon-star"))
    if session.has_voice:
        label, is_pressed = _("Read aloud"), device.read_aloud
        entries.append(
            render_button("read-aloud", label, toggle_voice, icon="icon-speak", pressed=is_pressed, css="card")
        )
    names = {code: h.span(lang=code)[name] for code, name in LANGUAGES.items()}
    return Dialog(
        _("Menu"),
        [
            h.div(".cards")[entries],
            render_toggle_group("language", _("Language"), names, get_language(), set_language),
            h.p("#offline-status.secondary-text")[_(_OFFLINE_MESSAGES[session.offline_status])],
        ],
    )
