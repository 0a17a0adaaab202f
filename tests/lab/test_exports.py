import csv
import json
from io import StringIO

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pylab.lab.dataset import Dataset
from pylab.lab.examples import examples_of
from pylab.lab.exports import brain_json, field_csv
from pylab.lab.jobs import run_to_completion
from pylab.lab.parsing.numbers import is_number
from pylab.lab.parsing.text import escape_formulas, unescape_formulas
from pylab.lab.run import TrainingConfig
from pylab.lab.table import read_table

DATASET = Dataset.from_rows([(0.1, -1e-7, 0), (-1 / 3, 1.234, 1), (950, 2, 0)])
unsafe_texts = st.text("=+-@;'\" \t\n,b3", min_size=1, max_size=8)


def import_csv(text):
    return run_to_completion(examples_of(read_table(text.encode())))


@pytest.mark.parametrize("class_names", [("+", "-"), ("-1", "1"), ("'=a", "b;=3+3;"), ("niña", "pingüino")])
@pytest.mark.parametrize("test_indices", [None, [], [1]])
def test_field_csv_reimports_unchanged(class_names, test_indices):
    examples = import_csv(field_csv(DATASET, ["=1+1", "größe;@x", "-kind"], class_names, test_indices))
    assert (examples.field, examples.kinds) == (DATASET, class_names)
    assert (examples.inputs, examples.kind) == (["=1+1", "größe;@x"], "-kind")


def test_field_csv_with_three_numeric_classes_reimports_with_the_same_label_column():
    dataset = Dataset.from_rows([(0.5, 0), (1.5, 1), (2.5, 2), (3.5, 0)], 3)
    assert import_csv(field_csv(dataset, ["x", "grade"], ["1", "2", "3"], [0, 1])).field == dataset


def test_field_csv_marks_held_out_rows():
    rows = list(csv.reader(field_csv(DATASET, test_indices=[1]).splitlines()))
    assert [(row[0], row[-1]) for row in rows] == [
        ("held_out", "kind"),
        ("no", "zombie"),
        ("yes", "sheep"),
        ("no", "zombie"),
    ]


@given(unsafe_texts, st.sampled_from(",;\t"))
@example("b;=3+3;", ";")
def test_field_csv_has_no_formula_under_any_delimiter(text, delimiter):
    exported = field_csv(DATASET, [text, text, text], [text, "b"], [0])
    cells = [cell.strip() for row in csv.reader(StringIO(exported, ""), delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@")) and not is_number(cell)] == []


@given(unsafe_texts)
def test_unescape_formulas_inverts_escape_formulas(text):
    assert unescape_formulas(escape_formulas(text)) == text


def test_brain_json_has_released_keys_and_every_weight():
    network = TrainingConfig((2,), 1, 0, 43).create_network()
    assert json.loads(brain_json(network)) == {
        "inputs": ["x", "y"],
        "kinds": ["zombie", "sheep"],
        "activation": "sigmoid",
        "output": "sigmoid",
        "layers": network.layers,
    }
