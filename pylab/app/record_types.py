"""Finds a record's type from its name, so that a restore can report what is damaged."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from pylab.lesson_framework.progress import LESSON_PROGRESS_RECORD
from pylab.lesson_framework.side_panel.script_links import SCRIPT_RECORD
from pylab.lessons import is_downloaded, load_lesson
from pylab.runtime.notebook import PAGE_RECORD
from pylab.runtime.players import PROFILE_RECORD
from pylab.runtime.progress import PLAYER_PROGRESS_RECORD, REWARDS_RECORD
from pylab.storage.records import RecordType
from pylab.storage.runs import RUN_RECORD
from pylab.world.place import Place

_RECORD_TYPES_BY_PATTERN: dict[str, RecordType[Any]] = {
    "profile": PROFILE_RECORD,
    "progress": PLAYER_PROGRESS_RECORD,
    "rewards": REWARDS_RECORD,
    "notebook/*": PAGE_RECORD,
    "*/bookmark": LESSON_PROGRESS_RECORD,
    "*/run/*": RUN_RECORD,
    "*/edits/*": SCRIPT_RECORD,
    "*/exports/*": SCRIPT_RECORD,
}


def find_record_type(places: Sequence[Place], name: str) -> RecordType[Any] | None:
    """Return the type of the record `name`, a key without the player's id. A lesson's private types are unknown."""
    if name == "class-table":
        from pylab.dialogs.class_kit.class_table import CLASS_TABLE_RECORD  # Deferred, to shorten start-up.

        return CLASS_TABLE_RECORD
    if place := next((place for place in places if name == f"{place.id}/state"), None):
        return load_lesson(place).state_record if is_downloaded(place) else None
    return next((found for pattern, found in _RECORD_TYPES_BY_PATTERN.items() if fnmatchcase(name, pattern)), None)
