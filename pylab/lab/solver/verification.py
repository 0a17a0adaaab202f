"""Checks that a solution does not depend on floating-point rounding."""

from collections.abc import Sequence
from sys import float_info

from pylab.lab.jobs import Job
from pylab.lab.training import Chunk
from pylab.nn.activations import SIGMOID_MIN, sigmoid
from pylab.nn.columns import Column, compute_weighted_sums
from pylab.nn.network import Network


def verify_solution(network: Network, chunks: Sequence[Chunk]) -> Job[bool]:
    """Return whether `network`, which has at most one hidden layer, is correct on `chunks` beyond any rounding error.

    It is then correct on the exact decimals too, in any order of summation, with or without a clamped sigmoid.
    """
    units = network.layers[0]
    relative_error = (network.layer_sizes[0] + 4) * float_info.epsilon
    error_weights = [[relative_error * abs(weight) for weight in unit] for unit in units]
    verify = _verify_softmax if network.output_activation == "softmax" else _verify_binary
    for columns, labels in chunks:
        errors = compute_weighted_sums(error_weights, [list(map(abs, column)) for column in columns])
        if not verify(network, compute_weighted_sums(units, columns), errors, labels):
            return False
        yield 0.0
    return True


def _verify_binary(network: Network, sums: list[Column], errors: list[Column], labels: Sequence[int]) -> bool:
    """Return whether every row is correct when the first layer's `sums` are off by `errors` in the worst direction."""
    signs = [2 * label - 1 for label in labels]
    *output_weights, _ = output_unit = network.layers[1][0] if len(network.layers) > 1 else [1.0, -0.5]
    worst_activations = [
        sigmoid([z - error if sign * weight > 0 else z + error for z, error, sign in zip(zs, es, signs)])
        for zs, es, weight in zip(sums, errors, output_weights)
    ]
    clamping_error = 2 * SIGMOID_MIN * sum(map(abs, output_unit))
    [output_sums] = compute_weighted_sums([output_unit], worst_activations)
    return all(sign * z > clamping_error for z, sign in zip(output_sums, signs))


def _verify_softmax(network: Network, sums: list[Column], errors: list[Column], labels: Sequence[int]) -> bool:
    """Return whether each row's own logit exceeds every other by more than the first layer's `errors` can cause."""
    if len(network.layers) > 1:
        # A sigmoid's derivative is at most 1/4.
        activation_errors = [[error / 4 + 2 * SIGMOID_MIN for error in column] for column in errors]
        error_weights = [[*map(abs, weights), SIGMOID_MIN * abs(bias)] for *weights, bias in network.layers[1]]
        errors = compute_weighted_sums(error_weights, activation_errors)
        sums = compute_weighted_sums(network.layers[1], list(map(sigmoid, sums)))
    return all(
        logits[label] - bounds[label] > logit + bound
        for logits, bounds, label in zip(zip(*sums), zip(*errors), labels)
        for other_label, (logit, bound) in enumerate(zip(logits, bounds))
        if other_label != label
    )
