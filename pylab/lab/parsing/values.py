"""Parses a table's numeric columns as exact decimals, or reports the first cell that cannot be read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from pylab.i18n import _
from pylab.lab.jobs import Job
from pylab.lab.parsing.numbers import (
    MISSING_NUMBERS,
    find_decimal_marks,
    get_shapes,
    is_number,
    normalize_unit,
    parse_number,
    split_unit,
)
from pylab.lab.table import Row, Table, TableError, abbreviate

MAX_MAGNITUDE = Decimal("1e100")
MAX_DECIMAL_PLACES = 400
"""The exact geometry works on integers with this many more digits."""
_CELLS_BETWEEN_YIELDS = 2000


@dataclass(frozen=True)
class NumericColumn:
    values: list[Decimal]
    unit: str
    """The unit that the cells were written with, or ""."""


@dataclass(frozen=True)
class _ColumnText:
    """A column's cells without their unit."""

    numbers: list[str]
    unit: str
    decimal_marks: set[str]
    has_integers: bool
    """Whether a cell is a non-zero integer without a separator, beside which 1.200 may be 1200."""


def parse_numeric_columns(
    table: Table, rows: Sequence[Row], indices: Sequence[int]
) -> Job[tuple[dict[int, NumericColumn], list[str]]]:
    """Return the columns at `indices`, restricted to `rows`, and notes on any assumption.

    A cell such as 1,234 is read with the decimal mark that its own column proves, or else the other columns.
    """
    texts: dict[int, _ColumnText] = {}
    for index in indices:
        texts[index] = yield from _remove_units(table, rows, index)
    table_marks = {mark for text in texts.values() for mark in text.decimal_marks}
    columns: dict[int, NumericColumn] = {}
    for index, text in texts.items():
        values, marks = list[Decimal](), text.decimal_marks or table_marks
        for start in range(0, len(rows), _CELLS_BETWEEN_YIELDS):
            pairs = zip(rows[start : start + _CELLS_BETWEEN_YIELDS], text.numbers[start:])
            values += [_parse_cell(table, row, index, number, marks, text.has_integers) for row, number in pairs]
            yield (len(columns) + start / len(rows)) / len(indices)
        columns[index] = NumericColumn(values, text.unit)
    if table.delimiter == ";" and not table_marks:
        numbers = (number for text in texts.values() for number in text.numbers)
        if example := next((number for number in numbers if "." in number or "," in number), None):
            return columns, [_("Numbers such as {cell} were read as decimals, not as thousands.", cell=example)]
    return columns, []


def _remove_units(table: Table, rows: Sequence[Row], index: int) -> Job[_ColumnText]:
    """Separate the column at `index` from its unit. Raises TableError if its cells have different units."""
    numbers = [row.cells[index] for row in rows]
    shapes, unit = set(get_shapes(numbers)), ""
    yield 0.0
    if not all(map(is_number, shapes)):
        quantities: list[tuple[str, str] | None] = []
        for start in range(0, len(rows), _CELLS_BETWEEN_YIELDS):
            quantities += map(split_unit, numbers[start : start + _CELLS_BETWEEN_YIELDS])
            yield 0.0
        unit = _find_common_unit(table, index, [(row, *parts) for row, parts in zip(rows, quantities) if parts])
        numbers = [parts[0] if parts else cell for cell, parts in zip(numbers, quantities)]
        shapes = set(get_shapes(numbers))
    has_integers = any(re.fullmatch(r"[+\-−]?0*1[01]*", shape) for shape in shapes)
    return _ColumnText(numbers, unit, find_decimal_marks(shapes), has_integers)


def _find_common_unit(table: Table, index: int, quantities: Sequence[tuple[Row, str, str]]) -> str:
    """Return the unit of the (row, number, unit) `quantities`. It is optional on 0, or if the heading has it."""
    heading_words = set(map(normalize_unit, re.split(r"[\s_,()\[\]?]+", table.names[index])))
    comparable = [(row, unit) for row, number, unit in quantities if unit or re.search("[1-9]", number)]
    common_unit = next((unit for _row, unit in comparable if unit), "")
    if normalize_unit(common_unit) in heading_words:
        comparable = [(row, unit) for row, unit in comparable if unit]
    for row, unit in comparable:
        first_row, first_unit = comparable[0]
        if unit != first_unit and normalize_unit(unit) != normalize_unit(first_unit):
            raise TableError(
                _(
                    "Row {row}, “{column}”: “{cell}” does not have the unit of “{other}” in row {other_row}. "
                    "Use one unit for the whole column.",
                    row=row.number,
                    column=abbreviate(table.names[index]),
                    cell=abbreviate(row.cells[index]),
                    other=abbreviate(first_row.cells[index]),
                    other_row=first_row.number,
                )
            )
    return common_unit


def _parse_cell(table: Table, row: Row, index: int, number: str, marks: set[str], has_integers: bool) -> Decimal:
    """Return the value of `number`, the cell of `row` at `index` without its unit, given the proven decimal `marks`."""
    value, is_ambiguous = parse_number(number, "."), False
    if value is None or "," in number or marks != {"."}:
        comma_value = parse_number(number, ",")
        if value is None or (comma_value is not None and marks == {","}):
            value = comma_value
        elif comma_value not in (None, value) and marks != {"."}:
            # Where every cell has one separator, both readings differ only by a factor, and the decimal is taken.
            is_ambiguous = bool(marks) or has_integers or ("," in number and table.delimiter != ";")
            value = comma_value if "," in number else value
    if is_ambiguous:
        problem = _("Row {row}, “{column}”: “{cell}” could be thousands or a decimal. Write 1234 or 1.2340.")
    elif value is None and number.lower() in MISSING_NUMBERS:
        problem = _("Row {row} has no value for “{column}”.")
    elif value is None:
        problem = _("Row {row}, “{column}”: “{cell}” is not a number.")
    elif value.copy_abs() > MAX_MAGNITUDE:
        problem = _("Row {row}, “{column}”: “{cell}” is beyond 1e100.")
    elif len(number) - value.adjusted() > MAX_DECIMAL_PLACES and -int(value.as_tuple().exponent) > MAX_DECIMAL_PLACES:
        problem = _("Row {row}, “{column}”: “{cell}” has more than 400 decimal places.")
    else:
        return value
    column, cell = abbreviate(table.names[index]), abbreviate(row.cells[index])
    raise TableError(problem.format(row=row.number, column=column, cell=cell))
