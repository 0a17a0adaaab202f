"""The backup dialog, and the reminder to use it."""

from collections.abc import Sequence
from datetime import date

import htpy as h
from htpy import Node

from pylab.dialogs.players import get_display_name
from pylab.dialogs.record_descriptions import describe_damaged
from pylab.i18n import _, ngettext
from pylab.lab.jobs import Job
from pylab.runtime import backup_jobs
from pylab.runtime.dialog_state import Dialog
from pylab.runtime.players import get_profile, list_player_ids
from pylab.runtime.session import Session
from pylab.storage.backup_file import BackupFileError
from pylab.storage.store import QUARANTINE_MARK
from pylab.ui.widgets.actions import bind_action
from pylab.ui.widgets.controls import render_button, render_sprite
from pylab.world.place import Place

REMINDER_INTERVAL_DAYS = 3
"""Safari evicts storage after seven days without a visit."""


def is_backup_due(session: Session) -> bool:
    """Return whether the player has a reward, the browser may evict it, and there is no recent backup."""
    if session.is_storage_persistent is not False or not session.progress.finished:
        return False
    try:
        age = date.fromisoformat(session.today) - date.fromisoformat(session.device.last_backup_date)
    except ValueError:
        return True
    return age.days >= REMINDER_INTERVAL_DAYS


def render_backup_reminder(session: Session) -> Node:
    if not is_backup_due(session):
        return None
    label = _("Grown-ups: save a backup")
    return render_button("backup-reminder", label, lambda: session.open_dialog("backup"), icon="icon-save", css="small")


def _save(session: Session) -> Job[None]:
    omitted_ids = yield from backup_jobs.save_backup(session)
    count = len(list_player_ids(session)) - len(omitted_ids)
    session.notice = ngettext("The backup holds {n} player.", "The backup holds {n} players.", count)
    if omitted_ids:
        names = ", ".join(get_display_name(session, player_id) for player_id in omitted_ids)
        session.notice += " " + _("Too big to fit: {names}. Tear out some notebook pages.", names=names)


def _restore(
    session: Session, places: Sequence[Place], picker_value: str, find_record_type: backup_jobs.RecordTypeFinder
) -> Job[None]:
    """`picker_value` is the file's size in bytes, a space, and its name."""
    size, _space, filename = picker_value.partition(" ")
    file_size = int(size[:15]) if size.isdecimal() else 0
    try:
        result = yield from backup_jobs.restore_backup(session, filename, file_size, find_record_type)
    except BackupFileError as error:
        session.notice = {
            "newer": _("This backup is from a newer version of the game. Nothing was changed."),
            "invalid": _("This is not a whole Craft Lab World backup. Nothing was changed."),
        }[error.reason]
        return
    except backup_jobs.TooManyPlayersError:
        limit = backup_jobs.MAX_RESTORED_PLAYER_COUNT
        session.notice = _("A device holds {limit} players. Nothing was changed.", limit=limit)
        return
    if not result.added_ids:
        session.notice = _("Everyone in that backup is already here.")
        return
    count = len(result.added_ids)
    summary = ngettext("{n} player was added. Tap them to play.", "{n} players were added. Tap one to play.", count)
    if not result.is_complete:
        summary += " " + _("The file stopped partway. Restore it again for the rest.")
    session.notice = f"{summary} {describe_damaged(session, places, result.unreadable_keys)}".strip()
    session.open_dialog("players")
    visible_ids = [player_id for player_id in result.added_ids if not get_profile(session, player_id).deleted]
    if result.replaces_current_player and visible_ids:
        session.switch_player(visible_ids[0], erase_current=True)


def _render_restore_picker(
    session: Session, places: Sequence[Place], find_record_type: backup_jobs.RecordTypeFinder
) -> Node:
    def start_restore(value: str) -> None:
        session.transfers.start(_restore(session, places, value, find_record_type), lambda _result: None)

    file_input = h.input("#action-restore.visually-hidden", type="file", data_action="restore", data_streamed=True)
    label = h.label(".button.small.file-picker")[render_sprite("icon-open"), _("Restore a backup"), file_input]
    return bind_action("restore", start_restore, label)


def _render_status(session: Session) -> Node:
    last_date = session.device.last_backup_date
    return h.p[
        _("This browser has agreed to keep the work.")
        if session.is_storage_persistent
        else _("Work is kept in this browser only. Browsers sometimes wipe it."),
        " ",
        h.b[_("Last backup: {date}.", date=last_date) if last_date else _("No backup has been saved yet.")],
    ]


def build_backup_dialog(
    session: Session, places: Sequence[Place], find_record_type: backup_jobs.RecordTypeFinder
) -> Dialog:
    if job := session.transfers.active_job:
        progress_bar = h.progress(value=f"{job.progress:.2f}", aria_label=_("Working"))
        stop = render_button("stop-transfer", _("Stop"), session.transfers.cancel, icon="icon-stop", css="small")
        return Dialog(_("Backup"), h.div(".stack")[h.p[_("Working on it. Please keep this open.")], progress_bar, stop])

    def start_save() -> None:
        session.transfers.start(_save(session), lambda _result: None)

    quarantined_keys = [
        key
        for player_id in list_player_ids(session)
        for key in session.store.list_keys(f"{player_id}/", include_marked=True)
        if QUARANTINE_MARK in key
    ]
    body = [
        _render_status(session),
        h.div(".button-group")[
            render_button("save-backup", _("Save a backup"), start_save, icon="icon-save", css="small"),
            _render_restore_picker(session, places, find_record_type),
        ],
        h.p(".secondary-text")[
            _("One file holds every player, deleted ones too."),
            " ",
            _("Restoring adds the file's players. It never replaces anyone's work."),
        ],
        h.p[describe_damaged(session, places, quarantined_keys), " ", _("Backups hold it. Each update tries it again.")]
        if quarantined_keys
        else None,
    ]
    return Dialog(_("Backup"), body)
