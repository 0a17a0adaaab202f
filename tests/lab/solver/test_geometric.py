from itertools import product
from random import Random

import numpy as np
import pytest

from benchmarks.random_datasets import FAMILIES, generate_solvable_dataset
from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.geometric import construct_network
from pylab.lab.solver.half_planes import HalfPlaneSearch, enumerate_half_planes
from pylab.lab.solver.separability import IntegerGrid
from tests.lab import oracles


def sample_grid_points(seed, count, size):
    return sorted(Random(seed).sample(list(product(range(size), repeat=2)), count))


@pytest.mark.parametrize(
    "points", [sample_grid_points(0, 6, 3), sample_grid_points(1, 6, 50), [(i, 2 * i) for i in range(5)]]
)
def test_enumerate_half_planes_agrees_with_linear_program(points):
    sets = range(1 << len(points))
    expected = [
        bits for bits in sets if oracles.is_separable([(*point, bits >> i & 1) for i, point in enumerate(points)])
    ]
    assert run_to_completion(enumerate_half_planes(points)) == expected


@pytest.mark.parametrize("size", [4, 50])
def test_find_circuit_is_complete_up_to_three_half_planes(size):
    points = sample_grid_points(2, 9, size)
    half_planes = run_to_completion(enumerate_half_planes(points))
    a, b, c = np.ix_(half_planes, half_planes, half_planes)
    by_count = [half_planes, [a & b, a | b], [a & b & c, a | b | c, a & (b | c), a | b & c, a & b | a & c | b & c]]
    reachable = [set(np.unique(sets).tolist()) for sets in by_count]
    for positives in range(1, 511):
        labels = [positives >> i & 1 for i in range(9)]
        circuit = run_to_completion(HalfPlaneSearch(half_planes, labels).find_circuit(3))
        minimum_count = next((count for count, sets in enumerate(reachable, 1) if positives in sets), None)
        assert (circuit and len(circuit.half_planes)) == minimum_count
        if circuit:
            totals = [
                circuit.bias
                + sum(v for v, half_plane in zip(circuit.output_weights, circuit.half_planes) if half_plane >> i & 1)
                for i in range(9)
            ]
            assert [total > 0 for total in totals] == labels


@pytest.mark.parametrize("family", FAMILIES)
def test_construct_network_solves_every_family(family):
    for seed, row_count in [(1, None), (2, None), (3, 50), *[(4, 300)] * (family != "grid")]:
        dataset, unit_count = generate_solvable_dataset(family, seed, row_count)
        network = run_to_completion(construct_network(IntegerGrid(dataset.columns), dataset.labels, unit_count))
        assert len(network.layers[0]) <= unit_count
        assert oracles.count_correct(network.layers, dataset.rows) == len(dataset)
