"""The command block's stored state, and access to script sources."""

from dataclasses import dataclass, field
from functools import cache

from pylab import files
from pylab.lesson_framework import LessonRunner
from pylab.lesson_framework.side_panel import script_links
from pylab.lessons import load_places
from pylab.lessons.command_block.challenges import CHALLENGES
from pylab.runtime.session import Session
from pylab.storage.migrations import rename_keys
from pylab.storage.records import RecordType
from pylab.world.tile_map import load_world

PLACE_SCRIPTS = {place.id: place.example_script for place in load_places(load_world()) if place.example_script}
DEFAULT_SCRIPT, BLANK_SCRIPT = next(iter(PLACE_SCRIPTS.values())), "my_script"
BUNDLED_SCRIPTS = (*PLACE_SCRIPTS.values(), *CHALLENGES, BLANK_SCRIPT)


@dataclass
class EditorState:
    script_name: str = DEFAULT_SCRIPT
    return_link: str = ""
    """The link to the lesson that opened the editor, if any."""
    passed_challenges: list[str] = field(default_factory=list)


_migrate_v1_to_v2 = rename_keys(script="script_name", back="return_link", passed="passed_challenges")
STATE_RECORD = RecordType(EditorState, migrations=(_migrate_v1_to_v2,))
EditorRunner = LessonRunner[EditorState]


@cache
def read_bundled_script(name: str) -> str:
    return files.read_asset(f"assets/scripts/{name}.py").decode().replace("\r\n", "\n")


def script_exists(session: Session, name: str) -> bool:
    return name in BUNDLED_SCRIPTS or name in script_links.list_exports(session)


def is_edited(session: Session, name: str) -> bool:
    return session.store.has_record(script_links.get_edits_key(session, name))


def _get_original_source(session: Session, name: str) -> str:
    if name in BUNDLED_SCRIPTS:
        return read_bundled_script(name)
    export = session.store.get(script_links.get_export_key(session, name), script_links.SCRIPT_RECORD)
    return export.text if export else ""


def get_current_source(session: Session, name: str) -> str:
    """Return the player's edited source of the script `name`, or else its original source."""
    edits = session.store.get(script_links.get_edits_key(session, name), script_links.SCRIPT_RECORD)
    return edits.text if edits else _get_original_source(session, name)


def save_source(session: Session, name: str, text: str) -> None:
    """Store `text` as the edited source of `name`. Text equal to the original deletes the edit."""
    key = script_links.get_edits_key(session, name)
    if text == _get_original_source(session, name):
        session.store.delete(key)
    else:
        session.store.put(key, script_links.SCRIPT_RECORD, script_links.ScriptSource(text))
