"""Links from the parent panel to the script editor, and the keys of the scripts saved there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lab.dataset import Dataset
from pylab.lab.run import TrainingRun
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.session import Session
from pylab.storage.records import RecordType
from pylab.ui.widgets.controls import render_button
from pylab.world.tile_map import load_world

EDITOR_PLACE_ID = load_world().definition.script_editor_place
MAX_SCRIPT_LENGTH = 200_000
EXPORT_PREFIX = "my_run_"


@dataclass(frozen=True)
class ScriptSource:
    text: str


SCRIPT_RECORD = RecordType(ScriptSource)


def get_edits_key(session: Session, name: str) -> str:
    """Return the record key of the player's edited copy of the script `name`."""
    return session.get_player_key(f"{EDITOR_PLACE_ID}/edits/{name}")


def get_export_key(session: Session, name: str) -> str:
    """Return the record key of the generated script `name`."""
    return session.get_player_key(f"{EDITOR_PLACE_ID}/exports/{name}")


def list_exports(session: Session) -> list[str]:
    """Return the names of the generated scripts, oldest first."""
    prefix = get_export_key(session, EXPORT_PREFIX)
    suffixes = [key.removeprefix(prefix) for key in session.store.list_keys(prefix)]
    return [
        EXPORT_PREFIX + suffix for suffix in sorted((e for e in suffixes if e.isascii() and e.isdecimal()), key=int)
    ]


def _save_export(session: Session, text: str) -> str:
    """Save `text` under the first export name that has no edits, and return that name."""
    number = 1
    while session.store.has_record(get_edits_key(session, f"{EXPORT_PREFIX}{number}")):
        number += 1
    session.store.put(get_export_key(session, f"{EXPORT_PREFIX}{number}"), SCRIPT_RECORD, ScriptSource(text))
    return f"{EXPORT_PREFIX}{number}"


def render_export_button(runner: LessonRunner[Any], generate_script: Callable[[], str], return_link: str = "") -> Node:
    """Render a button that opens the result of `generate_script`. `return_link` defaults to this place."""
    session = runner.session

    def open_script() -> None:
        text = generate_script()
        if len(text) > MAX_SCRIPT_LENGTH:
            session.effects.download("my_run.py", text)
            session.notice = _("This script is too long to open here. It was downloaded instead.")
        else:
            session.navigate(f"{EDITOR_PLACE_ID}/{_save_export(session, text)}/{return_link or runner.place.id}")

    return render_button("show-python", _("Show me the Python"), open_script, icon="icon-code", css="small")


def _generate_script(run: TrainingRun, test_set: Dataset | None) -> str:
    from pylab.lab.scripts import generate_run_script  # Imported here, so that the game can start without it.

    return generate_run_script(run, test_set)


def render_script_links(runner: LessonRunner[Any], return_link: str = "", test_set: Dataset | None = None) -> Node:
    """Render buttons for the lesson's example script, and for the displayed run's script, which scores `test_set`."""
    session, name = runner.session, runner.place.example_script
    if not name:
        return None
    run, link = runner.playback and runner.playback.run, f"{EDITOR_PLACE_ID}/{name}/{return_link or runner.place.id}"
    label = _("Open {script}", script=f"{name}.py")
    return h.div(".button-group", role="group", aria_label=_("Command Block"))[
        # The script of a resumable run needs its train/test split, so its lesson offers its own button.
        render_export_button(runner, lambda: _generate_script(run, test_set), return_link)
        if run and not run.resume_state
        else None,
        render_button("place-script", label, lambda: session.navigate(link), icon="icon-open", css="small"),
    ]
