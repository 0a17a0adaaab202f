"""Converts the chosen columns of a table to a dataset, and holds rows out for testing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from pylab.i18n import _, ngettext
from pylab.lab.dataset import Dataset
from pylab.lab.jobs import Job, scale_progress
from pylab.lab.parsing.inputs import InputEncoding, check_inputs, encode_inputs, is_missing, select_default_inputs
from pylab.lab.parsing.labels import infer_label_column, resolve_classes
from pylab.lab.parsing.numbers import MISSING_NUMBERS, MISSING_TEXT
from pylab.lab.parsing.text import get_class_key, normalize_text
from pylab.lab.table import Row, Table, TableError, abbreviate
from pylab.nn.rng import Mulberry32


@dataclass(frozen=True)
class Examples:
    """The dataset that a table's chosen columns give. `notes` report everything that was left out or assumed."""

    field: Dataset
    encodings: list[InputEncoding]
    kind: str
    """The name of the label column."""
    kinds: tuple[str, ...]
    """The class names, in label order."""
    written: list[list[Decimal]]
    """The inputs as exact decimals, a column each."""
    rows: list[int]
    """For each example, its index among the table's data rows."""
    notes: tuple[str, ...]

    @property
    def inputs(self) -> list[str]:
        """The name of each input: that of its column, or `column=category` for a one-hot input."""
        return [encoding.name for encoding in self.encodings]

    @property
    def column_names(self) -> list[str]:
        """The description of each input, then the name of the label column."""
        return [*(encoding.description for encoding in self.encodings), self.kind]


def find_column(table: Table, name: str) -> int:
    """Return the index of the column called `name`, or else of the column whose number, from 1, is `name`."""
    indices = [i for i, other in enumerate(table.names) if normalize_text(other) == normalize_text(name)]
    indices = indices or [i for i in range(len(table.names)) if str(i + 1) == name.strip()]
    if len(indices) > 1:
        raise TableError(_("Several columns are called “{name}”. Choose one by its number.", name=abbreviate(name)))
    if not indices:
        message = _("There is no column “{name}”. The columns are: {names}.")
        raise TableError(message.format(name=abbreviate(name), names=", ".join(map(abbreviate, table.names))))
    return indices[0]


def examples_of(
    table: Table,
    inputs: Sequence[int] | None = None,
    kind: int | None = None,
    kinds: Sequence[str] | None = None,
    *,
    skip_incomplete: bool = False,
) -> Job[Examples]:
    """Return the examples for the input columns at the indices `inputs` and the label column at the index `kind`.

    Both are inferred if None. `kinds` names the classes in label order, and leaves out rows of any other class.
    `skip_incomplete` leaves out rows with a missing value instead of raising TableError.
    """
    label_index = infer_label_column(table) if kind is None else kind
    notes = [*table.notes, *(_check_inferred_label(table, label_index, kinds) if kind is None else [])]
    if inputs is None:
        inputs, exclusions = select_default_inputs(table, label_index)
        notes += exclusions.values()
    inputs = list(dict.fromkeys(inputs))
    check_inputs(table, inputs, label_index)

    complete = list(range(len(table.rows)))
    if skip_incomplete:
        complete, skip_notes = yield from _find_complete_rows(table, inputs, label_index, kinds or ())
        notes += skip_notes
    class_names = resolve_classes(table, [table.rows[i] for i in complete], label_index, kinds)
    label_by_key = {get_class_key(name): label for label, name in enumerate(class_names)}
    spellings = {row.cells[label_index] for row in table.rows}
    label_by_cell = {cell: label_by_key[key] for cell in spellings if (key := get_class_key(cell)) in label_by_key}
    indices = [i for i in complete if table.rows[i].cells[label_index] in label_by_cell]
    if count := len(complete) - len(indices):
        notes.append(ngettext("{n} row of another kind was left out.", "{n} rows of other kinds were left out.", count))
    rows = [table.rows[i] for i in indices]
    labels = [label_by_cell[row.cells[label_index]] for row in rows]

    encoded = yield from scale_progress(0, 0.9, encode_inputs(table, rows, inputs))
    columns = []
    for column in encoded.columns:
        columns.append(list(map(float, column)))
        yield 1.0
    dataset = Dataset(tuple(zip(*columns, labels)), len(class_names))
    notes += [*encoded.notes, *_describe_single_row_classes(rows, labels, class_names)]
    label_name = table.names[label_index]
    return Examples(dataset, encoded.encodings, label_name, tuple(class_names), encoded.columns, indices, tuple(notes))


def hold_out(field: Dataset, share: float, seed: int) -> tuple[list[int], list[int]]:
    """Return the indices of the training rows and of the test rows of `field`.

    The test rows are the fraction `share` of each class, chosen by `seed`. Every class keeps a training row.
    """
    rng, test_indices = Mulberry32(seed), set()
    for label in range(field.class_count):
        indices = [index for index, other in enumerate(field.labels) if other == label]
        rng.shuffle(indices)
        test_indices.update(indices[: min(round(share * len(indices)), len(indices) - 1)])
    return [index for index in range(len(field)) if index not in test_indices], sorted(test_indices)


def _check_inferred_label(table: Table, index: int, class_names: Sequence[str] | None) -> list[str]:
    """Return a note if the label column at `index` is not the last. Raises TableError if it holds measurements."""
    column, profile = abbreviate(table.names[index]), table.profiles[index]
    if profile.type == "number" and not profile.is_integer and profile.class_count > 2 and class_names is None:
        raise TableError(_("“{column}” holds measurements, not kinds. Choose the column to predict.", column=column))
    if index == len(table.names) - 1:
        return []
    return [_("“{column}” was taken as the kind, instead of the last column.", column=column)]


def _find_complete_rows(
    table: Table, input_indices: Sequence[int], label_index: int, class_names: Sequence[str]
) -> Job[tuple[list[int], list[str]]]:
    """Return the indices of the rows that have a label and every input, and notes on the other rows."""
    missing_labels = MISSING_TEXT - {name.lower() for name in class_names if name}
    complete = [i for i, row in enumerate(table.rows) if row.cells[label_index].lower() not in missing_labels]
    notes = []
    for index in input_indices:
        cells = {table.rows[i].cells[index] for i in complete}
        markers = {cell for cell in cells if is_missing(cell, table.profiles[index])}
        complete = [i for i in complete if table.rows[i].cells[index] not in markers]
        if unknown := sorted(marker for marker in markers if marker.lower() not in MISSING_NUMBERS):
            message = _("In “{column}”, text such as “{cell}” was read as a missing value.")
            notes.append(message.format(column=abbreviate(table.names[index]), cell=abbreviate(unknown[0])))
        yield 0.0
    if count := len(table.rows) - len(complete):
        notes.append(
            ngettext("{n} row lacks a value and was left out.", "{n} rows lack a value and were left out.", count)
        )
    return complete, notes


def _describe_single_row_classes(rows: Sequence[Row], labels: list[int], class_names: Sequence[str]) -> list[str]:
    """Return a note on each class that has one row, if there are over two classes and another has several rows."""
    counts = Counter(labels)
    if len(counts) == 2 or len(counts) == len(labels):
        return []
    message = _("Only row {row} has the kind “{kind}”. Check that it is not a typing mistake or a total.")
    return [
        message.format(row=rows[labels.index(label)].number, kind=abbreviate(class_names[label]))
        for label, count in counts.items()
        if count == 1
    ]
