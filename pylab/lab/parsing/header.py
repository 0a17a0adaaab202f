"""Finds a table's header and its first data row among titles, units and type declarations."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import NamedTuple

from pylab.lab.parsing.numbers import MISSING_NUMBERS, is_number, split_unit

_ORANGE_TYPES = frozenset({"continuous", "discrete", "string", "time", "c", "d", "s", "t"})
_ORANGE_ROLES = frozenset({"class", "meta", "ignore", "weight", "c", "m", "i", "w"})
_UNIT = re.compile(r"[(\[].*[)\]]|[mck]?[mgl]|m?s|min|h|in|ft|lbs?|oz|years|days|hours|[%°€$£].?|\w{1,4}/\w{1,4}")


class Record(NamedTuple):
    """A non-blank row. `cells` has no trailing empty cells, `width` counts them, and `line` is the source text."""

    number: int
    cells: list[str]
    width: int
    line: str


@dataclass(frozen=True)
class Layout:
    """Indices into the records. `roles` has each column's declared role, if the file declares any."""

    header_index: int | None
    data_index: int
    roles: Sequence[str] = ()


def detect_layout(records: Sequence[Record]) -> Layout:
    """Return the layout of a table that starts with the non-empty list `records`."""
    if layout := _detect_orange_layout(records):
        return layout
    # Titles and headers come first, so the second half shows what the data looks like.
    columns = list(zip_longest(*(record.cells for record in records[len(records) // 2 :]), fillvalue=""))
    is_numeric = list(map(_is_mostly_numeric, columns))
    if any(is_numeric):
        has_units = [any((split_unit(cell) or ("", ""))[1] for cell in column) for column in columns]
        data_index = _find_numeric_data(records, is_numeric, has_units)
        if _has_numeric_headings(records[data_index:]) and _choose_header(records[:data_index]) is None:
            data_index += 1
    else:
        data_index = _find_text_data(records)
    return Layout(_choose_header(records[:data_index]), data_index)


def _detect_orange_layout(records: Sequence[Record]) -> Layout | None:
    """Recognize the header of Orange's .tab format: names, then types, then a row of roles that may be blank."""
    if len(records) < 3:
        return None
    types, roles = (set(record.cells) - {""} for record in records[1:3])
    has_types = types <= _ORANGE_TYPES
    has_roles = roles <= _ORANGE_ROLES and (has_types or _count_filled(records[2]) < _count_filled(records[0]))
    if has_roles and roles & {"class", "meta", "ignore"}:
        return Layout(0, 3, records[2].cells)
    if has_types and (types & {"continuous", "discrete"} or records[2].number == 4):
        return Layout(0, 3, records[2].cells) if has_roles else Layout(0, 2)
    return None


def _count_filled(record: Record) -> int:
    return sum(map(bool, record.cells))


def _is_mostly_numeric(cells: Sequence[str]) -> bool:
    values = [cell for cell in cells if cell.lower() not in MISSING_NUMBERS]
    return bool(values) and 2 * sum(split_unit(cell) is not None for cell in values) >= len(values)


def _find_numeric_data(records: Sequence[Record], is_numeric: Sequence[bool], has_units: Sequence[bool]) -> int:
    """Return the index of the first data row of a table that has numeric columns."""

    def has_number(record: Record) -> bool:
        # Over plain numbers, a cell such as `100m` is a heading.
        return any(
            split_unit(cell) if allows_unit else is_number(cell)
            for cell, expects_number, allows_unit in zip(record.cells, is_numeric, has_units)
            if expects_number
        )

    def get_text_cells(record: Record) -> set[tuple[int, str]]:
        cells = enumerate(zip(record.cells, is_numeric))
        return {(index, cell.casefold()) for index, (cell, expects_number) in cells if cell and not expects_number}

    known_text = {item for record in records if has_number(record) for item in get_text_cells(record)}

    def is_data(record: Record) -> bool:
        """A row of a known class is data even if all its numbers are missing or mistyped."""
        return has_number(record) or not known_text.isdisjoint(get_text_cells(record))

    def is_header(record: Record) -> bool:
        cells = (cell for cell, expects_number in zip(record.cells, is_numeric) if expects_number)
        has_names = any(cell.lower() not in MISSING_NUMBERS for cell in cells)
        return len(record.cells) >= len(is_numeric) and has_names and not has_number(record)

    # Short rows above a header are titles even if they contain a number, such as a year.
    max_filled = max(map(_count_filled, records))
    first_full = next(i for i, record in enumerate(records) if _count_filled(record) == max_filled or is_header(record))
    start = first_full + 1 if is_header(records[first_full]) and not is_data(records[first_full]) else 0
    return next((i for i in range(start, len(records)) if is_data(records[i])), len(records))


def _has_numeric_headings(records: Sequence[Record]) -> bool:
    """Return whether the first of `records` is a header such as `2023,2024,result` or `0,1,2,target`."""
    if len(records) < 5:
        return False
    headings, numbers = records[0].cells, [cell for cell in records[0].cells if is_number(cell)]
    if len(numbers) < 2 or not all(cell.isdecimal() and len(cell) < 9 for cell in numbers):
        return False
    steps = {int(second) - int(first) for first, second in pairwise(numbers)}
    columns = zip(*(record.cells for record in records[1:]))
    text_columns = [(heading, Counter(column)) for heading, column in zip(headings, columns) if not is_number(heading)]
    is_sequence = len(steps) == 1 and min(steps) > 0 and (len(numbers) > 2 or steps == {1})
    return is_sequence and any(name not in counts and min(counts.values()) > 1 for name, counts in text_columns)


def _find_text_data(records: Sequence[Record]) -> int:
    """Return the index of the first data row of a table without numbers. A header's cells do not recur below it."""
    width = Counter(len(record.cells) for record in records).most_common(1)[0][0]
    index = next(i for i, record in enumerate(records) if len(record.cells) >= width or i == len(records) - 1)
    later_cells = {item for record in records[index + 1 :] for item in enumerate(map(str.casefold, record.cells))}
    cells = set(enumerate(map(str.casefold, records[index].cells)))
    return index if 2 * len(cells & later_cells) > len(cells) else index + 1


def _choose_header(records: Sequence[Record]) -> int | None:
    """Return the index of the header among the `records` above the data: the first full row that is not a title."""
    max_filled = max(map(_count_filled, records), default=0)
    if max_filled < 2:
        return None
    *earlier, last = (index for index, record in enumerate(records) if _count_filled(record) == max_filled)
    return next((index for index in earlier if not _is_title(records[index], records[index + 1])), last)


def _is_title(record: Record, following: Record) -> bool:
    """Return whether `record`, which has as many cells as a header, is prose or metadata instead."""
    if 2 * sum(bool(_UNIT.fullmatch(cell)) for cell in following.cells) >= len(following.cells):
        return False
    is_prose = bool(re.search(r"[,;] ", re.sub(r'"[^"]*"', "", record.line)))
    is_metadata = any(cell.endswith(":") or cell[:1].isdigit() or cell[:1] == "#" for cell in record.cells)
    return is_prose or is_metadata or following.number > record.number + 1
