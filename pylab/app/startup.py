"""What must be loaded and repaired before a player's session can start."""

from collections.abc import Sequence

from pylab.runtime.dialog_state import DIALOG_KEY
from pylab.runtime.progress import DEVICE_KEY, DEVICE_RECORD, REWARDS_RECORD, EarnedRewards
from pylab.runtime.session import Session
from pylab.storage.keys import VERSION_1_QUARANTINE_PREFIX, is_player_id, parse_version_1_quarantine_key
from pylab.storage.records import parse_record
from pylab.storage.store import Store, format_quarantine_key
from pylab.world.place import Place


def request_session_records(store: Store) -> bool:
    """Request the device's records, every profile and the current player's small records.

    Return whether all are loaded. Lessons and the notebook load later, on demand.
    """
    owners = store.list_owners()
    keys = [key for key in owners if key.startswith((DEVICE_KEY, DIALOG_KEY))]
    keys += store.list_keys(VERSION_1_QUARANTINE_PREFIX, include_marked=True)
    keys += [f"{owner}/{name}" for owner in owners if is_player_id(owner) for name in ("profile", "profile@fallback")]
    if not store.request_records(keys):
        return False
    _migrate_version_1_quarantine(store)
    player_keys = store.list_keys(f"{store.get_tracked(DEVICE_KEY, DEVICE_RECORD).player}/", include_marked=True)
    return store.request_records(key for key in player_keys if key.count("/") == 1 or key.endswith("/bookmark"))


def _migrate_version_1_quarantine(store: Store) -> None:
    """Move each `aside/N/KEY` to its owner, to be retried: to KEY if that is free, and otherwise beside it."""
    for old_key in store.list_keys(VERSION_1_QUARANTINE_PREFIX, include_marked=True):
        if key := parse_version_1_quarantine_key(old_key):
            text = store.get_text(old_key) or ""
            if key.partition("/")[0] in store.list_owners():  # Otherwise its player was erased.
                store.put_text(format_quarantine_key(key, text, "v1") if store.has_record(key) else key, text)
            store.erase(old_key)


def recover_rewards(session: Session, places: Sequence[Place]) -> None:
    """Add to the player's progress every reward that its copy, or a version-1 bookmark, shows as earned."""
    finished = session.progress.finished
    copy = session.store.get(session.get_player_key("rewards"), REWARDS_RECORD) or EarnedRewards()
    place_ids = [*copy.place_ids, *(place.id for place in places if _has_version_1_reward(session, place))]
    finished += [place_id for place_id in dict.fromkeys(place_ids) if place_id not in finished]


def _has_version_1_reward(session: Session, place: Place) -> bool:
    try:
        record = parse_record(session.store.get_text(session.get_player_key(f"{place.id}/bookmark")) or "")
    except ValueError:
        return False
    match record:
        case 1, {"step": step_id, "trail": list(step_ids)} if place.reward and place.reward.version_1_step_id:
            return place.reward.version_1_step_id in (step_id, *step_ids)
    return False
