"""Replaces the least useful hidden unit with one whose boundary passes through a misclassified row."""

from collections.abc import Sequence
from math import copysign, hypot

from pylab.nn.activations import sigmoid
from pylab.nn.columns import Column, compute_weighted_sums, dot
from pylab.nn.losses import LOSSES
from pylab.nn.network import Network
from pylab.nn.rng import Mulberry32

CANDIDATE_COUNT = 24
"""The number of random replacement units that are compared."""
WEIGHT_NORM, OUTPUT_WEIGHT = 10.0, 3.0
"""The norm of the new unit's weights, and the magnitude of its output weight."""


def reinitialize_unit(
    network: Network, columns: Sequence[Column], labels: Sequence[int], rng: Mulberry32
) -> tuple[Network, int]:
    """Return `network` with one hidden unit replaced, and that unit's index. `columns` are standardized.

    Every other weight is halved, so that saturated units can learn again. The chosen candidate is the one that
    correlates best with the residuals, as in Fahlman and Lebiere's cascade-correlation.
    """
    units, ((*output_weights, bias),) = network.layers
    _, activations, (outputs,) = network.forward(columns)
    (sums,) = compute_weighted_sums(network.layers[1], activations)
    means = list(map(_compute_mean, activations))
    ablated_outputs = [
        sigmoid([z + output_weight * (mean - activation) for z, activation in zip(sums, column)])
        for output_weight, mean, column in zip(output_weights, means, activations)
    ]
    unit_index = min(range(len(units)), key=lambda i: LOSSES["cross_entropy"].compute_value(ablated_outputs[i], labels))

    absolute_errors = [abs(label - p) for p, label in zip(outputs, labels)]
    error_threshold = min(0.5, max(absolute_errors))
    misclassified = [point for point, error in zip(zip(*columns), absolute_errors) if error >= error_threshold]
    candidates = [
        _sample_unit_through(misclassified[rng.randrange(len(misclassified))], rng) for _ in range(CANDIDATE_COUNT)
    ]
    mean_residual = _compute_mean(labels) - _compute_mean(ablated_outputs[unit_index])
    residuals = [label - p - mean_residual for p, label in zip(ablated_outputs[unit_index], labels)]
    new_unit, new_activations = max(
        zip(candidates, map(sigmoid, compute_weighted_sums(candidates, columns))),
        key=lambda s: abs(dot(residuals, s[1])),
    )
    output_weight = copysign(OUTPUT_WEIGHT, dot(residuals, new_activations))

    first_layer = [[weight / 2 for weight in unit] for unit in units]
    output_unit = [
        *(weight / 2 for weight in output_weights),
        (bias + output_weights[unit_index] * means[unit_index]) / 2 - output_weight * _compute_mean(new_activations),
    ]
    first_layer[unit_index], output_unit[unit_index] = new_unit, output_weight
    return network.with_layers([first_layer, [output_unit]]), unit_index


def _compute_mean(column: Column) -> float:
    return sum(column) / len(column)


def _sample_unit_through(point: Sequence[float], rng: Mulberry32) -> list[float]:
    """Return a unit whose boundary passes through `point` in a random direction."""
    direction = [rng.uniform_signed() for _ in point]
    weights = [WEIGHT_NORM * component / (hypot(*direction) or 1.0) for component in direction]
    return [*weights, -dot(weights, point)]
