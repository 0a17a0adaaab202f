"""Activation functions. Constants are float literals, because mixed int and float arithmetic is slower."""

from collections.abc import Callable, Sequence
from math import exp, tanh
from typing import Literal, NamedTuple

from pylab.nn.columns import Column

ActivationName = Literal["sigmoid", "tanh", "relu", "step"]
OutputActivationName = Literal["sigmoid", "tanh", "relu", "step", "softmax"]

SIGMOID_MIN, SIGMOID_MAX = 1 / (1 + exp(20)), 1 / (1 + exp(-20))


class Activation(NamedTuple):
    """`apply` maps weighted sums to activations. `backward` maps (∂loss/∂activation, activations) to ∂loss/∂sum."""

    apply: Callable[[Column], Column]
    backward: Callable[[Column, Column], Column]
    minimum: float
    maximum: float


def sigmoid(sums: Column) -> Column:
    """Return 1 / (1 + e^-z) for each z in `sums`, with z clamped to ±20 so that no result is exactly 0 or 1."""
    return [1.0 / (1.0 + exp(-z)) if -20.0 < z < 20.0 else SIGMOID_MAX if z > 0.0 else SIGMOID_MIN for z in sums]


def softmax(sums: Sequence[Column]) -> list[Column]:
    """Return each class's probability. `sums` and the result have a column per class."""
    rows = []
    for logits in zip(*sums):
        largest = max(logits)
        powers = [exp(z - largest) for z in logits]
        total = sum(powers)
        rows.append([power / total for power in powers])
    return list(zip(*rows)) or [() for _ in sums]


ACTIVATIONS: dict[ActivationName, Activation] = {
    "sigmoid": Activation(
        sigmoid, lambda deltas, activations: [d * a * (1.0 - a) for d, a in zip(deltas, activations)], 0, 1
    ),
    "tanh": Activation(
        lambda sums: list(map(tanh, sums)),
        lambda deltas, activations: [d * (1.0 - a * a) for d, a in zip(deltas, activations)],
        -1,
        1,
    ),
    "relu": Activation(
        lambda sums: [z if z > 0.0 else 0.0 for z in sums],
        lambda deltas, activations: [d if a > 0.0 else 0.0 for d, a in zip(deltas, activations)],
        0,
        float("inf"),
    ),
    "step": Activation(
        lambda sums: [1.0 if z >= 0.0 else 0.0 for z in sums], lambda deltas, _: [0.0] * len(deltas), 0, 1
    ),
}
