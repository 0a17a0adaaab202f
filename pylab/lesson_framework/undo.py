"""A step's undo history. It is stored, so it survives a reload and a visit to another step."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, get_type_hints

from pylab.storage.records import RecordType
from pylab.storage.serializer import deserialize_value, serialize_value

MAX_UNDO_COUNT = 20


@dataclass
class UndoStack:
    state_version: int = 0
    """The version of the lesson's state record from which `entries` were taken."""
    entries: list[str] = field(default_factory=list)
    """JSON objects of state fields, the latest last."""


UNDO_STACK_RECORD = RecordType(UndoStack)


@dataclass(frozen=True)
class UndoHistory:
    """Saves and restores the fields `field_names` of `state`."""

    stack: UndoStack
    state: Any
    state_version: int
    field_names: Sequence[str]

    @property
    def can_undo(self) -> bool:
        return bool(self.stack.entries) and self.stack.state_version == self.state_version

    def push(self) -> None:
        """Save the fields' current values. Call this before changing them."""
        values = json.dumps({name: getattr(self.state, name) for name in self.field_names}, default=serialize_value)
        self.stack.entries = [*(self.stack.entries if self.can_undo else []), values][-MAX_UNDO_COUNT:]
        self.stack.state_version = self.state_version

    def undo(self) -> None:
        """Restore the latest saved values. A damaged entry is discarded."""
        field_types = get_type_hints(type(self.state))
        try:
            data = json.loads(self.stack.entries.pop())
            values = {name: deserialize_value(field_types[name], data[name]) for name in self.field_names}
            type(self.state)(**{**vars(self.state), **values})  # Runs the range checks.
        except (ValueError, LookupError, TypeError):
            return
        vars(self.state).update(values)
