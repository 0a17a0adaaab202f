"""Finds a table's label column and its classes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

from pylab.animals import CLASS_SORT_RANKS
from pylab.i18n import _
from pylab.lab.dataset import MAX_CLASSES
from pylab.lab.parsing.numbers import MISSING_TEXT
from pylab.lab.parsing.profiles import split_heading
from pylab.lab.parsing.text import get_class_key
from pylab.lab.table import Row, Table, TableError, abbreviate

_LABEL_HEADINGS = frozenset(
    {"class", "label", "target", "kind", "species", "outcome", "diagnosis", "variety", "cultivar"}
    | {"clase", "etiqueta", "especie", "klasse", "art"}
)
_COMMENT_HEADING = re.compile(r"comments?|remarks?|notes|comentarios?|observaciones|bemerkung(?:en)?")


def count_classes(cells: Iterable[str]) -> dict[str, int]:
    """Return each distinct value of the non-empty `cells` with its count, most frequent first.

    Spellings with one `get_class_key` are one class, named by a lower-case spelling or else by the most frequent.
    """
    names: dict[str | Decimal, str] = {}
    counts: Counter[str] = Counter()
    for spelling, count in sorted(Counter(cells).items(), key=lambda item: (not item[0].islower(), -item[1])):
        if spelling:
            counts[names.setdefault(get_class_key(spelling), spelling)] += count
    return dict(counts.most_common())


def sort_classes(names: Iterable[str]) -> list[str]:
    """Return `names` in the order of their labels: by `CLASS_SORT_RANKS`, then numbers before text, then ascending."""

    def get_sort_key(name: str) -> tuple[int, bool, str | Decimal]:
        key = get_class_key(name)
        return CLASS_SORT_RANKS.get(str(key), 0), isinstance(key, str), key

    return sorted(names, key=get_sort_key)


def find_label_candidates(table: Table) -> list[int]:
    """Return the indices of the columns that could be the label, in the table's order."""
    profiles, last = table.profiles, len(table.names) - 1
    if declared := [index for index, profile in enumerate(profiles) if profile.role == "label"]:
        return declared
    if profiles[0].role == "split":  # An export, which has its label last.
        return [last]

    def is_candidate(index: int) -> bool:
        profile = profiles[index]
        if not 2 <= profile.class_count <= MAX_CLASSES or profile.type == "timestamp":
            return False
        if index == last and profile.class_count == 2:
            return profile.type != "text" or 2 * profile.value_count > len(table.rows)
        if _has_label_heading(table, index):
            return profile.type != "number" or profile.is_integer
        if profile.role != "feature" or not profile.is_encodable or profile.class_count == profile.value_count:
            return False
        return profile.type != "number" or profile.class_count == 2 or (index == last and profile.is_integer)

    return list(filter(is_candidate, range(len(profiles))))


def infer_label_column(table: Table) -> int:
    """Return the index of the default label column: the last, unless another is clearly more likely."""
    profiles, candidates, last = table.profiles, find_label_candidates(table), len(table.names) - 1
    if not candidates or profiles[candidates[0]].role == "label":
        return candidates[0] if candidates else last
    final = profiles[last]
    is_annotation = final.type in ("timestamp", "empty") or final.role != "feature"
    if _COMMENT_HEADING.fullmatch(split_heading(table.names[last])) and final.class_count != 2:
        return next((index for index in reversed(candidates) if index != last), last)
    is_comment = final.type == "text" and (final.class_count > 1 or final.value_count < len(table.rows))
    if final.type == "text" and 2 * final.class_count <= final.value_count > len(table.rows) / 2:
        return last  # Repeated names are classes, even if there are too many or too few to train on.
    if last in candidates and (final.class_count == 2 or final.type != "number" or _has_label_heading(table, last)):
        return last
    text_columns = [index for index in candidates if profiles[index].type != "number"]
    if named := [index for index in candidates if _has_label_heading(table, index)]:
        return named[-1]
    if len(text_columns) == 1 and (profiles[text_columns[0]].class_count == 2 or last not in candidates):
        return text_columns[0]
    return candidates[-1] if is_annotation or is_comment else last


def resolve_classes(table: Table, rows: Sequence[Row], index: int, chosen: Sequence[str] | None) -> list[str]:
    """Return the class names of the column at `index` in label order: those `chosen`, or else all in `rows`."""
    column, names = abbreviate(table.names[index]), list(count_classes(row.cells[index] for row in rows))
    for row in rows:
        if not row.cells[index] or (chosen is None and row.cells[index].lower() in MISSING_TEXT):
            raise TableError(_("Row {row} has no value for “{column}”.", row=row.number, column=column))
    if chosen is not None:
        name_by_key = {get_class_key(name): name for name in names}
        for name in chosen:
            if get_class_key(name) not in name_by_key:
                raise TableError(_("No row has “{kind}” for “{column}”.", kind=abbreviate(name), column=column))
        names = list(dict.fromkeys(name_by_key[get_class_key(name)] for name in chosen))
    if len(names) < 2:
        raise TableError(_("Two kinds are needed, but “{column}” gives only one or none.", column=column))
    if len(names) > MAX_CLASSES:
        message = _("“{column}” has {count} kinds, and the limit is {limit}. Choose another column, or fewer kinds.")
        raise TableError(message.format(column=column, count=len(names), limit=MAX_CLASSES))
    return sort_classes(names) if chosen is None else names


def _has_label_heading(table: Table, index: int) -> bool:
    return split_heading(table.names[index]) in _LABEL_HEADINGS
