"""Exact linear separability in integer arithmetic: the maximum-margin line, or a witness that no line exists."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from math import gcd, lcm
from typing import NamedTuple

from pylab.lab.dataset import Dataset
from pylab.lab.geometry.boundaries import DecisionBoundary
from pylab.lab.jobs import Job, run_to_completion

GridPoint = tuple[int, int]
ExactColumns = Sequence[Sequence[float | Decimal]]
"""Input columns. A float stands for its shortest decimal representation, so 0.1 is exactly one tenth."""

MAX_COLLINEAR_SEARCH_POINTS = 100
"""Up to this many points, a witness of three collinear points is preferred, since it is the easiest to see."""
_UNIT_SQUARE_SCALE = 1000


class SeparatingLine(NamedTuple):
    """a·x + b·y + c is at least `margin` on class 1, and at most `-margin` on class 0."""

    a: int
    b: int
    c: int
    margin: int

    def classify_points(self, points: Iterable[GridPoint]) -> list[bool]:
        a, b, c, _ = self
        return [a * x + b * y + c > 0 for x, y in points]


class IntegerGrid:
    """One or two input columns, mapped affinely to integers in a square, which preserves separability."""

    def __init__(self, columns: ExactColumns) -> None:
        (xs, self._left, x_unit), (ys, self._bottom, y_unit) = map(
            _scale_to_integers, [*columns, [0] * len(columns[0])][:2]
        )
        width, height = max(xs) or 1, max(ys) or 1
        self._x_scale, self._y_scale = x_unit * height, y_unit * width
        self._input_count = len(columns)
        self.points: list[GridPoint] = [(x * height, y * width) for x, y in zip(xs, ys)]

    def convert_to_unit(self, line: SeparatingLine) -> list[Fraction]:
        """Return the weights and bias of `line` in the columns' units, scaled so that the margin is 1."""
        a, b, c = (Fraction(value, line.margin) for value in (line.a * self._x_scale, line.b * self._y_scale, line.c))
        return [*[a, b][: self._input_count], c - a * self._left - b * self._bottom]


def _scale_to_integers(column: Iterable[float | Decimal]) -> tuple[list[int], Fraction, int]:
    """Return the integers (value - minimum) · scale for `column`, then the minimum and the scale."""
    ratios = [Decimal(str(value)).as_integer_ratio() for value in column]
    scale = lcm(*{denominator for _, denominator in ratios})
    values = [numerator * (scale // denominator) for numerator, denominator in ratios]
    minimum = min(values)
    return [value - minimum for value in values], Fraction(minimum, scale), scale


def find_conflicting_rows(columns: ExactColumns, labels: Sequence[int]) -> tuple[int, ...]:
    """Return the indices of two rows with equal inputs and different `labels`, or () if there are none."""
    first_row_by_point: dict[tuple[float | Decimal, ...], int] = {}
    for row, point in enumerate(zip(*columns)):
        if labels[other := first_row_by_point.setdefault(point, row)] != labels[row]:
            return other, row
    return ()


class _Difference(NamedTuple):
    """A point of the Minkowski difference: the point at `positive_index` minus the point at `negative_index`."""

    x: int
    y: int
    positive_index: int
    negative_index: int


def _find_nearest_on_segment(p: _Difference, q: _Difference) -> tuple[Fraction, GridPoint, list[_Difference]]:
    """Return the squared distance, direction and supporting vertices of the point of `p`-`q` nearest the origin."""
    dx, dy = q.x - p.x, q.y - p.y
    if p.x * dx + p.y * dy >= 0:
        return Fraction(p.x**2 + p.y**2), (p.x, p.y), [p]
    if q.x * dx + q.y * dy <= 0:
        return Fraction(q.x**2 + q.y**2), (q.x, q.y), [q]
    cross_product = p.x * dy - p.y * dx
    return Fraction(cross_product**2, dx**2 + dy**2), (dy, -dx) if cross_product > 0 else (-dy, dx), [p, q]


def _contains_origin(simplex: Sequence[_Difference]) -> bool:
    cross_products = [p.x * q.y - p.y * q.x for p, q in zip(simplex, [*simplex[1:], simplex[0]])]
    return min(cross_products) > 0 or max(cross_products) < 0


def find_max_margin_line(points: Sequence[GridPoint], labels: Sequence[int]) -> Job[SeparatingLine | tuple[int, ...]]:
    """Return the maximum-margin line between the classes, or the indices of at most six inseparable `points`.

    This is the Gilbert-Johnson-Keerthi distance algorithm: the convex hulls intersect if and only if their
    Minkowski
    difference contains the origin.
    """
    positives, negatives = ([(*point, i) for i, point in enumerate(points) if labels[i] == label] for label in (1, 0))
    simplex: list[_Difference] = []
    a, b = 1, 0
    while True:
        low, positive_index = min([(a * x + b * y, i) for x, y, i in positives])
        high, negative_index = max([(a * x + b * y, i) for x, y, i in negatives])
        if simplex and low - high >= a * simplex[0].x + b * simplex[0].y:
            return SeparatingLine(2 * a, 2 * b, -low - high, low - high)
        new = _Difference(
            points[positive_index][0] - points[negative_index][0],
            points[positive_index][1] - points[negative_index][1],
            positive_index,
            negative_index,
        )
        distance, (a, b), nearest = min(_find_nearest_on_segment(new, old) for old in simplex or [new])
        if not distance or _contains_origin([*simplex, new]):
            return tuple(
                sorted({end for vertex in [*simplex, new] for end in (vertex.positive_index, vertex.negative_index)})
            )
        simplex = nearest
        yield 0.0


def _find_collinear_witness(points: Sequence[GridPoint], labels: Sequence[int]) -> tuple[int, ...]:
    """Return the indices of a point and two of the other class that it lies between, or () if there are none."""
    for middle, (x, y) in enumerate(points):
        seen: dict[GridPoint, int] = {}
        for end, (u, v) in enumerate(points):
            if labels[end] != labels[middle] and (length := gcd(u - x, v - y)):
                dx, dy = (u - x) // length, (v - y) // length
                if (-dx, -dy) in seen:
                    return tuple(sorted((seen[-dx, -dy], middle, end)))
                seen[dx, dy] = end
    return ()


def find_inseparability_witness(points: Sequence[GridPoint], labels: Sequence[int]) -> Job[tuple[int, ...]]:
    """Return the indices of at most four inseparable `points` (Kirchberger's theorem), or () if separable."""

    def tangled(rows: tuple[int, ...]) -> bool:
        subset_labels = [labels[row] for row in rows]
        return len(set(subset_labels)) == 2 and not isinstance(
            run_to_completion(find_max_margin_line([points[row] for row in rows], subset_labels)), SeparatingLine
        )

    result = yield from find_max_margin_line(points, labels)
    if isinstance(result, SeparatingLine):
        return ()
    if len(points) <= MAX_COLLINEAR_SEARCH_POINTS and (triple := _find_collinear_witness(points, labels)):
        return triple
    return next(rows for size in (2, 3, 4) for rows in combinations(result, size) if tangled(rows))


def find_separating_line(dataset: Dataset) -> DecisionBoundary | None:
    """Return a line between the two classes of `dataset` (in the unit square), or None if there is none."""
    points = [(round(x * _UNIT_SQUARE_SCALE), round(y * _UNIT_SQUARE_SCALE)) for x, y, _label in dataset.rows]
    line = run_to_completion(find_max_margin_line(points, dataset.labels))
    return DecisionBoundary(line.a, line.b, line.c / _UNIT_SQUARE_SCALE) if isinstance(line, SeparatingLine) else None
