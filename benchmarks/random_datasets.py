"""Seeded random datasets that a known number of hidden units is certain to separate."""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random

from pylab.lab.dataset import Dataset
from pylab.lab.geometry.boundaries import DecisionBoundary

LabelRule = tuple[list[DecisionBoundary], Callable[[list[bool]], bool]]
"""Decision boundaries, and a function from their outputs to a label."""


def _create_inward_boundary(angle: float, distance: float, x: float = 0.5, y: float = 0.5) -> DecisionBoundary:
    """Return the boundary at `distance` from (x, y) in direction `angle`, with (x, y) on its positive side."""
    return DecisionBoundary(-cos(angle), -sin(angle), distance + x * cos(angle) + y * sin(angle))


def _create_random_boundaries(rng: Random, count: int) -> list[DecisionBoundary]:
    return [_create_inward_boundary(rng.uniform(0, tau), rng.uniform(-0.25, 0.25)) for _ in range(count)]


def _create_polygon_rule(rng: Random, sides: int, radius: float) -> LabelRule:
    rotation, x, y = rng.uniform(0, tau), rng.uniform(0.45, 0.55), rng.uniform(0.45, 0.55)
    angles = [rotation + tau * (side + rng.uniform(-0.1, 0.1)) / sides for side in range(sides)]
    return [_create_inward_boundary(angle, radius * rng.uniform(0.8, 1.2), x, y) for angle in angles], all


RULE_FACTORIES: dict[str, Callable[[Random], LabelRule]] = {
    "side": lambda rng: (_create_random_boundaries(rng, 1), all),
    "strip": lambda rng: _create_polygon_rule(rng, 2, 0.16),
    "wedge": lambda rng: (_create_random_boundaries(rng, 2), all),
    "pen": lambda rng: _create_polygon_rule(rng, 3, 0.19),
    "notch": lambda rng: (
        _create_random_boundaries(rng, 3),
        lambda is_positive: is_positive[0] and (is_positive[1] or is_positive[2]),
    ),
    "vote": lambda rng: (_create_random_boundaries(rng, 3), lambda is_positive: sum(is_positive) >= 2),
    "corral": lambda rng: _create_polygon_rule(rng, rng.randint(4, 6), 0.3),
}
FAMILIES = (*RULE_FACTORIES, "tight", "huddle", "grid")
"""`tight` has points near the boundaries, `huddle` is small and in a corner, and `grid` has collinear points."""


def generate_solvable_dataset(family: str, seed: int, row_count: int | None = None) -> tuple[Dataset, int]:
    """Return a dataset of `row_count` rows (8 to 40 by default), and a hidden unit count that separates it."""
    rng = Random(f"{family} {seed}")
    count = row_count or rng.randint(8, 40)
    min_distance, max_distance = {"tight": (0.004, 0.06), "corral": (0.02, 0.12)}.get(family, (0.02, 1.0))
    digits = 1 if family == "grid" else 3
    while True:
        boundaries, combine = RULE_FACTORIES.get(family, RULE_FACTORIES[rng.choice(["strip", "wedge", "pen"])])(rng)
        is_inverted, rows = rng.random() < 0.3, {}
        for _ in range(50 * count):
            x, y = round(rng.random(), digits), round(rng.random(), digits)
            sides = [boundary.signed_distance(x, y) for boundary in boundaries]
            if min_distance < min(map(abs, sides)) < max_distance:
                rows[x, y] = int(combine([side > 0 for side in sides]) != is_inverted)
            if len(rows) == count:
                break
        if len(rows) == count and count / 5 <= sum(rows.values()) <= count * 4 / 5:
            scale, shift = (0.1, 0.85) if family == "huddle" else (1, 0)
            scaled_rows = [(round(shift + scale * x, 4), round(scale * y, 4), label) for (x, y), label in rows.items()]
            return Dataset.from_rows(scaled_rows), len(boundaries)


def generate_random_label_dataset(seed: int, row_count: int = 60) -> Dataset:
    """Return a dataset whose labels follow no pattern. It is the slowest case, since every search is exhausted."""
    rng = Random(seed)
    return Dataset.from_rows((round(rng.random(), 3), round(rng.random(), 3), row % 2) for row in range(row_count))
