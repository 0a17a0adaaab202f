import json

import pytest

from pylab.lab.doodles.ndjson import MAX_BYTES, DoodleFileError, format_classes, group_by_class, read_examples
from tests.sample_drawings import generate_classes


def encode_line(word="cat", drawing=(((0, 9), (0, 9)),), **other_fields):
    return json.dumps({"word": word, "drawing": drawing, **other_fields}).encode() + b"\n"


def read_classes(data):
    return group_by_class(read_examples(data))


def test_format_classes_round_trips_exactly():
    classes = dict(zip(['<b>"ñ\u2028', "fish"], generate_classes(["sun", "fish"], 3).values()))
    assert read_classes(format_classes(classes).encode()) == classes


def test_read_examples_accepts_bom_crlf_blank_lines_and_raw_format():
    raw_line = encode_line(drawing=[[[-10.5, 989.5], [3, 3], [0, 17]], [[], [], []]], countrycode="ES")
    [example] = read_examples(b"\xef\xbb\xbf" + raw_line.replace(b"\n", b"\r\n\r\n"))
    assert example.drawing.strokes == [[(0, 128), (255, 128)]]


def test_group_by_class_merges_unicode_forms_of_one_name():
    assert list(read_classes(encode_line("pi\u00f1a") + encode_line("pin\u0303a"))) == ["piña"]


INVALID_LINES = {
    "truncated": encode_line()[:-9],
    "not-utf-8": b"\xff\xfe\x00",
    "not-object": b"[]",
    "nested": b"[" * 100_000,
    "long-line": b"1" * 2**21,
    "numeric-word": encode_line(word=3),
    "blank-word": encode_line(word=" "),
    "surrogate": encode_line(word="\ud800"),
    "no-strokes": encode_line(drawing=[]),
    "no-points": encode_line(drawing=[[[], []]]),
    "unequal-lengths": encode_line(drawing=[[[1, 2], [1]]]),
    "nan": encode_line(drawing=[[[float("nan")], [1]]]),
    "huge-integer": encode_line(drawing=[[[10**400], [1]]]),
    "text-coordinate": encode_line(drawing=[[["1"], [1]]]),
    "many-strokes": encode_line(drawing=[[[1], [1]]] * 201),
    "large-file": b" " * MAX_BYTES,
}


@pytest.mark.parametrize("case_name", INVALID_LINES)
def test_read_examples_names_invalid_line(case_name):
    with pytest.raises(DoodleFileError, match=r"^Line 3: "):
        read_classes(encode_line() + b"\n" + INVALID_LINES[case_name])


@pytest.mark.parametrize(("words", "expected"), [("abcdefghi", "Line 9: .* 8 kinds"), ("a" * 41, "Line 41: .* 40")])
def test_group_by_class_names_line_past_limit(words, expected):
    with pytest.raises(DoodleFileError, match=expected):
        read_classes(b"".join(map(encode_line, words)))
