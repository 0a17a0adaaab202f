"""The misclassified row of a twelve-input run whose backward pass is shown."""

from dataclasses import dataclass
from typing import NamedTuple

from pylab.lab import Network, TrainingRun
from pylab.lab.backward_pass import BackwardPass, compute_backward_pass
from pylab.lessons.granary.state import GranaryRunner

EARLY_CHECKPOINT_INDEX = 4
"""A checkpoint at which the hidden units have begun to specialise, and errors remain."""


class MisclassifiedRow(NamedTuple):
    step: int
    network: Network
    row: tuple[float, ...]
    backward_pass: BackwardPass


@dataclass
class RowSelection:
    """The index of the displayed row in `rows`, which caches the misclassified rows of `run`."""

    index: int = 0
    run: TrainingRun | None = None
    rows: tuple[tuple[float, ...], ...] = ()


def get_misclassified_row(runner: GranaryRunner) -> MisclassifiedRow:
    run, selection = runner.require_playback().run, runner.get_transient_state(RowSelection)
    index = min(EARLY_CHECKPOINT_INDEX, len(run.checkpoints) - 1)
    network = run.get_network(index)
    if selection.run is not run:
        selection.run, correctness = run, run.dataset.check_predictions(network)
        selection.rows = tuple(row for row, is_correct in zip(run.dataset.rows, correctness) if not is_correct)
    rows = selection.rows or run.dataset.rows
    row = rows[selection.index % len(rows)]
    backward_pass = compute_backward_pass(network, row, run.config.loss)
    return MisclassifiedRow(run.checkpoints[index].step, network, row, backward_pass)
