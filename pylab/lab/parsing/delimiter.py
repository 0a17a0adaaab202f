"""Detects a table's delimiter."""

import csv
from contextlib import suppress
from io import StringIO
from itertools import islice

from pylab.lab.parsing.numbers import is_number, split_unit

DELIMITERS = "\t;|, "
"""In order of preference."""
SAMPLE_ROWS = 60
"""The number of rows from which the delimiter and the header are detected."""
_SAMPLE_CHARACTERS, _SAMPLE_COLUMNS = 200_000, 80


def detect_delimiter(text: str) -> str:
    """Return the delimiter that splits the most rows of `text` and isolates the most numbers."""
    return max(DELIMITERS, key=lambda delimiter: _score_delimiter(text[:_SAMPLE_CHARACTERS], delimiter))


def _score_delimiter(text: str, delimiter: str) -> int:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(StringIO(text, ""), delimiter=delimiter, skipinitialspace=True)
        rows += (cells[:_SAMPLE_COLUMNS] for cells in islice(filter(any, reader), SAMPLE_ROWS) if len(cells) > 1)
    if delimiter == " ":
        # Spaces also occur inside cells, so they only count in rows that no other delimiter would split.
        rows = [cells for cells in rows if not any(map(_contains_other_delimiter, cells))]
    return len(rows) + sum(split_unit(cell.strip()) is not None for cells in rows for cell in cells)


def _contains_other_delimiter(cell: str) -> bool:
    """Return whether `cell` contains a delimiter that is neither quoted nor part of a number."""
    return " " not in cell and not is_number(cell) and any(delimiter in cell for delimiter in DELIMITERS)
