"""`craftlab doodles`: trains the Drawing Hut's classifier on one file of drawings, and tests it on another."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pylab.lab.doodles.ndjson import MAX_BYTES, DoodleFileError, Example, group_by_class, read_examples
from pylab.lab.doodles.trainer import train_classifier
from pylab.lab.jobs import run_to_completion


def add_command(subparsers: Any) -> None:
    """Add `doodles` to the `subparsers` of an ArgumentParser."""
    parser = subparsers.add_parser(
        "doodles",
        help="train the Golem on drawings, and test it",
        description="Each file is a set saved in the Drawing Hut, or is in the NDJSON format of Quick, Draw!",
    )
    parser.add_argument("train", metavar="TRAIN.ndjson", help="2 to 8 kinds, with at most 40 drawings of each")
    parser.add_argument("--test", metavar="TEST.ndjson", required=True, help="the drawings to guess")
    parser.add_argument("--json", action="store_true", help="print one JSON object with guesses, hits and total")
    parser.set_defaults(run=_run_command)


def _read_file(path: str) -> bytes:
    try:
        with Path(path).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise DoodleFileError(f"The file cannot be read: {error.strerror}.") from error


def _run_command(arguments: Namespace) -> int:
    """Print the guesses, and return the exit status."""
    path = arguments.train
    try:
        classes = group_by_class(read_examples(_read_file(path)))
        if len(classes) < 2:
            raise DoodleFileError("All its drawings are of one kind. Training needs at least 2 kinds.")
        path = arguments.test
        examples = list(read_examples(_read_file(path)))
    except DoodleFileError as error:
        print(f"{path}: {error}", file=sys.stderr)
        if arguments.json:
            print(json.dumps({"file": path, "error": str(error)}))
        return 1
    classifier, class_names = run_to_completion(train_classifier(list(classes.values()))), list(classes)
    guesses = [class_names[classifier.predict(example.drawing).label] for example in examples]
    correct_count = sum(guess == example.class_name for guess, example in zip(guesses, examples))
    if unknown_count := sum(example.class_name not in classes for example in examples):
        print(f"{path}: drawings of kinds that it was not taught count as misses: {unknown_count}", file=sys.stderr)
    if arguments.json:
        print(json.dumps({"guesses": guesses, "hits": correct_count, "total": len(examples)}))
    else:
        print(f"Right: {correct_count} out of {len(examples)}", *_describe_results(examples, guesses), sep="\n")
    return 0


def _describe_results(examples: Sequence[Example], guesses: Sequence[str]) -> list[str]:
    """Return a line per class, then a line per mistake. `repr` escapes any control characters in a name."""
    totals = Counter(example.class_name for example in examples)
    mistakes = [(example, guess) for example, guess in zip(examples, guesses) if guess != example.class_name]
    mistake_counts = Counter(example.class_name for example, _guess in mistakes)
    return [
        *(f"  {name!r}: {total - mistake_counts[name]} out of {total}" for name, total in totals.items()),
        *(f"Line {example.line_number}: {example.class_name!r} guessed as {guess!r}" for example, guess in mistakes),
    ]
