"""Comparison of cell text, and its protection from being run as a spreadsheet formula."""

import re
from decimal import Decimal
from unicodedata import normalize

from pylab.lab.parsing.numbers import is_number, parse_number

# A spreadsheet that splits on another delimiter ignores the quotes, so a cell can also start after one of these.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA_START = r"(?=['\" \xa0\u3000]*[=+\-@＝＋－＠])"


def normalize_text(text: str) -> str:
    """Return `text` without differences of case, spacing or Unicode form."""
    return " ".join(normalize("NFKC", text).casefold().split())


def get_class_key(cell: str) -> str | Decimal:
    """Return a key that spellings of one class share: `Oak` and `oak`, or `1` and `1.0`."""
    numbers = [number for mark in ".," if (number := parse_number(cell.strip(), mark)) is not None]
    return numbers[0] if numbers else normalize_text(cell)


def escape_formulas(text: str) -> str:
    """Return `text` with an apostrophe before anything that a spreadsheet could run. A number is unchanged."""
    return text if is_number(text) else re.sub(_CELL_START + _FORMULA_START, "'", text)


def unescape_formulas(text: str) -> str:
    """Return the inverse of `escape_formulas`."""
    return re.sub(f"{_CELL_START}'{_FORMULA_START}", "", text) if "'" in text else text
