"""Record types. A record is the JSON text `{"version": N, "data": ...}`, stored under a key."""

import json
from dataclasses import dataclass
from typing import Generic, TypeVar

from pylab.storage.migrations import Migration, chain_migrations
from pylab.storage.serializer import UnknownFields, add_unknown_fields, deserialize_value, serialize_value

T = TypeVar("T")


class NewerRecordError(ValueError):
    """The record was written by a later version of the game."""


@dataclass(frozen=True)
class RecordType(Generic[T]):
    """A stored dataclass. `migrations[0]` converts version 1 to 2, `migrations[1]` version 2 to 3, and so on."""

    value_type: type[T]
    migrations: tuple[Migration, ...] = ()

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def encode(self, value: T, unknown_fields: UnknownFields | None = None) -> str:
        """Return the record text of `value`, including the `unknown_fields` that `decode` collected."""
        data: object = value
        if unknown_fields:
            data = add_unknown_fields(json.loads(json.dumps(value, default=serialize_value)), unknown_fields)
        record = {"version": self.version, "data": data}
        return json.dumps(record, default=serialize_value, separators=(",", ":"), allow_nan=False)

    def decode(self, text: str, unknown_fields: UnknownFields | None = None) -> T:
        """Migrate and validate `text`, or raise ValueError.

        Fields that `value_type` lacks are collected in `unknown_fields`; without it, they are an error.
        """
        version, data = parse_record(text)
        if version > self.version:
            raise NewerRecordError(f"{self.value_type.__name__} has version {version}; expected at most {self.version}")
        try:
            data = chain_migrations(*self.migrations[version - 1 :])(data)
        except (TypeError, LookupError, AttributeError, ArithmeticError) as error:
            raise ValueError(f"cannot migrate {self.value_type.__name__} from version {version}: {error!r}") from error
        return deserialize_value(self.value_type, data, unknown_fields)


def parse_record(text: str) -> tuple[int, object]:
    """Return the version and the data of the record `text`, or raise ValueError."""
    try:
        record = json.loads(text)
    except RecursionError as error:
        raise ValueError("the record is nested too deeply") from error
    match record:
        case {"version": int(version), "data": data} if version >= 1:
            return version, data
    raise ValueError("expected an object with a positive integer 'version' and 'data'")
