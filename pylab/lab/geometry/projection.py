"""2D projections of a hidden layer of any size."""

from collections.abc import Sequence
from math import cos, hypot, pi, sin

from pylab.nn.columns import Column, compute_weighted_sums, dot

_ITERATION_COUNT, _SAMPLE_SIZE = 10, 150


def _normalize(vector: Sequence[float], min_norm: float = 0.0) -> list[float]:
    norm = hypot(*vector)
    return [value / norm if norm > min_norm else 0.0 for value in vector]


def project_hidden_layer(activations: Sequence[Column], output_unit: Sequence[float]) -> list[Column]:
    """Return two columns: the sum of `output_unit`, and the first principal component orthogonal to it.

    `activations` has a column per hidden unit. The component is found by power iteration on a sample of the rows.
    """
    sample = [column[:: len(column) // _SAMPLE_SIZE + 1] for column in activations]
    centered = [[value - mean for value in column] for column in sample for mean in [sum(column) / len(column)]]
    output_direction = _normalize(output_unit[:-1])

    def across(vector: Sequence[float]) -> list[float]:
        overlap = dot(vector, output_direction)
        return _normalize(
            [value - overlap * component for value, component in zip(vector, output_direction)], 1e-9 * hypot(*vector)
        )

    direction = across([1 / (i + 1.5) for i in range(len(activations))])
    for _ in range(_ITERATION_COUNT):
        [projections] = compute_weighted_sums([[*direction, 0.0]], centered)
        direction = across([dot(projections, column) for column in centered])
    return compute_weighted_sums([output_unit, [*direction, 0.0]], activations)


def get_class_directions(class_count: int) -> list[list[float]]:
    """Return a 2D unit with no bias for each class. Their weights are unit vectors, evenly spaced around a circle."""
    angles = [2 * pi * label / class_count for label in range(class_count)]
    return [[sin(angle), cos(angle), 0.0] for angle in angles]


def project_logits(logits: Sequence[Column]) -> list[Column]:
    """Return two columns: the sum of `get_class_directions`, each weighted by its class's column in `logits`.

    With three classes nothing is lost: the direction nearest to a point is that of its largest logit.
    """
    x_weights, y_weights, _biases = zip(*get_class_directions(len(logits)))
    return compute_weighted_sums([[*x_weights, 0.0], [*y_weights, 0.0]], logits)
