"""Reads and writes drawings in the format of Quick, Draw!: a JSON object per line, with `word` and `drawing`."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from pylab.i18n import _
from pylab.lab.dataset import MAX_CLASSES, Point
from pylab.lab.doodles.drawing import MAX_COORDINATE, MAX_STROKES, Drawing, scale_to_fit
from pylab.lab.doodles.trainer import MAX_CLASS_SIZE

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_LINE_BYTES = 2**20
MAX_DRAWINGS = 10_000
MAX_NAME_LENGTH = 100
_MAX_MAGNITUDE = 1e9


class DoodleFileError(ValueError):
    """A file that cannot be used. The message is translated, and names the line."""


class Example(NamedTuple):
    line_number: int
    class_name: str
    drawing: Drawing


def read_examples(data: bytes) -> Iterator[Example]:
    """Yield the examples in `data`, or raise DoodleFileError at the first invalid line. Blank lines are skipped."""
    if len(data) > MAX_BYTES:
        line_number = data.count(b"\n", 0, MAX_BYTES) + 1
        raise _create_error(line_number, _("The file passes its limit of {limit} MB here.", limit=MAX_MEGABYTES))
    example_count, line_number, offset = 0, 1, 0
    for example_count, match in enumerate(re.finditer(rb"\S.*", data.removeprefix(BOM_UTF8)), 1):
        line_number += match.string.count(b"\n", offset, match.start())
        offset = match.start()
        if example_count > MAX_DRAWINGS:
            raise _create_error(line_number, _("A file holds at most {limit} drawings.", limit=MAX_DRAWINGS))
        yield _parse_line(line_number, match[0])
    if not example_count:
        raise DoodleFileError(_("The file has no drawings."))


def group_by_class(examples: Iterable[Example]) -> dict[str, list[Drawing]]:
    """Return the drawings by class name, in order of appearance. Raise DoodleFileError past a set's limits."""
    classes: dict[str, list[Drawing]] = {}
    for line_number, class_name, drawing in examples:
        classes.setdefault(class_name, []).append(drawing)
        if len(classes) > MAX_CLASSES:
            raise _create_error(line_number, _("A set holds at most {limit} kinds.", limit=MAX_CLASSES))
        if len(classes[class_name]) > MAX_CLASS_SIZE:
            raise _create_error(line_number, _("A set holds at most {limit} of each kind.", limit=MAX_CLASS_SIZE))
    return classes


def format_classes(classes: Mapping[str, Sequence[Drawing]]) -> str:
    """Return the file that `read_examples` and `group_by_class` convert back to `classes`."""
    records = (
        {"word": class_name, "drawing": [list(zip(*stroke)) for stroke in drawing.strokes]}
        for class_name, drawings in classes.items()
        for drawing in drawings
    )
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)


def _create_error(line_number: int, problem: str) -> DoodleFileError:
    return DoodleFileError(_("Line {number}: {problem}", number=line_number, problem=problem))


def _parse_line(line_number: int, line: bytes) -> Example:
    if len(line) > MAX_LINE_BYTES:
        raise _create_error(line_number, _("This line is over 1 MB."))
    try:
        record = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise _create_error(line_number, _("This is not a whole line of JSON in UTF-8.")) from None
    match record:
        case {"word": str(name), "drawing": list(raw_strokes)}:
            if not name.strip() or len(name) > MAX_NAME_LENGTH or any("\ud800" <= c <= "\udfff" for c in name):
                raise _create_error(line_number, _("“word” needs 1 to {limit} letters.", limit=MAX_NAME_LENGTH))
            return Example(line_number, normalize("NFC", name), _parse_drawing(line_number, raw_strokes))
    raise _create_error(line_number, _("It needs a “word” and a “drawing”."))


def _parse_drawing(line_number: int, raw_strokes: Sequence[object]) -> Drawing:
    """Integer coordinates from 0 to `MAX_COORDINATE` are kept exactly. Any others are scaled to that range."""
    if len(raw_strokes) > MAX_STROKES:
        raise _create_error(line_number, _("A drawing has at most {limit} strokes.", limit=MAX_STROKES))
    strokes: list[list[Point]] = []
    is_in_range = True
    for raw_stroke in raw_strokes:
        match raw_stroke:
            case [list(xs), list(ys), *_times] if len(xs) == len(ys):
                if not all(map(_is_coordinate, xs + ys)):
                    raise _create_error(line_number, _("An x or a y is not a number, or is too large."))
                strokes.append(list(zip(xs, ys)))
                is_in_range &= all(0 <= value <= MAX_COORDINATE and value == int(value) for value in xs + ys)
            case _:
                raise _create_error(line_number, _("A stroke needs as many x numbers as y numbers."))
    if not any(strokes):
        raise _create_error(line_number, _("The drawing is empty."))
    return Drawing.from_strokes(strokes if is_in_range else scale_to_fit(strokes))


def _is_coordinate(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= _MAX_MAGNITUDE
