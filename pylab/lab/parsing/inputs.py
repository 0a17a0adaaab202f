"""Selects a table's input columns and encodes them as numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from pylab.i18n import _
from pylab.lab.jobs import Job
from pylab.lab.parsing.labels import count_classes, sort_classes
from pylab.lab.parsing.numbers import MISSING_NUMBERS, MISSING_TEXT
from pylab.lab.parsing.profiles import BOOLEAN_VALUES, MAX_CATEGORIES, ColumnProfile, is_unambiguous_id_heading
from pylab.lab.parsing.text import get_class_key, normalize_text
from pylab.lab.parsing.values import parse_numeric_columns
from pylab.lab.table import MAX_INPUTS, Row, Table, TableError, abbreviate

_BITS = Decimal(0), Decimal(1)
_MIN_COUNTER_ROWS = 10


@dataclass(frozen=True)
class InputEncoding:
    """How one input of the network is computed from `column`. For "boolean" and "one_hot", `value` is encoded as 1."""

    column: str
    type: Literal["number", "boolean", "one_hot"] = "number"
    value: str = ""
    unit: str = ""

    @property
    def name(self) -> str:
        return self.description if self.type == "one_hot" else self.column

    @property
    def description(self) -> str:
        """The name together with the encoding, such as `colour=red`, `swims=Yes` or `height (cm)`."""
        if self.type != "number":
            return f"{self.column}={self.value}"
        return f"{self.column} ({self.unit})" if self.unit and f"({self.unit})" not in self.column else self.column


@dataclass(frozen=True)
class EncodedInputs:
    encodings: list[InputEncoding]
    columns: list[list[Decimal]]
    notes: list[str]


def select_default_inputs(table: Table, label_index: int) -> tuple[list[int], dict[int, str]]:
    """Return the indices of the default input columns, and by index a note on each excluded or doubtful column."""
    profiles = {index: profile for index, profile in enumerate(table.profiles) if index != label_index}
    usable = [index for index, profile in profiles.items() if profile.is_encodable]
    indices = [index for index in usable if profiles[index].role in ("feature", "label")]
    if not indices:  # A lone column under a heading such as `Number` is a measurement after all.
        identifiers = [index for index in usable if profiles[index].role == "identifier"]
        indices = [index for index in identifiers if not is_unambiguous_id_heading(table.names[index])][-1:]
    notes, counter = dict[int, str](), None
    if indices[:1] == [0] and profiles[0].is_row_counter and len(table.rows) >= _MIN_COUNTER_ROWS and len(indices) > 1:
        if table.has_header or len(indices) == 2:
            message = _("“{column}” counts 1, 2, 3 and is an input. If it only numbers the rows, choose other inputs.")
            notes[0] = message.format(column=abbreviate(table.names[0]))
        else:
            counter = indices.pop(0)
    for index, profile in profiles.items():
        if index not in indices:
            message = _describe_exclusion(profile, is_counter=index == counter)
            notes[index] = message.format(column=abbreviate(table.names[index]))
    return indices, notes


def _describe_exclusion(profile: ColumnProfile, *, is_counter: bool) -> str:
    if profile.role == "identifier" or is_counter:
        return _("“{column}” only numbers or names the rows, so it is not an input.")
    if profile.role in ("metadata", "split"):
        return _("The file marks “{column}” as a note on the rows, so it is not an input.")
    if profile.type == "timestamp" or profile.role == "time":
        return _("“{column}” holds dates or times, so it is not an input.")
    if profile.class_count < 2:
        return _("“{column}” has only one value or none, so it is not an input.")
    return _("“{column}” holds free text, so it is not an input.")


def check_inputs(table: Table, indices: Sequence[int], label_index: int) -> None:
    """Raise TableError unless the columns at `indices` can be the inputs for the label at `label_index`."""
    if not indices:
        raise TableError(_("Choose at least one input column."))
    _check_input_count(len(indices))
    for index in indices:
        column, profile = abbreviate(table.names[index]), table.profiles[index]
        if index == label_index:
            raise TableError(_("“{column}” cannot be both an input and the kind.", column=column))
        if not profile.is_encodable and not (profile.type == "text" and profile.class_count <= MAX_CATEGORIES):
            message = _("“{column}” holds neither numbers nor a few categories. Choose other inputs.")
            raise TableError(message.format(column=column))


def _check_input_count(count: int) -> None:
    if count > MAX_INPUTS:
        message = _("These columns make {count} inputs, and the limit is {limit}. Choose fewer inputs.")
        raise TableError(message.format(count=count, limit=MAX_INPUTS))


def is_missing(cell: str, profile: ColumnProfile) -> bool:
    """Return whether `cell` marks a missing value. In a numeric column, any text without a digit does."""
    if profile.type == "number":
        return not re.search(r"\d", cell) or cell.lower() in MISSING_NUMBERS
    return cell.lower() in (MISSING_NUMBERS if profile.type == "boolean" else MISSING_TEXT)


def encode_inputs(table: Table, rows: Sequence[Row], indices: Sequence[int]) -> Job[EncodedInputs]:
    """Return the inputs that the columns at `indices` give for `rows`. Raises TableError for an unreadable cell."""
    numeric_indices = [index for index in indices if table.profiles[index].type == "number"]
    numeric_columns, notes = yield from parse_numeric_columns(table, rows, numeric_indices)
    inputs = EncodedInputs([], [], notes)
    for index in indices:
        name = table.names[index]
        if numeric := numeric_columns.get(index):
            inputs.encodings.append(InputEncoding(name, unit=numeric.unit))
            inputs.columns.append(numeric.values)
            if numeric.unit:
                notes.append(_("“{column}” was read in {unit}.", column=abbreviate(name), unit=numeric.unit))
            continue
        cells, profile = [row.cells[index] for row in rows], table.profiles[index]
        if missing := {cell for cell in set(cells) if is_missing(cell, profile)}:
            number = next(row.number for row in rows if row.cells[index] in missing)
            raise TableError(_("Row {row} has no value for “{column}”.", row=number, column=abbreviate(name)))
        (_encode_boolean if profile.type == "boolean" else _encode_one_hot)(name, cells, inputs)
        yield 1.0
    _check_input_count(len(inputs.columns))
    return inputs


def _encode_boolean(name: str, cells: Sequence[str], inputs: EncodedInputs) -> None:
    """Append the column `name`, with these `cells`, to `inputs` as one input of 0 or 1."""
    bits = {cell: BOOLEAN_VALUES[normalize_text(cell)] for cell in dict.fromkeys(cells)}
    no, yes = (next((cell for cell in bits if bits[cell] == bit), ("no", "yes")[bit]) for bit in (0, 1))
    inputs.encodings.append(InputEncoding(name, "boolean", yes))
    inputs.columns.append([_BITS[bits[cell]] for cell in cells])
    inputs.notes.append(_("In “{column}”, {no} is 0 and {yes} is 1.", column=abbreviate(name), no=no, yes=yes))


def _encode_one_hot(name: str, cells: Sequence[str], inputs: EncodedInputs) -> None:
    """Append the column `name`, with these `cells`, to `inputs` as one input per category."""
    categories, keys = sort_classes(count_classes(cells)), {cell: get_class_key(cell) for cell in set(cells)}
    for category in categories:
        key = get_class_key(category)
        inputs.encodings.append(InputEncoding(name, "one_hot", category))
        inputs.columns.append([_BITS[keys[cell] == key] for cell in cells])
    message = _("“{column}” gives one input of 0 or 1 for each of: {values}.")
    inputs.notes.append(message.format(column=abbreviate(name), values=", ".join(map(abbreviate, categories))))
