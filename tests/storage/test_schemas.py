"""Stored keys never follow a rename silently."""

from dataclasses import make_dataclass

import pytest

from pylab.storage.migrations import rename_keys
from pylab.storage.records import RecordType
from tests.storage.schemas import describe_schema, find_lost_fields, find_record_types, read_pinned_schema

RECORD_TYPES = find_record_types()


@pytest.mark.parametrize("name", sorted(RECORD_TYPES))
def test_record_type_keeps_every_field_of_its_pinned_version(name):
    pinned_lines, lines = read_pinned_schema(name), describe_schema(RECORD_TYPES[name])
    assert find_lost_fields(pinned_lines, lines) == [], f"add a migration to {name}"
    assert pinned_lines[:1] == lines[:1], "run `python -m tests.storage.schemas` to pin the new version"


def test_find_lost_fields_reports_rename_without_migration():
    pinned_lines = describe_schema(RecordType(make_dataclass("State", [("hits", int)])))
    renamed = make_dataclass("State", [("correct_count", int)])
    assert find_lost_fields(pinned_lines, describe_schema(RecordType(renamed))) == ["data.hits: int"]
    migrated = RecordType(renamed, migrations=(rename_keys(hits="correct_count"),))
    assert find_lost_fields(pinned_lines, describe_schema(migrated)) == []
