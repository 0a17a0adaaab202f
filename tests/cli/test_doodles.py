import json

import pytest

from pylab.cli.main import main
from pylab.lab.doodles.ndjson import format_classes
from tests.sample_drawings import generate_classes


@pytest.fixture
def run_doodles(tmp_path, capsys):
    def run(train_text, test_text, *options):
        for name, text in (("train", train_text), ("test", test_text)):
            if text is not None:
                (tmp_path / name).write_text(text, "utf-8")
        return main(
            ["doodles", str(tmp_path / "train"), "--test", str(tmp_path / "test"), *options]
        ), capsys.readouterr()

    return run


TRAIN_TEXT = format_classes(generate_classes(["sun", "fish"], 2))


def test_doodles_prints_guesses_in_order_as_json(run_doodles):
    classes = generate_classes(["fish", "sun"], 2, first_seed=9)
    status, output = run_doodles(TRAIN_TEXT, format_classes(classes | {"moon": classes["sun"][:1]}), "--json")
    assert status == 0
    assert json.loads(output.out) == {"guesses": ["fish", "fish", "sun", "sun", "sun"], "hits": 4, "total": 5}
    assert "not taught" in output.err


def test_doodles_lists_mistakes_by_line(run_doodles):
    _status, output = run_doodles(TRAIN_TEXT, TRAIN_TEXT.replace("fish", "sun", 1))
    assert "Right: 3 out of 4" in output.out
    assert "Line 3: 'sun' guessed as 'fish'" in output.out


@pytest.mark.parametrize(
    ("train_text", "test_text", "expected"),
    [
        (TRAIN_TEXT, TRAIN_TEXT + "{", "test: Line 5"),
        (TRAIN_TEXT, None, "test: The file cannot be read"),
        ("", TRAIN_TEXT, "train: The file has no drawings"),
        (TRAIN_TEXT.replace("fish", "sun"), TRAIN_TEXT, "at least 2 kinds"),
    ],
    ids=["damaged", "missing", "empty", "one-class"],
)
def test_doodles_reports_unusable_file(run_doodles, train_text, test_text, expected):
    status, output = run_doodles(train_text, test_text)
    assert (status, output.out) == (1, "")
    assert expected in output.err
