"""Loss functions, and their derivatives with respect to the output layer's sums."""

from collections.abc import Callable, Sequence
from math import log
from typing import Literal, NamedTuple

from pylab.nn.activations import SIGMOID_MIN
from pylab.nn.columns import Column

LossName = Literal["cross_entropy", "squared"]


class Loss(NamedTuple):
    """A loss for one sigmoid output. Both functions take (outputs, labels); the deltas are ∂loss/∂sum per row."""

    compute_value: Callable[[Column, Column], float]
    compute_deltas: Callable[[Column, Column], Column]


def _compute_cross_entropy_deltas(outputs: Column, labels: Column) -> Column:
    row_count = float(len(labels))
    return [(p - y) / row_count for p, y in zip(outputs, labels)]


LOSSES: dict[LossName, Loss] = {
    # The mean of -ln(the probability of the true class).
    "cross_entropy": Loss(
        lambda outputs, labels: -sum([log(p if y else 1.0 - p) for p, y in zip(outputs, labels)]) / len(labels),
        _compute_cross_entropy_deltas,
    ),
    # Half the sum of (y - p)².
    "squared": Loss(
        lambda outputs, labels: sum([(y - p) ** 2 for p, y in zip(outputs, labels)]) / 2,
        lambda outputs, labels: [(p - y) * p * (1.0 - p) for p, y in zip(outputs, labels)],
    ),
}


def compute_loss(outputs: Sequence[Column], labels: Column, loss: LossName = "cross_entropy") -> float:
    """Return the loss of `outputs`, which has a column per output unit. A softmax always uses cross-entropy."""
    if len(outputs) == 1:
        return LOSSES[loss].compute_value(outputs[0], labels)
    return -sum([log(max(row[int(y)], SIGMOID_MIN)) for row, y in zip(zip(*outputs), labels)]) / len(labels)


def compute_output_deltas(outputs: Sequence[Column], labels: Column, loss: LossName = "cross_entropy") -> list[Column]:
    """Return ∂`compute_loss`/∂sum, as a column per output unit."""
    if len(outputs) == 1:
        return [LOSSES[loss].compute_deltas(outputs[0], labels)]
    return [_compute_cross_entropy_deltas(column, [y == k for y in labels]) for k, column in enumerate(outputs)]
