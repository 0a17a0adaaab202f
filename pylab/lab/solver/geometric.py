"""Constructs a network from exact geometry: the solver's fallback when gradient descent fails."""

from collections.abc import Sequence
from fractions import Fraction
from math import log

from pylab.lab.jobs import Job
from pylab.lab.solver.half_planes import HalfPlaneSearch, ThresholdCircuit, enumerate_half_planes
from pylab.lab.solver.separability import GridPoint, IntegerGrid, SeparatingLine, find_max_margin_line
from pylab.nn.network import Network
from pylab.nn.rng import Mulberry32

MAX_SAMPLE_SIZE = 100
"""The search takes cubic time, so a larger dataset is sampled, and misclassified points are added to the sample."""
INITIAL_SAMPLE_SIZE, SAMPLE_INCREMENT = 24, 4
OUTPUT_MARGIN = 4
"""The approximate magnitude of the output unit's sum for the least confident row."""
MAX_MAGNITUDE = 10**305
"""The upper bound on weights and sums, which prevents overflow."""


def construct_network(grid: IntegerGrid, labels: Sequence[int], max_unit_count: int) -> Job[Network | None]:
    """Return a network of at most `max_unit_count` first-layer units that classifies every point, or None.

    Equal points of `grid` must have equal `labels`.
    """
    line = yield from find_max_margin_line(grid.points, labels)
    if isinstance(line, SeparatingLine):
        return _build_sigmoid_network(grid, [line], [2], -1, has_output_unit=max_unit_count > 1)
    label_by_point = dict(zip(grid.points, labels))
    points, rng = sorted(label_by_point), Mulberry32(1)
    rng.shuffle(points)
    sample = points
    if len(points) > MAX_SAMPLE_SIZE:
        sample = [
            point
            for label in (0, 1)
            for point in [s for s in points if label_by_point[s] == label][: INITIAL_SAMPLE_SIZE // 2]
        ]
    while len(sample := sorted(sample)) <= MAX_SAMPLE_SIZE:
        half_planes = yield from enumerate_half_planes(sample)
        circuit = yield from HalfPlaneSearch(half_planes, [label_by_point[point] for point in sample]).find_circuit(
            max_unit_count
        )
        if circuit is None:
            break
        lines = yield from _maximize_margins(sample, circuit)
        totals = [circuit.bias] * len(points)
        for output_weight, boundary in zip(circuit.output_weights, lines):
            totals = [total + output_weight * side for total, side in zip(totals, boundary.classify_points(points))]
            yield 0.0
        misclassified = [point for point, total in zip(points, totals) if (total > 0) != label_by_point[point]]
        if not misclassified:
            return _build_sigmoid_network(grid, lines, circuit.output_weights, circuit.bias, has_output_unit=True)
        sample += misclassified[:SAMPLE_INCREMENT]
    return None


def _maximize_margins(points: Sequence[GridPoint], circuit: ThresholdCircuit) -> Job[list[SeparatingLine]]:
    """Return, for each half-plane of `circuit`, the maximum-margin line of the `points` for which it is pivotal."""
    sides = [[bool(half_plane >> i & 1) for i in range(len(points))] for half_plane in circuit.half_planes]
    lines = []
    for line_index, output_weight in enumerate(circuit.output_weights):
        line_sides = sides[line_index]
        other_sums = [
            circuit.bias
            + sum(v * s for v, s in zip(circuit.output_weights, point_sides))
            - output_weight * point_sides[line_index]
            for point_sides in zip(*sides)
        ]
        pivotal_indices = [i for i, total in enumerate(other_sums) if -output_weight < total < 0]
        if len({line_sides[i] for i in pivotal_indices}) < 2:
            pivotal_indices = list(range(len(points)))
        line = yield from find_max_margin_line(
            [points[i] for i in pivotal_indices], [line_sides[i] for i in pivotal_indices]
        )
        assert isinstance(line, SeparatingLine)
        lines.append(line)
        sides[line_index] = line.classify_points(points)
    return lines


def _build_sigmoid_network(
    grid: IntegerGrid,
    lines: Sequence[SeparatingLine],
    output_weights: Sequence[int],
    bias: int,
    *,
    has_output_unit: bool,
) -> Network | None:
    """Return sigmoid units steep enough to act as the thresholds `lines`, or None if the weights would overflow."""
    gain = Fraction(log(sum(output_weights)) + 3)
    units = []
    for line in lines:
        sums = [abs(line.a * x + line.b * y + line.c) for x, y in grid.points]
        margin = min(filter(None, sums))
        units.append([gain * weight for weight in grid.convert_to_unit(line._replace(margin=margin))])
        if max(Fraction(max(sums), margin), *map(abs, units[-1])) > MAX_MAGNITUDE:
            return None
    first_layer = [list(map(float, unit)) for unit in units]
    return Network(
        [first_layer, [[float(OUTPUT_MARGIN * output_weight) for output_weight in (*output_weights, bias)]]]
        if has_output_unit
        else [first_layer]
    )
