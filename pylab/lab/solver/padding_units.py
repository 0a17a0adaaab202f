"""Pads a network with hidden units whose boundaries lie outside the data and which change no prediction."""

from collections.abc import Callable

from pylab.lab.solver.standardized import StandardizedDataset
from pylab.nn.columns import compute_weighted_sums
from pylab.nn.network import Network

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (0.7, 0.7), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7))
WEIGHT_NORM, MARGIN = 25.0, 0.15
"""In standardized units."""
PASS_THROUGH_UNIT = [8.0, -4.0]
"""An output unit that repeats the prediction of a single hidden unit."""


def count_padding_units(network: Network) -> int:
    """Return the number of trailing hidden units whose output weight is 0.0."""
    return network.layers[1][0][:-1].count(0.0) if len(network.layers) == 2 else 0


def create_padding_function(
    standardized: StandardizedDataset, unit_count: int, trained_unit_count: int
) -> Callable[[Network], Network]:
    """Return a function that pads a network from `trained_unit_count` to `unit_count` first-layer units.

    Every row is on the positive side of each padding unit.
    """
    if unit_count <= trained_unit_count:
        return lambda network: network
    input_count = standardized.input_count
    directions = [[*(WEIGHT_NORM * x for x in direction[:input_count]), 0.0] for direction in DIRECTIONS]
    batch_minima = [
        list(map(min, compute_weighted_sums(directions, columns[:2]))) for columns, _ in standardized.batches
    ]
    candidates = [
        [*unit[:-1], *[0.0] * (input_count - 2), WEIGHT_NORM * MARGIN - min(minima)]
        for unit, minima in zip(directions, zip(*batch_minima))
    ]
    candidates.sort(key=lambda unit: unit[-1])  # Boundaries near the centre are the likeliest to be visible.
    padding_count = unit_count - trained_unit_count
    [padding_units] = standardized.scaler.to_raw_network(Network([candidates[:padding_count]])).layers

    def pad_network(network: Network) -> Network:
        *output_weights, bias = network.layers[1][0] if len(network.layers) > 1 else PASS_THROUGH_UNIT
        output_unit = [*output_weights, *[0.0] * padding_count, bias]
        return network.with_layers([network.layers[0] + padding_units, [output_unit]])

    return pad_network
