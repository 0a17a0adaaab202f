"""Names unreadable records, and their players, for the player."""

from collections.abc import Iterable, Sequence

from pylab.dialogs.players import get_display_name
from pylab.i18n import _
from pylab.runtime.session import Session
from pylab.storage.keys import is_player_id
from pylab.storage.store import UnreadableRecord
from pylab.world.place import Place


def _describe_record(name: str, places: Sequence[Place]) -> str:
    directory, _slash, rest = name.partition("@")[0].partition("/")
    if directory == "notebook":
        return _("notebook page {number}", number=rest)
    if place := next((place for place in places if place.id == directory), None):
        return f"{_(place.name)} ({rest})"
    return {"profile": _("picture and nickname"), "progress": _("progress")}.get(directory, name)


def describe_records(session: Session, places: Sequence[Place], keys: Iterable[str]) -> str:
    """Return a list of `keys` grouped by player, such as "Ana: progress, notebook page 3"."""
    descriptions_by_owner: dict[str, list[str]] = {}
    for key in keys:
        owner, _slash, name = key.partition("/")
        if is_player_id(owner):
            descriptions_by_owner.setdefault(get_display_name(session, owner), []).append(
                _describe_record(name, places)
            )
        else:
            descriptions_by_owner.setdefault(_("This device"), []).append(_("settings"))
    return "; ".join(f"{owner}: {', '.join(dict.fromkeys(items))}" for owner, items in descriptions_by_owner.items())


def describe_damaged(session: Session, places: Sequence[Place], keys: Sequence[str]) -> str:
    """Return a notice that names `keys`, or "" if there are none."""
    records = describe_records(session, places, keys)
    return records and _("Some work could not be read, and is set aside. {records}.", records=records)


def describe_unreadable(session: Session, places: Sequence[Place], records: Sequence[UnreadableRecord]) -> str:
    damaged = describe_damaged(session, places, [record.key for record in records if not record.is_newer])
    newer = describe_records(session, places, [record.key for record in records if record.is_newer])
    newer = newer and _("Some work needs a newer game, and is kept safe. {records}.", records=newer)
    return f"{damaged} {newer}".strip()
