"""Infers what a column holds: numbers, yes/no answers, categories, identifiers, timestamps or free text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from pylab.lab.parsing.numbers import MISSING_NUMBERS, MISSING_TEXT, get_shapes, normalize_unit, split_unit
from pylab.lab.parsing.text import get_class_key, normalize_text

ColumnType = Literal["number", "boolean", "category", "text", "timestamp", "empty"]
ColumnRole = Literal["feature", "label", "identifier", "time", "metadata", "split"]

MAX_CATEGORIES = 12
SPLIT_HEADING = "held_out"
"""The heading of the first column of an export that marks the test rows."""
BOOLEAN_VALUES = {
    **dict.fromkeys(("no", "n", "false", "f", "nein", "falsch", "falso", "non", "faux", "não"), 0),
    **dict.fromkeys(("yes", "y", "true", "t", "ja", "wahr", "sí", "si", "verdadero", "oui", "vrai", "sim"), 1),
}

_MAX_UNITS = 4
"""A column with more distinct suffixes than this holds codes or addresses, not quantities."""
_MAX_COMPARED_SPELLINGS = 200
_MONTH = r"(?:jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]*\.?"
_DATE = (
    rf"\d{{1,4}}([-/.])\d{{1,2}}\1\d{{1,4}}|\d{{1,2}}(?: de |[- ]){_MONTH}(?:(?: de |[- ])\d{{2,4}})?"
    rf"|{_MONTH} \d{{1,2}},? \d{{4}}"
)
_TIME = r"\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?[ap]\.?\s?m\.?)?(?:\s?(?:z|[a-z]{2,4})?(?:[+-][\d:]{1,5})?)"
_TIMESTAMP = re.compile(rf"(?:{_DATE})(?:(?:t|,? ){_TIME})?|{_TIME}", re.IGNORECASE)
_TIME_HEADINGS = frozenset({"timestamp", "time stamp", "marca temporal", "zeitstempel", "date", "fecha", "datum"})
_ID_HEADING = re.compile(
    r"(?:.* )?(?:id|uuid|guid|identifier|identificador)|id .*|(?:row|obj|object|user|f)id|unnamed \d+|row ?names?|idx"
)
_ENTITY = (
    "row|line|record|entry|item|case|obs|observation|sample|specimen|subject|student|pupil|participant|respondent"
    "|response|patient|person|customer|roll|serial|sr|sl|s|lfd|laufende|fila|registro|muestra|alumno|caso|zeile"
)
_NUMBER = "#|№|n|no|nº|n°|nr|num|núm|number|nummer|numero|número|numéro|code|código|index|indice|índice|key"
_COUNTER_HEADING = re.compile(rf"(?:{_ENTITY})?(?: ?(?:{_NUMBER}))*(?: de (?:{_ENTITY}))?")
_MAX_HEADING_LENGTH = 40


@dataclass(frozen=True)
class ColumnProfile:
    """What a column holds. Only columns with the role "feature" are inputs by default."""

    type: ColumnType
    role: ColumnRole
    value_count: int
    """The number of cells that are not missing."""
    class_count: int
    """The number of distinct values among those."""
    is_integer: bool
    is_row_counter: bool
    """Whether the cells count up in steps of 1, from 0 or 1."""

    @property
    def is_encodable(self) -> bool:
        return self.type in ("number", "boolean", "category")


def profile_column(heading: str | None, cells: Sequence[str], index: int, declared_role: str = "") -> ColumnProfile:
    """Return the profile of the column at `index`. `heading` is None in a table without a header."""
    counts = Counter({cell: count for cell, count in Counter(cells).items() if cell.lower() not in MISSING_TEXT})
    class_count = len(counts) if len(counts) > _MAX_COMPARED_SPELLINGS else len(set(map(get_class_key, counts)))
    shapes = Counter(get_shapes(counts.elements())) if counts else Counter[str]()
    column_type = _infer_type(counts, shapes, class_count, len(cells))
    is_integer = all(re.fullmatch(r"[+\-−]?\d+([.,]0+)?", shape) for shape in shapes)
    is_row_counter = cells[0] in ("0", "1") and all(cell == str(i) for i, cell in enumerate(cells, int(cells[0])))
    role: ColumnRole = "feature"
    if declared_role:
        role = "label" if declared_role in ("class", "c") else "metadata"
    elif index == 0 and heading == SPLIT_HEADING and column_type == "boolean":
        role = "split"
    elif heading and normalize_text(heading) in _TIME_HEADINGS:  # Its cells may be serial numbers of days or seconds.
        role = "time"
    elif heading is not None and _is_identifier(heading, cells, index):
        role = "identifier"
    return ColumnProfile(column_type, role, counts.total(), class_count, is_integer, is_row_counter)


def split_heading(heading: str) -> str:
    """Return `heading` as lower-case words: `PassengerId` and `passenger_id` both give `passenger id`."""
    return " ".join(re.findall(r"[^\W_]+°?|[#№]", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).casefold()))


def is_unambiguous_id_heading(heading: str) -> bool:
    """Return whether `heading` names an identifier whatever its column holds, as `Id` does but `Number` does not."""
    return bool(_ID_HEADING.fullmatch(split_heading(heading)))


def _infer_type(counts: Counter[str], shapes: Counter[str], class_count: int, row_count: int) -> ColumnType:
    value_count = counts.total()
    if not value_count:
        return "empty"
    if 2 * sum(count for shape, count in shapes.items() if _TIMESTAMP.fullmatch(shape)) > value_count:
        return "timestamp"
    if _is_numeric(shapes):
        return "number"
    if class_count <= len(BOOLEAN_VALUES):
        answers = set(map(normalize_text, counts)) - (MISSING_NUMBERS - {"none"})
        if answers and answers <= BOOLEAN_VALUES.keys():
            return "boolean"
    # Values that hardly repeat, such as names, would let a network memorize the rows.
    has_repeats = class_count < value_count and class_count <= max(3, 2 * value_count // 3)
    return "category" if has_repeats and 2 <= class_count <= MAX_CATEGORIES and 2 * value_count > row_count else "text"


def _is_numeric(shapes: Counter[str]) -> bool:
    """Return whether a column with these `shapes` holds numbers, apart from markers and typing mistakes."""
    number_count, other_shapes, units = 0, Counter[str](), set[str]()
    for shape, count in shapes.items():
        if quantity := split_unit(shape):
            number_count += count
            units.add(normalize_unit(quantity[1]))
        elif shape.lower() not in MISSING_NUMBERS:
            other_shapes[shape] = count
    units.discard("")
    is_lettered_code = len(units) > 1 and units <= set("abcdefgh") and not units.isdisjoint("ab")  # 5A, 5B, 6A
    if len(units) > _MAX_UNITS or is_lettered_code:
        return False
    has_one_marker = len(other_shapes) == 1 and not re.search(r"\d", min(other_shapes))
    return number_count > (1 if has_one_marker else other_shapes.total())


def _is_identifier(heading: str, cells: Sequence[str], index: int) -> bool:
    if is_unambiguous_id_heading(heading):
        return True
    words = split_heading(heading)
    if len(words) > _MAX_HEADING_LENGTH or not _COUNTER_HEADING.fullmatch(words) or (index and not words):
        return False
    if len(set(cells)) < len(cells):
        return False
    if not all(cell.rstrip(".").isdecimal() and len(cell) < 20 for cell in cells):
        return not heading and not any(map(split_unit, cells))
    # A heading such as `n` or `Number` can also name a measurement, which is neither sorted nor dense.
    numbers = [int(cell.rstrip(".")) for cell in cells]
    is_dense = max(numbers) - min(numbers) < 2 * len(numbers)
    is_sorted = all(first < second for first, second in pairwise(numbers))
    return not heading or " " in words or (is_dense and is_sorted) or (index == 0 and (is_dense or is_sorted))
