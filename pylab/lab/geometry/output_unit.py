"""Trains one output unit on the 0-or-1 activations of fixed lines."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from pylab.lab.dataset import Dataset
from pylab.lab.geometry.manual_lines import ManualLine, build_step_network
from pylab.nn.network import Network

_MAX_EPOCHS = 120
_MARGIN = 24
"""Training continues until every sum is this far from 0, so that empty regions get the label of their neighbours."""

Region = tuple[int, ...]
"""The side (1 or -1) of each line."""


def _list_regions(lines: Sequence[ManualLine], dataset: Dataset) -> list[Region]:
    activations = build_step_network(lines).forward(dataset.columns)[1]
    return [tuple(1 if activation else -1 for activation in row) for row in zip(*activations)]


def has_mixed_region(lines: Sequence[ManualLine], dataset: Dataset) -> bool:
    """Return whether two rows with different labels are on the same side of every one of `lines`."""
    regions = _list_regions(lines, dataset)
    return len(set(zip(regions, dataset.labels))) > len(set(regions))


@lru_cache(256)
def _train_perceptron(label_sums: tuple[tuple[Region, int], ...]) -> list[int]:
    """Return the most accurate weights, bias last, that a margin perceptron visits (the pocket algorithm).

    `label_sums` holds each region's total weight of positive rows minus that of negative rows.
    """
    examples = [([side if total > 0 else -side for side in (*region, 1)], abs(total)) for region, total in label_sums]
    weights = best_weights = [0] * len(examples[0][0])
    best_score = -1
    for _epoch in range(_MAX_EPOCHS):
        previous_weights = weights
        for inputs, _example_weight in examples:
            if sum(map(mul, weights, inputs)) < _MARGIN:
                weights = [weight + value for weight, value in zip(weights, inputs)]
        score = sum(weight for inputs, weight in examples if sum(map(mul, weights, inputs)) > 0)
        if score >= best_score:
            best_score, best_weights = score, weights
        if weights == previous_weights:
            break
    return best_weights


def fit_output_unit(lines: Sequence[ManualLine], dataset: Dataset) -> Network:
    """Return a step unit for each of `lines`, which must not be empty, and an output unit trained on `dataset`.

    Both classes have the same total weight. Otherwise, until a minority is enclosed, no line would change a prediction.
    """
    positive_count = sum(dataset.labels)
    label_sums: Counter[Region] = Counter()
    for region, label in zip(_list_regions(lines, dataset), dataset.labels):
        label_sums[region] += len(dataset) - positive_count if label else -positive_count
    *weights, bias = _train_perceptron(tuple(sorted(label_sums.items())))
    output_unit = [*(2.0 * weight for weight in weights), bias - sum(weights) - 0.5]  # From ±1 inputs to 0 or 1.
    return Network([build_step_network(lines).layers[0], [output_unit]], "step", "step")
