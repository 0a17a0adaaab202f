"""Which dialog is open."""

from collections.abc import Callable
from dataclasses import dataclass

from htpy import Node

from pylab.storage.records import RecordType
from pylab.storage.store import Store

DIALOG_KEY = "dialog"


@dataclass(frozen=True)
class Dialog:
    """A modal window over the game, such as the journal."""

    title: str
    body: Node
    is_wide: bool = False


DialogSource = str | Callable[[], Dialog]
"""A dialog id, `name` or `name/argument`, or the builder of a transient dialog such as a confirmation."""


@dataclass
class SavedDialog:
    dialog_id: str = ""


DIALOG_RECORD = RecordType(SavedDialog)


class DialogState:
    """A reload restores the last dialog that was opened by id, unless it has been closed."""

    def __init__(self, store: Store) -> None:
        self._saved = store.get_tracked(DIALOG_KEY, DIALOG_RECORD)
        self._transient_builder: Callable[[], Dialog] | None = None

    @property
    def source(self) -> DialogSource | None:
        return self._transient_builder or self._saved.dialog_id or None

    def open(self, source: DialogSource | None) -> None:
        """Show `source` instead of the current dialog. None closes it."""
        if callable(source):
            self._transient_builder = source
        else:
            self._transient_builder, self._saved.dialog_id = None, source or ""
