"""Record types and the store: versions, damage, quarantine and loading on demand."""

import json
from dataclasses import dataclass, field

import pytest

from pylab.storage.migrations import migrate_fields, migrate_items, remove_keys, rename_keys
from pylab.storage.records import NewerRecordError, RecordType
from pylab.storage.store import RecordNotLoadedError, Store, UnreadableRecord


@dataclass
class Item:
    size: int = 0


@dataclass
class State:
    count: int = 0
    items: list[Item] = field(default_factory=list)


RECORD = RecordType(
    State,
    migrations=(
        rename_keys(n="count"),
        remove_keys("colour"),
        migrate_fields(items=migrate_items(rename_keys(s="size"))),
    ),
)
KEY = "p1/state"


def format_record(version, data):
    return json.dumps({"version": version, "data": data})


def commit(store, records):
    store.flush()
    return {key: text for key, text in (records | store.drain_writes()).items() if text is not None}


@pytest.mark.parametrize(
    ("version", "data"),
    [
        (1, {"n": 3, "colour": "red", "items": [{"s": 2}]}),
        (3, {"count": 3, "items": [{"s": 2}]}),
        (4, {"count": 3, "items": [{"size": 2}]}),
    ],
)
def test_decode_applies_migrations_from_stored_version(version, data):
    assert RECORD.decode(format_record(version, data)) == State(3, [Item(2)])


def test_decode_rejects_newer_version():
    with pytest.raises(NewerRecordError, match="version 5; expected at most 4"):
        RECORD.decode(format_record(5, {}))


def test_reading_old_record_writes_nothing():
    store = Store({KEY: format_record(1, {"n": 3})})
    assert store.get_tracked(KEY, RECORD).count == 3
    store.flush()
    assert store.drain_writes() == {}


def test_unknown_fields_are_readable_and_survive_writes():
    records = {KEY: format_record(4, {"count": 3, "hat": "red", "items": [{"size": 2, "glow": True}]})}
    store = Store(records)
    store.get_tracked(KEY, RECORD).count += 1
    [text] = commit(store, records).values()
    assert json.loads(text)["data"] == {"count": 4, "hat": "red", "items": [{"size": 2, "glow": True}]}
    assert store.drain_unreadable() == []


def test_newer_record_stays_in_place_while_new_work_is_saved_beside_it():
    newer_text = format_record(5, {"total": 9})
    store = Store({KEY: newer_text})
    store.get_tracked(KEY, RECORD).count = 1
    assert store.drain_unreadable() == [UnreadableRecord(KEY, is_newer=True)]
    records = commit(store, {KEY: newer_text})
    store = Store(records)
    assert (store.get(KEY, RECORD), store.list_keys("p1/")) == (State(1), [KEY])
    store.delete(KEY)
    assert commit(store, records) == {KEY: newer_text}


@pytest.mark.parametrize("text", ["", "null", "[" * 100_000, '{"version":1,"data":7}', format_record(4, {"count": ""})])
def test_damaged_record_stays_until_overwritten_and_is_then_quarantined(text):
    store = Store({KEY: text})
    assert (store.get(KEY, RECORD), store.drain_writes()) == (None, {})
    assert store.drain_unreadable() == [UnreadableRecord(KEY, is_newer=False)]
    store.put(KEY, RECORD, State(1))
    assert sorted(commit(store, {KEY: text}).values()) == sorted([text, RECORD.encode(State(1))])


@pytest.mark.parametrize(("build_id", "new_count", "expected_count"), [("a", 0, 0), ("b", 0, 3), ("b", 1, 1)])
def test_quarantined_record_is_retried_after_update_unless_new_work_exists(build_id, new_count, expected_count):
    records = {KEY: RECORD.encode(State(3))}
    store = Store(records, build_id="a")
    store.quarantine_record(KEY)
    store.get_tracked(KEY, RECORD).count = new_count
    records = commit(store, records)
    store = Store(records, build_id=build_id)
    assert store.get_tracked(KEY, RECORD).count == expected_count
    assert RECORD.encode(State(3)) in commit(store, records).values()


def test_get_of_unloaded_record_requests_it_once():
    store = Store(keys=[KEY])
    for _ in range(2):
        with pytest.raises(RecordNotLoadedError):
            store.get(KEY, RECORD)
    assert store.drain_reads() == [KEY]
    store.receive_records({KEY: RECORD.encode(State(3))})
    assert (store.get(KEY, RECORD), store.is_loading) == (State(3), False)


def test_put_of_unloaded_record_does_not_overwrite_newer_version():
    store = Store(keys=[KEY])
    store.put(KEY, RECORD, State(1))
    assert (store.drain_writes(), store.get(KEY, RECORD)) == ({}, State(1))
    store.receive_records({KEY: format_record(5, {})})
    assert list(store.drain_writes()) == [f"{KEY}@fallback"]


def test_damaged_tracked_record_stays_in_place_until_value_changes():
    store = Store({KEY: "damaged"})
    assert store.get_tracked(KEY, RECORD) == State()
    assert commit(store, {KEY: "damaged"}) == {KEY: "damaged"}
