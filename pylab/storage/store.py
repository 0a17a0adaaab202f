"""The store: synchronous access to the records that the page has loaded, and the queues of reads and writes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from pylab.storage.records import NewerRecordError, RecordType
from pylab.storage.serializer import UnknownFields

T = TypeVar("T")

QUARANTINE_MARK = "@quarantine-"
"""`KEY@quarantine-BUILD-CHECKSUM` holds an unreadable text that `KEY` once held."""
FALLBACK_MARK = "@fallback"
"""`KEY@fallback` stands in for `KEY` while that holds a record of a newer version."""


class RecordNotLoadedError(Exception):
    """The record exists but its text has not arrived. It has been requested."""


class UnreadableRecord(NamedTuple):
    key: str
    is_newer: bool


@dataclass
class _TrackedRecord:
    record_type: RecordType[Any]
    value: Any
    saved_text: str
    """The encoding of `value` when it was last read or written; empty if it is not stored yet."""


def format_quarantine_key(key: str, text: str, build_id: str = "") -> str:
    return f"{key}{QUARANTINE_MARK}{build_id}-{crc32(text.encode(errors='surrogatepass')):08x}"


class Store:
    """Knows every key on the device, and the texts of some. The page serves `drain_reads` and `drain_writes`.

    Reading never discards anything: a damaged record stays under its key until it would be overwritten, and is then
    quarantined. A record of a newer version is never overwritten.
    """

    def __init__(self, texts: Mapping[str, str] | None = None, keys: Iterable[str] = (), build_id: str = "") -> None:
        """`keys` lists the records that are not in `texts`. `build_id` changes with each update of the game."""
        self._texts, self._build_id = dict(texts or {}), build_id
        self._keys_by_owner: dict[str, set[str]] = {}
        for key in (*keys, *self._texts):
            self._keys_by_owner.setdefault(key.partition("/")[0], set()).add(key)
        self._tracked: dict[str, _TrackedRecord] = {}
        self._unknown_fields: dict[str, UnknownFields] = {}
        self._unreadable: dict[str, UnreadableRecord] = {}
        self._unreported: list[UnreadableRecord] = []
        self._checked_keys: set[str] = set()
        """Keys whose stored text has been decoded or replaced."""
        self._deferred_puts: dict[str, tuple[RecordType[Any], Any]] = {}
        self._awaited_keys: set[str] = set()
        self._reads: list[str] = []
        self._writes: dict[str, str | None] = {}

    def get(self, key: str, record_type: RecordType[T]) -> T | None:
        """Return the record's value, or None if it is missing or unreadable. Raises RecordNotLoadedError."""
        if key in self._deferred_puts:
            return record_type.decode(record_type.encode(self._deferred_puts[key][1]))
        value = self._decode(key, record_type) if self.has_record(key) else self._retry_quarantined(key, record_type)
        return self._decode(key + FALLBACK_MARK, record_type) if self._is_newer(key) else value

    def put(self, key: str, record_type: RecordType[T], value: T) -> None:
        """Write `value`. If an existing record is not loaded, the write waits until it has been checked."""
        if not self.request_records([key]):
            self._deferred_puts[key] = (record_type, value)
            return
        if key not in self._checked_keys:
            self._decode(key, record_type)
        if self._is_newer(key):
            key += FALLBACK_MARK
        elif key in self._unreadable:
            self._move_to_quarantine(key)
        self.put_text(key, record_type.encode(value, self._unknown_fields.get(key)))
        self._checked_keys.add(key)

    def get_tracked(self, key: str, record_type: RecordType[T]) -> T:
        """Return a small mutable dataclass that `flush` writes whenever it has changed. It starts from its defaults.

        While it holds only its defaults, a readable record that another build quarantined takes its place.
        """
        if key not in self._tracked:
            value, default = self.get(key, record_type), record_type.value_type()
            if value == default and key not in self._unreadable:
                value = self._retry_quarantined(key, record_type) or value
            # Defaults alone never displace an unreadable record, so that an update can still bring it back.
            is_new = value is None and not self.list_keys(key, include_marked=True)
            value = default if value is None else value
            self._tracked[key] = _TrackedRecord(record_type, value, "" if is_new else record_type.encode(value))
        tracked_value: T = self._tracked[key].value
        return tracked_value

    def flush(self) -> None:
        """Write the tracked records that have changed."""
        for key, tracked in self._tracked.items():
            if (text := tracked.record_type.encode(tracked.value)) != tracked.saved_text:
                self.put(key, tracked.record_type, tracked.value)
                tracked.saved_text = text

    def delete(self, key: str) -> None:
        """Delete a record. One that was found damaged is quarantined, and one that was found newer stays."""
        self._tracked.pop(key, None)
        if self._is_newer(key):
            self.erase(key + FALLBACK_MARK)
        elif key in self._unreadable:
            self._move_to_quarantine(key)
        else:
            self.erase(key)

    def quarantine_record(self, key: str) -> None:
        """Quarantine a loaded record that decodes but cannot be used, and report it."""
        self._tracked.pop(key, None)
        if (stored_key := key + FALLBACK_MARK if self._is_newer(key) else key) in self._texts:
            self._move_to_quarantine(stored_key)
            self._unreported.append(UnreadableRecord(key, is_newer=False))

    def has_record(self, key: str) -> bool:
        return key in self._keys_by_owner.get(key.partition("/")[0], ())

    def list_owners(self) -> list[str]:
        """Return the distinct first segments of all keys."""
        return [owner for owner, keys in self._keys_by_owner.items() if keys]

    def list_keys(self, prefix: str, *, include_marked: bool = False) -> list[str]:
        """Return the sorted keys under `prefix`, which has a whole first segment.

        Quarantine and fallback keys are listed only with `include_marked`.
        """
        keys = self._keys_by_owner.get(prefix.partition("/")[0], ())
        return sorted(key for key in keys if key.startswith(prefix) and (include_marked or "@" not in key))

    def drain_unreadable(self) -> list[UnreadableRecord]:
        """Remove and return the records found unreadable since the last call."""
        records, self._unreported = self._unreported, []
        return records

    def get_text(self, key: str) -> str | None:
        """Return the stored text without decoding it. Raises RecordNotLoadedError."""
        self.require_records([key])
        return self._texts.get(key)

    def put_text(self, key: str, text: str) -> None:
        """Store `text` without any check."""
        if self._texts.get(key) != text:
            self._keys_by_owner.setdefault(key.partition("/")[0], set()).add(key)
            self._texts[key] = self._writes[key] = text

    def erase(self, key: str) -> None:
        """Delete whatever `key` holds, without any check."""
        if self.has_record(key):
            self._keys_by_owner[key.partition("/")[0]].remove(key)
            self._writes[key] = None
        self._deferred_puts.pop(key, None)
        self.unload([key])

    def unload(self, keys: Iterable[str]) -> None:
        """Free the memory of `keys`. Their records stay stored; unflushed changes of tracked values are dropped."""
        for key in keys:
            self._checked_keys.discard(key)
            for cache in (self._texts, self._tracked, self._unknown_fields, self._unreadable):
                cache.pop(key, None)

    def request_records(self, keys: Iterable[str]) -> bool:
        """Ask the page for those of `keys` that exist and are not loaded. Return whether all are loaded already."""
        missing_keys = [key for key in keys if key not in self._texts and self.has_record(key)]
        self._reads += [key for key in missing_keys if key not in self._awaited_keys]
        self._awaited_keys.update(missing_keys)
        return not missing_keys

    def require_records(self, keys: Iterable[str]) -> None:
        """Request `keys`, and raise RecordNotLoadedError unless all are loaded. A render is repeated once they are."""
        if not self.request_records(keys):
            raise RecordNotLoadedError

    def receive_records(self, texts: Mapping[str, str | None]) -> None:
        """Accept the page's answer to `drain_reads`. None means that the browser no longer has the record."""
        for key, text in texts.items():
            self._awaited_keys.discard(key)
            if key not in self._texts and self.has_record(key):
                if text is None:
                    self._keys_by_owner[key.partition("/")[0]].remove(key)
                else:
                    self._texts[key] = text
            if key in self._deferred_puts:
                self.put(key, *self._deferred_puts.pop(key))

    def rewrite_loaded_records(self) -> None:
        """Queue every loaded record for writing, after the browser has cleared its storage."""
        self._writes.update(self._texts)

    @property
    def is_loading(self) -> bool:
        return bool(self._awaited_keys)

    def drain_reads(self) -> list[str]:
        """Remove and return the keys whose texts the page must send."""
        reads, self._reads = self._reads, []
        return reads

    def drain_writes(self) -> dict[str, str | None]:
        """Remove and return what the page must write in one transaction. None deletes a key."""
        writes, self._writes = self._writes, {}
        return writes

    def _is_newer(self, key: str) -> bool:
        return key in self._unreadable and self._unreadable[key].is_newer

    def _decode(self, key: str, record_type: RecordType[T]) -> T | None:
        text = self.get_text(key)
        self._checked_keys.add(key)
        if text is None or key in self._unreadable:
            return None
        try:
            return record_type.decode(text, self._unknown_fields.setdefault(key, {}))
        except ValueError as error:
            del self._unknown_fields[key]
            self._unreadable[key] = UnreadableRecord(key, isinstance(error, NewerRecordError))
            self._unreported.append(self._unreadable[key])
            return None

    def _move_to_quarantine(self, key: str) -> None:
        text = self._texts[key]
        self.put_text(format_quarantine_key(key, text, self._build_id), text)
        self._keys_by_owner[key.partition("/")[0]].remove(key)
        self._writes[key] = None
        for cache in (self._texts, self._unknown_fields, self._unreadable):
            cache.pop(key, None)

    def _retry_quarantined(self, key: str, record_type: RecordType[T]) -> T | None:
        """Move the first text that another build quarantined and this one can decode back to `key`."""
        for quarantine_key in self.list_keys(key + QUARANTINE_MARK, include_marked=True):
            text = self._texts.get(quarantine_key)
            if text is None or quarantine_key == format_quarantine_key(key, text, self._build_id):
                continue
            try:
                record_type.decode(text, {})
            except ValueError:
                continue
            self.erase(quarantine_key)
            self.put_text(key, text)
            return self._decode(key, record_type)
        return None
