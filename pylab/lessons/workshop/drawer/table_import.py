"""Reads a table and suggests its columns. Nothing is stored here, so a failed import changes nothing."""

from dataclasses import dataclass
from functools import cache, partial

from pylab.i18n import _
from pylab.lab import Job
from pylab.lab.dataset import MAX_CLASSES
from pylab.lab.examples import Examples, examples_of
from pylab.lab.jobs import scale_progress
from pylab.lab.parsing.labels import find_label_candidates, infer_label_column
from pylab.lab.selection import ColumnSelection, count_column_classes, suggest_selection
from pylab.lab.table import Table, TableError, abbreviate, reading
from pylab.lessons.workshop.drawer.settings import Source


@dataclass
class SelectionDraft:
    """A selection that is not in use yet. If `content` is set, the table is not stored yet either."""

    source: Source
    name: str
    table: Table
    selection: ColumnSelection
    content: bytes | None = None
    message: str = ""
    """An error or a question for the user."""

    def __post_init__(self) -> None:
        self.get_class_counts = cache(partial(count_column_classes, self.table))

    def select_label_column(self, column: int) -> None:
        self.selection = suggest_selection(self.table, column, self.selection.skip_incomplete)


def import_table(name: str, content: bytes) -> Job[tuple[SelectionDraft, Examples | None]]:
    """Return the default selection for the file `content`, as `craftlab train` makes it, and its examples.

    The examples are None if the draft's `message` needs an answer. Raises TableError if `content` is not a table.
    """
    table = yield from scale_progress(0, 0.3, reading(content))
    candidates, label_column = find_label_candidates(table), infer_label_column(table)
    draft = SelectionDraft("table", abbreviate(name), table, suggest_selection(table, label_column), content)
    try:
        examples = yield from scale_progress(0.3, 1, examples_of(table))
    except TableError as error:
        draft.message = str(error)
        if candidates and label_column not in candidates:
            draft.select_label_column(candidates[-1])
        return draft, None
    if len(candidates) > 1:
        names = ", ".join(abbreviate(table.names[index]) for index in candidates[:MAX_CLASSES])
        draft.message = _("Which column should the network predict? Several could be the kind: {names}.", names=names)
        return draft, None
    return draft, examples
