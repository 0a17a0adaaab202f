"""Saving and restoring a backup, as jobs that hold one player in memory at a time. A restore only adds players."""

from binascii import b2a_base64
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from pylab.lab.jobs import Job, scale_progress
from pylab.runtime.players import (
    PROFILE_RECORD,
    Profile,
    get_profile,
    get_unused_id,
    is_untouched,
    list_player_ids,
    unload_player,
    update_profile,
)
from pylab.runtime.session import Session
from pylab.storage.backup_file import BackupFileError, BackupReader, BackupWriter, PlayerBackup, find_date
from pylab.storage.records import RecordType, parse_record

MAX_RESTORED_PLAYER_COUNT = 600
"""The most players that a device holds after a restore."""
_CHUNK_BYTES = 2**19
_DERIVED_RECORD_NAMES = ("profile", "rewards")
"""A restore or a first visit rewrites these, so they are not compared as text."""

RecordTypeFinder = Callable[[str], RecordType[Any] | None]
"""Returns the type of a record from its key without the player's id, if that is known."""


class TooManyPlayersError(ValueError):
    """The restore would exceed `MAX_RESTORED_PLAYER_COUNT`."""


@dataclass
class RestoreResult:
    added_ids: list[str] = field(default_factory=list)
    unreadable_keys: list[str] = field(default_factory=list)
    is_complete: bool = True
    """False if the file became unreadable after it was checked."""
    replaces_current_player: bool = False
    """The device's only player is untouched, so the restored players should take their place."""


def _load_player(session: Session, player_id: str) -> Job[dict[str, str]]:
    """Return the texts of all records of `player_id` by name, without keeping another player's in the store."""
    store, prefix = session.store, f"{player_id}/"
    session.save()
    while not store.request_records(keys := store.list_keys(prefix, include_marked=True)):
        yield 0.0
    records = {key.removeprefix(prefix): store.get_text(key) or "" for key in keys}
    if player_id != session.player_id:
        unload_player(session, player_id)
    return records


def save_backup(session: Session) -> Job[list[str]]:
    """Download one file with every player, and return the ids of those too large to include."""
    writer, buffer = BackupWriter(session.today), bytearray()
    player_ids, omitted_ids, part_count = list_player_ids(session), [], 0

    def send_part(filename: str = "") -> None:
        nonlocal part_count
        content = b2a_base64(buffer, newline=False).decode()
        session.effects.emit("download-part", index=part_count, content=content, filename=filename)
        part_count += 1
        buffer.clear()

    for index, player_id in enumerate(player_ids):
        progress = index / len(player_ids)
        records = yield from scale_progress(progress, progress, _load_player(session, player_id))
        try:
            for data in writer.write_player(PlayerBackup(get_profile(session, player_id).number, records)):
                buffer += data
                if len(buffer) >= _CHUNK_BYTES:
                    send_part()
                yield progress
        except OverflowError:
            omitted_ids.append(player_id)
    buffer += writer.finish()
    send_part(f"craft-lab-world-{session.today}.jsonl.gz")
    session.device.last_backup_date = session.today
    return omitted_ids


def _read_players(
    session: Session, reader: BackupReader, file_size: int, handle_player: Callable[[PlayerBackup], Job[None]]
) -> Job[None]:
    """Stream the picked file from the page, and run `handle_player` on each player in it."""
    offset = 0
    while True:
        progress = min(1.0, offset / max(1, file_size))
        session.picked_file.request_chunk(offset, _CHUNK_BYTES)
        while (chunk := session.picked_file.take_chunk()) is None:
            yield progress
        for player in reader.feed(chunk) if chunk else reader.finish():
            if player:
                yield from scale_progress(progress, progress, handle_player(player))
            yield progress
        if not chunk:
            return
        offset += len(chunk)


def _is_readable(text: str, record_type: RecordType[Any] | None) -> bool:
    try:
        record_type.decode(text, {}) if record_type else parse_record(text)
    except ValueError:
        return False
    return True


def _select_compared(records: dict[str, str]) -> dict[str, str]:
    return {name: text for name, text in records.items() if not name.startswith(_DERIVED_RECORD_NAMES)}


def _find_identical_player(session: Session, backup: PlayerBackup, player_ids: list[str]) -> Job[str | None]:
    """Return the first of `player_ids` with the same name, picture and records as `backup`."""
    text, records = backup.records.get("profile", ""), _select_compared(backup.records)
    profile = PROFILE_RECORD.decode(text, {}) if _is_readable(text, PROFILE_RECORD) else Profile()
    for player_id in player_ids:
        local_profile, prefix = get_profile(session, player_id), f"{player_id}/"
        names = {key.removeprefix(prefix): "" for key in session.store.list_keys(prefix, include_marked=True)}
        if (
            replace(local_profile, number=profile.number, backup_date=profile.backup_date) == profile
            and _select_compared(names).keys() == records.keys()
            and _select_compared((yield from _load_player(session, player_id))) == records
        ):
            return player_id
    return None


def restore_backup(
    session: Session, filename: str, file_size: int, find_record_type: RecordTypeFinder
) -> Job[RestoreResult]:
    """Add each player in the picked file who is not already here unchanged.

    The file is read twice, so that BackupFileError and TooManyPlayersError come before any change. Each player is
    written in one tick, and so in one transaction.
    """
    local_ids = list_player_ids(session)
    result = RestoreResult(replaces_current_player=len(local_ids) == 1 and is_untouched(session))
    unmatched_ids = [] if result.replaces_current_player else local_ids
    first_reader = BackupReader()
    is_new: list[bool] = []
    free_count = MAX_RESTORED_PLAYER_COUNT - len(unmatched_ids)

    def check_player(backup: PlayerBackup) -> Job[None]:
        has_numbers = first_reader.format_version > 1
        candidate_ids = [
            player_id
            for player_id in unmatched_ids
            if not has_numbers or get_profile(session, player_id).number == backup.number
        ]
        if identical_id := (yield from _find_identical_player(session, backup, candidate_ids)):
            unmatched_ids.remove(identical_id)
        is_new.append(not identical_id)
        if sum(is_new) > free_count:
            raise TooManyPlayersError(f"the file has over {free_count} new players")

    def add_player(backup: PlayerBackup) -> Job[None]:
        if not (is_new and is_new.pop(0)):
            return
        player_id = get_unused_id(session)
        for name, text in backup.records.items():
            if "@" not in name and not _is_readable(text, find_record_type(name)):
                result.unreadable_keys.append(f"{player_id}/{name}")
            yield 0.0
        for name, text in backup.records.items():
            session.store.put_text(f"{player_id}/{name}", text)
        update_profile(session, player_id, number=backup.number, backup_date=date)
        session.store.drain_unreadable()  # `result` names them.
        unload_player(session, player_id)
        result.added_ids.append(player_id)

    yield from scale_progress(0, 0.2, _read_players(session, first_reader, file_size, check_player))
    date = first_reader.date or find_date(filename) or session.today
    try:
        if any(is_new):
            yield from scale_progress(0.2, 1, _read_players(session, BackupReader(), file_size, add_player))
    except BackupFileError:
        if not result.added_ids:
            raise
        result.is_complete = False
    return result
