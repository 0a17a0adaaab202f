"""A choice of a table's columns and classes, and the examples that it gives."""

from dataclasses import dataclass, replace

from pylab.lab.dataset import MAX_CLASSES
from pylab.lab.examples import Examples, examples_of
from pylab.lab.jobs import Job
from pylab.lab.parsing.inputs import select_default_inputs
from pylab.lab.parsing.labels import count_classes, sort_classes
from pylab.lab.parsing.numbers import MISSING_TEXT
from pylab.lab.table import MAX_COLUMNS, Table


@dataclass(frozen=True)
class ColumnSelection:
    """The indices of a table's input and label columns, and the class names in label order."""

    input_columns: tuple[int, ...]
    label_column: int
    class_names: tuple[str, ...]
    skip_incomplete: bool = False

    def __post_init__(self) -> None:
        if not self.fits(MAX_COLUMNS):
            raise ValueError(f"got {self}; expected column indices from 0 to {MAX_COLUMNS - 1}")

    def fits(self, column_count: int) -> bool:
        """Return whether every selected column exists in a table of `column_count` columns."""
        return all(0 <= index < column_count for index in (*self.input_columns, self.label_column))


def count_column_classes(table: Table, column: int) -> dict[str, int]:
    """Return the row count of each class in `column`, most frequent first."""
    return count_classes(row.cells[column] for row in table.rows)


def suggest_selection(table: Table, label_column: int, skip_incomplete: bool = False) -> ColumnSelection:
    """Return the default inputs for `label_column`, with all its classes or, above `MAX_CLASSES`, the two largest."""
    names = [name for name in count_column_classes(table, label_column) if name.lower() not in MISSING_TEXT]
    class_names = sort_classes(names if len(names) <= MAX_CLASSES else names[:2])
    inputs, _notes = select_default_inputs(table, label_column)
    return ColumnSelection(tuple(inputs), label_column, tuple(class_names), skip_incomplete)


def select_examples(table: Table, selection: ColumnSelection) -> Job[Examples]:
    """Return the examples for a `selection` that fits `table`, with notes on its default inputs. Raises TableError."""
    inputs, label, class_names = selection.input_columns, selection.label_column, selection.class_names
    examples = yield from examples_of(table, inputs, label, class_names, skip_incomplete=selection.skip_incomplete)
    defaults, column_notes = select_default_inputs(table, label)
    notes = [note for index, note in column_notes.items() if (index in inputs) == (index in defaults)]
    return replace(examples, notes=(*notes, *examples.notes))
