"""Parses numbers as spreadsheets write them: with either decimal mark, with grouping, and with a unit."""

import re
from collections.abc import Iterable
from decimal import Decimal

MISSING_TEXT = frozenset(
    {"", "?", "na", "nan", "<na>", "n/a", "n.a.", "n/d", "k.a.", "k. a."}
    | {"#n/a", "#n/d", "#nv", "#value!", "#div/0!", "#ref!", "#name?", "#num!", "#null!", "#¡valor!", "#¡div/0!"}
)
"""Lower-case markers of a missing value in any column."""
MISSING_NUMBERS = MISSING_TEXT | {"null", "none", "-", "–", "—", "."}
"""The same for a numeric column. Elsewhere, the additional markers may be names of classes."""

_PLAIN = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,9})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?")
_FROM_POINT = str.maketrans("−\xa0\u202f", "-  ")
_FROM_COMMA = str.maketrans("−\xa0\u202f,.", "-  .,")
_TO_SHAPE = str.maketrans("23456789", "11111111")
_REMOVE_GROUPING = str.maketrans("", "", ", '’")
_UNIT_WORD = r"(?:[^\W\d_]|[%‰°$€£¥₹₩₽\"′″/·])+[123]?\.?"
_QUANTITY = re.compile(
    r"(?P<sign>[+\-−]?)(?P<prefix>[A-Z]{0,2}[$€£¥₹₩₽]|(?:USD|EUR|GBP|CHF|MXN|Rs\.?)\s|)\s*"
    rf"(?P<number>[+\-−]?[.,]?\d(?:[\d.,'’\s]*\d)?(?:[eE][+-]?\d+)?)\s*(?P<suffix>{_UNIT_WORD}(?: {_UNIT_WORD})?|)"
)
_ORDINAL_SUFFIXES = frozenset({"st", "nd", "rd", "th", "º", "ª", "er"})
_MAX_QUANTITY_LENGTH = 60


def parse_number(cell: str, mark: str) -> Decimal | None:
    """Return the value of `cell` with `mark` as the decimal mark, or None if it is then not a number."""
    if mark == "." and _PLAIN.fullmatch(cell):
        return Decimal(cell)
    text = cell.translate(_FROM_POINT if mark == "." else _FROM_COMMA)
    return Decimal(text.translate(_REMOVE_GROUPING)) if _PLAIN.fullmatch(text) or _GROUPED.fullmatch(text) else None


def is_number(cell: str) -> bool:
    """Return whether `cell` is a number, without a unit, under either decimal mark."""
    return parse_number(cell, ".") is not None or parse_number(cell, ",") is not None


def split_unit(cell: str) -> tuple[str, str] | None:
    """Return (number, unit) for a `cell` such as `25 cm`, `$4.50` or `7`, whose unit is "". Otherwise return None."""
    if is_number(cell):
        return cell, ""
    match = _QUANTITY.fullmatch(cell) if len(cell) <= _MAX_QUANTITY_LENGTH else None
    if not match or match["suffix"].partition(" ")[0].lower() in _ORDINAL_SUFFIXES:
        return None
    number = match["sign"] + match["number"]
    return (number, match["prefix"].strip() + match["suffix"]) if is_number(number) else None


def normalize_unit(unit: str) -> str:
    """Return a key that spellings of `unit` share, such as `hour`, `Hours` and `hours.`."""
    key = unit.casefold().replace(" ", "").rstrip(".")
    return key.removesuffix("s") if len(key) > 2 and "/" not in key else key


def get_shapes(cells: Iterable[str]) -> list[str]:
    """Return `cells` with every digit from 2 to 9 replaced by 1. A column has few distinct shapes to classify."""
    return "\0".join(cells).translate(_TO_SHAPE).split("\0")


def find_decimal_marks(shapes: Iterable[str]) -> set[str]:
    """Return the decimal marks that the numbers in `shapes` prove: 0,5 proves one, but 1,234 and 7 do not."""
    valid_marks = ([mark for mark in ".," if parse_number(shape, mark) is not None] for shape in shapes)
    return {marks[0] for marks in valid_marks if len(marks) == 1}
