"""`craftlab train`: runs the game's solver on tables."""

import json
import sys
from argparse import ArgumentTypeError, Namespace
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from pylab.cli.progress import run_solver
from pylab.cli.report import TrainingReport, format_json, format_text
from pylab.lab.dataset import MAX_SOLVER_UNITS
from pylab.lab.examples import examples_of, find_column, hold_out
from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.search import Solver
from pylab.lab.table import MAX_BYTES, TableError, read_table


def add_command(subparsers: Any) -> None:
    """Add `train` to the `subparsers` of an ArgumentParser."""
    parser = subparsers.add_parser(
        "train",
        help="train the Golem on CSV or TSV tables",
        description="Train the Golem on each table. A column is given by its name, or by its number from 1.",
    )
    add, unit_counts = parser.add_argument, range(1, MAX_SOLVER_UNITS + 1)
    add("files", metavar="FILE", nargs="+", help="a CSV or TSV table, or - for standard input")
    add("--fences", metavar="K", type=int, choices=unit_counts, required=True, help="neurons, 1 to 8")
    add("--json", action="store_true", help="print one line of JSON for each file")
    add("--inputs", metavar="COLUMN", nargs="+", help="the input columns (default: all but ids, dates and free text)")
    add("--kind-column", metavar="COLUMN", help="the column to predict, of 2 to 8 kinds (default: the last)")
    add("--kinds", metavar=("NO", "YES"), nargs=2, help="the two kinds to sort; other rows are left out")
    add("--skip-incomplete", action="store_true", help="leave out rows that lack a value, instead of stopping")
    add("--hold-out", metavar="SHARE", type=_parse_fraction, help="score this share, such as 0.25, without training")
    add("--seed", metavar="N", type=int, default=1, help="chooses the rows held out (default: %(default)s)")
    parser.set_defaults(run=_run_command)


def _parse_fraction(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (fraction := float(text[:-1]) / 100 if text.endswith("%") else float(text)) < 1:
            return fraction
    raise ArgumentTypeError("a share is at least 0 and below 1, such as 0.25 or 25%")


def _run_command(arguments: Namespace) -> int:
    """Print a report for each file, and return the exit status."""
    exit_status = 0
    for file in arguments.files:
        try:
            report = _train_on_file(file, arguments)
        except (TableError, OSError) as error:
            exit_status = 1
            message = f"The file cannot be read: {error.strerror}." if isinstance(error, OSError) else str(error)
            if arguments.json:
                print(json.dumps({"file": file, "error": message}), flush=True)
            else:
                print(f"{file}: {message}", file=sys.stderr)
            continue
        if arguments.json:
            for note in report.notes:
                print(f"{file}: {note}", file=sys.stderr)
        print(format_json(report) if arguments.json else format_text(report), flush=True)
        if report.is_interrupted:
            raise KeyboardInterrupt
    return exit_status


def _train_on_file(file: str, arguments: Namespace) -> TrainingReport:
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        table = read_table(stream.read(MAX_BYTES + 1))
    input_indices = arguments.inputs and [find_column(table, name) for name in arguments.inputs]
    label_index = None if arguments.kind_column is None else find_column(table, arguments.kind_column)
    examples = run_to_completion(
        examples_of(table, input_indices, label_index, arguments.kinds, skip_incomplete=arguments.skip_incomplete)
    )
    train_indices, test_indices = hold_out(examples.field, arguments.hold_out or 0, arguments.seed)
    exact_columns = [[column[index] for index in train_indices] for column in examples.written]
    run, is_interrupted = run_solver(Solver(examples.field.select_rows(train_indices), arguments.fences, exact_columns))
    test_set = None if arguments.hold_out is None else examples.field.select_rows(test_indices)
    row_indices = [examples.rows[index] for index in train_indices]
    return TrainingReport(file, table, examples, row_indices, run, test_set, is_interrupted)
