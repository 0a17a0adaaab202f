"""Formats the result of `craftlab train` as a line of JSON or as a text report."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pylab.lab.dataset import Dataset
from pylab.lab.examples import Examples
from pylab.lab.exports import serialize_encodings
from pylab.lab.metrics import Metrics
from pylab.lab.run import SearchResult, TrainingRun
from pylab.lab.solver.padding_units import count_padding_units
from pylab.lab.table import Table, abbreviate


@dataclass(frozen=True)
class TrainingReport:
    """The result for one file. `row_indices` maps each training row to its index among the table's data rows."""

    file: str
    table: Table
    examples: Examples
    row_indices: list[int]
    run: TrainingRun
    test_set: Dataset | None
    is_interrupted: bool = False

    @property
    def search(self) -> SearchResult:
        assert self.run.search
        return self.run.search

    @property
    def witness(self) -> list[int]:
        return [self.row_indices[index] for index in self.search.witness]

    @property
    def is_multiclass(self) -> bool:
        return self.run.dataset.class_count > 2

    @cached_property
    def metrics(self) -> Metrics:
        return self.run.dataset.evaluate(self.run.get_network())

    @cached_property
    def test_metrics(self) -> Metrics | None:
        return None if self.test_set is None else self.test_set.evaluate(self.run.get_network())

    @property
    def notes(self) -> list[str]:
        notes = list(self.examples.notes)
        if self.search.is_geometric:
            notes.append("The start was measured by an exact search, not learned.")
        if self.is_interrupted:
            notes.append("The search was interrupted. This is the best result that it had found.")
        return notes


def format_json(report: TrainingReport) -> str:
    """Return `report` as one line of JSON."""
    layers, examples = report.run.get_network().layers, report.examples

    def serialize_metrics(metrics: Metrics) -> dict[str, object]:
        counts: dict[str, object] = {"hits": metrics.correct_count, "total": metrics.total_count}
        return counts | {"confusion": metrics.confusion_matrix} if report.is_multiclass else counts

    document: dict[str, object] = {
        "file": report.file,
        "verdict": report.search.verdict,
        **serialize_metrics(report.metrics),
        "tries": report.search.attempt_count,
        "kinds": examples.kinds,
        "hidden": [] if report.is_multiclass and len(layers) == 1 else layers[0],
        "boss": None if report.is_multiclass or len(layers) == 1 else layers[1][0],
        **({"softmax": layers[-1]} if report.is_multiclass else {}),
        "witness": report.witness or None,
        "kind_column": examples.kind,
        "inputs": examples.inputs,
        **serialize_encodings(examples.encodings),
    }
    if report.test_metrics:
        document["held_out"] = serialize_metrics(report.test_metrics)
    if report.is_interrupted:
        document["interrupted"] = True
    return json.dumps(document, allow_nan=False)


def format_text(report: TrainingReport) -> str:
    """Return `report` as indented lines of text."""
    run, metrics, test_metrics, examples = report.run, report.metrics, report.test_metrics, report.examples
    class_names, last = list(map(abbreviate, examples.kinds)), run.last_checkpoint
    counts = zip(class_names, metrics.class_correct_counts, metrics.class_totals)
    class_scores = [f"{name} {correct_count}/{total_count}" for name, correct_count, total_count in counts]
    class_summary = ", ".join(class_scores if report.is_multiclass else reversed(class_scores))
    unit_count = sum(run.config.hidden_sizes) or 1
    input_columns = dict.fromkeys(abbreviate(encoding.column) for encoding in examples.encodings)
    lines = [
        f"{report.file}: {report.search.verdict.replace('_', ' ')} with {unit_count} fence{'s' * (unit_count > 1)}",
        f"Predicts: {abbreviate(examples.kind)}",
        f"Inputs: {', '.join(input_columns)}",
        f"Right: {metrics.correct_count} of {metrics.total_count} ({class_summary})",
        *_format_confusion_matrix(metrics, class_names),
    ]
    if test_metrics:
        lines.append(f"Held out: {test_metrics.correct_count} of {test_metrics.total_count} right")
        lines += _format_confusion_matrix(test_metrics, class_names)
    meaning = "The largest z names the kind; softmax(z) gives the probabilities."
    lines += [
        f"Tries: {report.search.attempt_count}. The run shown took {last.step} steps, to a loss of {last.loss:.3g}.",
        *_explain_verdict(report),
        *report.notes,
        *_format_equations(report),
        f"{meaning if report.is_multiclass else f'p >= 0.5 means {class_names[1]}.'} "
        "Weights are rounded here; --json has every digit.",
    ]
    return "\n  ".join(lines) + "\n"


def _format_confusion_matrix(metrics: Metrics, class_names: Sequence[str]) -> list[str]:
    """Return the confusion matrix as aligned lines, or [] for two classes."""
    if len(class_names) == 2:
        return []
    rows = [[name, *map(str, counts)] for name, counts in zip(class_names, metrics.confusion_matrix)]
    rows.insert(0, ["true \\ predicted", *class_names])
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]) for name, *cells in rows]


def _explain_verdict(report: TrainingReport) -> Iterator[str]:
    if report.search.verdict == "not_found":
        yield "This is only the best try: a solution may still exist."
    elif report.witness:
        is_conflict = len(report.witness) == 2
        yield "Proof: " + ("these rows differ only in kind." if is_conflict else "no straight line parts these rows.")
        for index in report.witness:
            number, cells = report.table.rows[index]
            yield f"  row {number}: {'  '.join(map(abbreviate, cells))}"


def _format_equations(report: TrainingReport) -> Iterator[str]:
    *hidden_layers, output_layer = report.run.get_network().layers
    names = list(map(abbreviate, report.examples.inputs))
    for layer in hidden_layers:
        trained_count = len(layer) - count_padding_units(report.run.initial_network)
        for number, unit in enumerate(layer, 1):
            yield f"h{number} = sigmoid({_format_sum(unit, names)}){'  (spare)' * (number > trained_count)}"
        names = [f"h{number}" for number in range(1, len(layer) + 1)]
    if report.is_multiclass:
        for class_name, unit in zip(report.examples.kinds, output_layer):
            yield f"z({abbreviate(class_name)}) = {_format_sum(unit, names)}"
    else:
        yield f"p {' ' * len(hidden_layers)}= sigmoid({_format_sum(output_layer[0], names)})"


def _format_sum(unit: Sequence[float], input_names: Sequence[str]) -> str:
    terms = [f"{weight:.6g}*{name}" for weight, name in zip(unit, input_names)]
    return " + ".join([*terms, f"{unit[-1]:.6g}"]).replace("+ -", "- ")
