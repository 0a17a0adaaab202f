"""Several players on one device. Each owns the records under their id."""

from dataclasses import dataclass, replace
from typing import Any

from pylab.runtime.session import Session
from pylab.storage.keys import MAX_PLAYER_NUMBER, is_player_id
from pylab.storage.records import RecordType

AVATAR_COUNT = 8
MAX_NICKNAME_LENGTH = 20
MAX_PLAYER_COUNT = 60
"""The limit of the New player button. A restore may exceed it."""


@dataclass(frozen=True)
class Profile:
    picture: int = 0
    nickname: str = ""
    deleted: bool = False
    """A deleted player is hidden, and keeps their records until they are erased."""
    number: int = 0
    """The N of "Player N", which follows the player to other devices. 0 means the number in the player's id."""
    backup_date: str = ""
    """The date of the backup from which this player was restored, if any."""

    def __post_init__(self) -> None:
        if not (
            0 <= self.picture < AVATAR_COUNT
            and len(self.nickname) <= MAX_NICKNAME_LENGTH
            and 0 <= self.number <= MAX_PLAYER_NUMBER
            and len(self.backup_date) <= len("YYYY-MM-DD")
        ):
            raise ValueError(f"a field of {self} is out of range")


PROFILE_RECORD = RecordType(Profile)


def list_player_ids(session: Session) -> list[str]:
    """Return the id of every player, deleted ones included, oldest first."""
    owners = {*session.store.list_owners(), session.player_id}
    return sorted(filter(is_player_id, owners), key=lambda player_id: int(player_id[1:]))


def get_profile(session: Session, player_id: str) -> Profile:
    """Return the profile, with its `number` filled in."""
    profile = session.store.get(f"{player_id}/profile", PROFILE_RECORD) or Profile()
    return replace(profile, number=profile.number or max(1, int(player_id[1:])))


def update_profile(session: Session, player_id: str, **changes: Any) -> None:
    session.store.put(f"{player_id}/profile", PROFILE_RECORD, replace(get_profile(session, player_id), **changes))


def _get_next_number(used_numbers: set[int]) -> int:
    """Return the number after the highest of `used_numbers`, or the lowest free one if that is out of range."""
    number = max(used_numbers) + 1
    return number if number <= MAX_PLAYER_NUMBER else min(set(range(1, len(used_numbers) + 2)) - used_numbers)


def get_unused_id(session: Session) -> str:
    return f"p{_get_next_number({int(player_id[1:]) for player_id in list_player_ids(session)})}"


def is_untouched(session: Session) -> bool:
    """Return whether the current player has neither entered a lesson nor edited their profile."""
    keys = session.store.list_keys(session.get_player_key(""), include_marked=True)
    return set(keys) <= {session.get_player_key("progress")} and not session.progress.finished


def add_player(session: Session) -> None:
    """Create a player with the least used picture, and switch to them."""
    profiles = [get_profile(session, player_id) for player_id in list_player_ids(session)]
    picture = min(range(AVATAR_COUNT), key=[profile.picture for profile in profiles].count)
    player_id = get_unused_id(session)
    update_profile(session, player_id, picture=picture, number=_get_next_number({p.number for p in profiles}))
    session.switch_player(player_id)


def delete_player(session: Session) -> None:
    """Hide the current player, and switch to another."""
    update_profile(session, session.player_id, deleted=True)
    other_ids = [player_id for player_id in list_player_ids(session) if not get_profile(session, player_id).deleted]
    if other_ids:
        session.switch_player(other_ids[0])
    else:
        add_player(session)


def erase_player(session: Session, player_id: str) -> None:
    """Erase every record of `player_id`, quarantined ones included."""
    for key in session.store.list_keys(f"{player_id}/", include_marked=True):
        session.store.erase(key)


def unload_player(session: Session, player_id: str) -> None:
    """Free the memory of every record of `player_id` but the profile."""
    keys = session.store.list_keys(f"{player_id}/", include_marked=True)
    session.store.unload(key for key in keys if not key.startswith(f"{player_id}/profile"))
