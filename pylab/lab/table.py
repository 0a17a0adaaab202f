"""The table reader: converts CSV or TSV, as spreadsheets save it, to rows of text under column names."""

import csv
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from io import StringIO
from typing import NamedTuple

from pylab.i18n import _
from pylab.lab.jobs import Job, run_to_completion, scale_progress
from pylab.lab.parsing.delimiter import SAMPLE_ROWS, detect_delimiter
from pylab.lab.parsing.header import Record, detect_layout
from pylab.lab.parsing.numbers import is_number
from pylab.lab.parsing.profiles import ColumnProfile, profile_column
from pylab.lab.parsing.text import unescape_formulas

MAX_ROWS, MAX_COLUMNS, MAX_BYTES = 10_000, 1000, 5 * 2**20
MAX_INPUTS = 64
_CELLS_BETWEEN_YIELDS = 4000


class TableError(ValueError):
    """A table that cannot be used. The message is translated, and names the row or column."""


class Row(NamedTuple):
    """`number` is the row's number in a spreadsheet: from 1, and including titles and blank rows."""

    number: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """Data rows, with a cell and a profile for each of `names`. `notes` say which rows were not read as data."""

    names: list[str]
    rows: list[Row]
    profiles: list[ColumnProfile]
    delimiter: str = ","
    notes: tuple[str, ...] = ()
    has_header: bool = True


def abbreviate(text: str) -> str:
    """Return a user's `text`, shortened and without control characters, for use in a message."""
    return "".join(c if c.isprintable() else " " for c in text[:40]) + "…" * (len(text) > 40)


def read_table(source: bytes | str) -> Table:
    """Return the table in `source`, which is a file's bytes or pasted text. Raises TableError."""
    return run_to_completion(reading(source))


def reading(source: bytes | str) -> Job[Table]:
    """Return `read_table` as a job."""
    if len(source) > MAX_BYTES:
        raise TableError(_("The table is larger than 5 MB."))
    text = (source if isinstance(source, str) else _decode(source)).lstrip("\ufeff")
    if "\0" in text:
        raise _create_binary_file_error()
    yield 0.0
    delimiter = detect_delimiter(text)
    records = yield from scale_progress(0, 0.5, _read_records(text, delimiter))
    layout = detect_layout(records[:SAMPLE_ROWS]) if records else None
    if not layout or not (body := records[layout.data_index :]):
        raise TableError(_("The table has no rows of data."))
    if len(body) > MAX_ROWS:
        raise TableError(_("The table has more than 10,000 rows."))
    header = None if layout.header_index is None else records[layout.header_index]
    notes = [_describe_skipped(record, header) for record in records[: layout.data_index] if record is not header]
    headings = [" ".join(cell.split()) for cell in header.cells] if header else []
    if header and _has_unnamed_row_names(header, body, delimiter):
        headings.insert(0, "")
    width = len(headings) or Counter(len(record.cells) for record in body).most_common(1)[0][0]
    rows = [_pad_row(record, width) for record in body]
    notes += _check_open_quotes(rows, delimiter)

    indices, names, profiles = list[int](), list[str](), list[ColumnProfile]()
    for index in range(width):
        cells, heading = [row.cells[index] for row in rows], headings[index] if header else None
        if heading or any(cells):
            role = layout.roles[index] if index < len(layout.roles) else ""
            profiles.append(profile_column(heading, cells, len(names), role))
            names.append(heading or _("column {number}", number=len(names) + 1))
            indices.append(index)
        yield 0.5 + 0.5 * index / width
    if len(names) < 2:
        raise TableError(_("The table needs two columns or more: numbers, then a kind."))
    if len(names) < width:
        rows = [Row(number, [cells[index] for index in indices]) for number, cells in rows]
    return Table(names, rows, profiles, delimiter, tuple(notes), header is not None)


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # A large library, which pasted text does not need.

    # The default threshold rejects a few accented letters among many digits as noise.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10)
    # Bytes that are valid UTF-8 are almost never in another encoding.
    match = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if match is None:
        raise _create_binary_file_error()
    return str(match)


def _create_binary_file_error() -> TableError:
    return TableError(_("This file is not a text table. In your spreadsheet, save it as CSV (UTF-8)."))


def _read_records(text: str, delimiter: str) -> Job[list[Record]]:
    """Return the non-blank rows of `text`, with their cells trimmed. Stops soon after `MAX_ROWS`."""
    stream, records, number, start, cell_count = StringIO(text, ""), list[Record](), 0, 0, 0
    try:
        for number, raw_cells in enumerate(csv.reader(stream, delimiter=delimiter, skipinitialspace=True), 1):
            line, start = text[start : stream.tell()], stream.tell()
            cells = [cell.strip() for cell in raw_cells]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > MAX_COLUMNS:
                raise TableError(_("Row {row} has more than 1,000 columns.", row=number))
            if cells:
                cells = list(map(unescape_formulas, cells)) if "'" in line else cells
                records.append(Record(number, cells, len(raw_cells), line))
            if len(records) > MAX_ROWS + SAMPLE_ROWS:
                break
            if (cell_count := cell_count + len(raw_cells) + 10) > _CELLS_BETWEEN_YIELDS:
                cell_count = 0
                yield start / len(text)
    except csv.Error:
        raise TableError(_("Row {row} has a very long cell. Is a quotation mark open?", row=number + 1)) from None
    return records


def _describe_skipped(record: Record, header: Record | None) -> str:
    text = abbreviate(" ".join(filter(None, record.cells)))
    if header and record.number > header.number:
        return _("Row {row} was read as part of the heading, not as data: “{text}”.", row=record.number, text=text)
    return _("Row {row} was read as a title, not as data: “{text}”.", row=record.number, text=text)


def _has_unnamed_row_names(header: Record, body: Sequence[Record], delimiter: str) -> bool:
    """Return whether each row of `body` starts with a name that has no cell in `header`, as in R's `write.table`."""
    names = [record.cells[0] for record in body]
    if any(record.width != header.width + 1 for record in body) or len(set(names)) < len(names):
        return False
    if all(len(record.cells) <= header.width for record in body):
        return False  # The rows merely end in a delimiter.
    # Between commas, an extra cell can also be half of a number with a decimal comma.
    is_counter = delimiter != "," and all(name.isdecimal() for name in names)
    is_text = not any(map(is_number, names))
    return all(record.line.startswith('"') for record in body) or is_counter or (delimiter != "," and is_text)


def _pad_row(record: Record, width: int) -> Row:
    if (found := len(record.cells)) > width:
        message = _("Row {row} has {found} cells, but the table has {width} columns.")
        raise TableError(message.format(row=record.number, found=found, width=width))
    return Row(record.number, record.cells + [""] * (width - found))


def _check_open_quotes(rows: Sequence[Row], delimiter: str) -> list[str]:
    """Return a note if a multi-line cell contains a line with as many delimiters as a row, and otherwise []."""
    for number, cells in rows:
        continuations = "".join(cells).splitlines()[1:]
        if delimiter != " " and any(line.count(delimiter) >= len(cells) - 1 for line in continuations):
            return [_("Row {row} runs over several lines. Is a quotation mark open?", row=number)]
    return []
