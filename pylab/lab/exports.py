"""Exports a dataset as CSV and a network as JSON."""

import csv
import json
from collections.abc import Collection, Sequence
from dataclasses import asdict
from io import StringIO

from pylab.animals import DEFAULT_CLASS_NAMES
from pylab.lab.dataset import Dataset
from pylab.lab.parsing.inputs import InputEncoding
from pylab.lab.parsing.profiles import SPLIT_HEADING
from pylab.lab.parsing.text import escape_formulas
from pylab.nn.network import Network

BYTE_ORDER_MARK = "\ufeff"
"""Excel reads a CSV file as UTF-8 only if the file starts with this."""


def field_csv(
    field: Dataset,
    names: Sequence[str] = ("x", "y", "kind"),
    kinds: Sequence[str] = DEFAULT_CLASS_NAMES,
    test_indices: Collection[int] | None = None,
) -> str:
    """Return `field` as CSV that `read_table` reads back. `names` are the inputs' and then the label column's.

    `kinds` are the class names. With `test_indices`, a first column says whether each row is held out.
    """
    class_names = list(map(escape_formulas, kinds))
    header = list(map(escape_formulas, names))
    rows = [[*map(float, inputs), class_names[int(label)]] for *inputs, label in field.rows]
    if test_indices is not None:
        test_index_set = set(test_indices)
        header.insert(0, SPLIT_HEADING)
        rows = [["yes" if index in test_index_set else "no", *row] for index, row in enumerate(rows)]
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([header, *rows])
    return text.getvalue()


def brain_json(
    network: Network,
    inputs: Sequence[str] = ("x", "y"),
    kinds: Sequence[str] = DEFAULT_CLASS_NAMES,
    encodings: Sequence[InputEncoding] = (),
) -> str:
    """Return `network` as JSON, with the names of its `inputs`, the class names `kinds` and any `encodings`.

    Each unit is a weight for each input, then its bias. A single output of at least 0.5 means `kinds[1]`, and a
    softmax has a unit for each of `kinds`.
    """
    document = {
        "inputs": list(inputs),
        "kinds": list(kinds),
        "activation": network.activation,
        "output": network.output_activation,
        "layers": network.layers,
        **serialize_encodings(encodings),
    }
    return json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1)


def serialize_encodings(encodings: Sequence[InputEncoding]) -> dict[str, list[dict[str, str]]]:
    """Return {"encoding": an object per input}, or {} if all `encodings` are numbers without a unit."""
    if all(encoding == InputEncoding(encoding.column) for encoding in encodings):
        return {}
    return {"encoding": [{key: value for key, value in asdict(encoding).items() if value} for encoding in encodings]}
