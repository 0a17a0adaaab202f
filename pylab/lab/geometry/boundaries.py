"""Decision boundaries of a network's first layer, and the truth table of its output unit."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import hypot
from typing import NamedTuple

from pylab.lab.dataset import Dataset, Point
from pylab.nn.activations import ACTIVATIONS
from pylab.nn.columns import dot
from pylab.nn.network import Network


class DecisionBoundary(NamedTuple):
    """The line a·x + b·y + c = 0. The sum is greater than 0 on the positive side."""

    a: float
    b: float
    c: float

    def signed_distance(self, x: float, y: float) -> float:
        """Return the distance from the line to (`x`, `y`), negated on the negative side."""
        return (self.a * x + self.b * y + self.c) / (hypot(self.a, self.b) or 1e-300)

    def project_point(self, x: float, y: float) -> Point:
        """Return the point of the line that is closest to (`x`, `y`)."""
        scale = self.signed_distance(x, y) / (hypot(self.a, self.b) or 1e-300)
        return x - scale * self.a, y - scale * self.b

    @property
    def crosses_unit_square(self) -> bool:
        """Whether the line crosses the unit square."""
        sums = [self.a * x + self.b * y + self.c for x in (0, 1) for y in (0, 1)]
        return min(sums) < 0 < max(sums)


def get_unit_orientations(network: Network) -> list[int]:
    """Return, for each first-layer unit, 1 if a larger sum raises the output and otherwise -1.

    Every sign is 1 unless `network` has exactly one hidden layer.
    """
    if len(network.layers) != 2:
        return [1] * len(network.layers[0])
    return [1 if weight >= 0 else -1 for weight in network.layers[1][0][:-1]]


def get_decision_boundaries(network: Network) -> list[DecisionBoundary]:
    """Return the boundary of each first-layer unit of a two-input `network`, its positive side raising the output."""
    return [
        DecisionBoundary(sign * a, sign * b, sign * c)
        for sign, (a, b, c) in zip(get_unit_orientations(network), network.layers[0])
    ]


def ablate_units(network: Network, unit_indices: Collection[int]) -> Network:
    """Return `network` with the first-layer units at `unit_indices` saturated on their positive side."""
    first_layer = [
        [*[0.0] * (len(unit) - 1), 40.0 * sign] if i in unit_indices else unit
        for i, (sign, unit) in enumerate(zip(get_unit_orientations(network), network.layers[0]))
    ]
    return network.with_layers([first_layer, *network.layers[1:]])


def predict_from_sides(network: Network, sides: Sequence[bool]) -> bool:
    """Return whether class 1 is predicted when each hidden unit is saturated. `sides` is True for positive."""
    activation = ACTIVATIONS[network.activation]
    activations = [
        activation.maximum if (sign > 0) == is_positive else activation.minimum
        for sign, is_positive in zip(get_unit_orientations(network), sides)
    ]
    return dot(network.layers[1][0], [*activations, 1.0]) >= 0


def compute_truth_table(network: Network) -> dict[tuple[bool, ...], bool]:
    """Return `predict_from_sides` for every combination of sides."""
    return {
        sides: predict_from_sides(network, sides) for sides in product((False, True), repeat=len(network.layers[0]))
    }


def iter_truth_table_mismatches(network: Network, dataset: Dataset) -> Iterator[bool]:
    """Yield, for each row of `dataset`, whether the truth table disagrees with the network's prediction."""
    boundaries = get_decision_boundaries(network)
    for (x, y, _), p in zip(dataset.rows, network.predict_proba(dataset.columns)):
        yield predict_from_sides(network, [boundary.signed_distance(x, y) >= 0 for boundary in boundaries]) != (
            p >= 0.5
        )


def matches_truth_table(network: Network, dataset: Dataset) -> bool:
    """Return whether the truth table gives the network's prediction for every row of `dataset`."""
    return not any(iter_truth_table_mismatches(network, dataset))


def clip_unit_square(boundaries: Iterable[DecisionBoundary]) -> list[Point]:
    """Return the part of the unit square on the positive side of all `boundaries` (Sutherland-Hodgman)."""
    polygon: list[Point] = [(0, 0), (1, 0), (1, 1), (0, 1)]
    for line in boundaries:
        clipped = []
        for a, b in pairwise([*polygon, *polygon[:1]]):
            from_a, from_b = line.signed_distance(*a), line.signed_distance(*b)
            if from_a >= 0:
                clipped.append(a)
            if from_a * from_b < 0:
                fraction = from_a / (from_a - from_b)
                clipped.append((a[0] + fraction * (b[0] - a[0]), a[1] + fraction * (b[1] - a[1])))
        polygon = clipped
    return polygon
