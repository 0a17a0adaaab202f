"""Joint histograms with overlapping bins, so that a small change of a value changes the counts only slightly."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from math import exp
from operator import mul
from typing import NamedTuple

from pylab.nn.columns import Column, dot

_TABLE_SIZE = 96


class Axis(NamedTuple):
    """How much each sample belongs to each bin, as a column per bin."""

    columns: Sequence[Column]
    mirror_indices: Sequence[int]
    """The bin that each bin becomes when the drawing is flipped left to right."""


class GaussianBins:
    """Bins of standard deviation `width` around `centres`. With a `period`, values wrap around."""

    def __init__(
        self, centres: Sequence[float], width: float, *, period: float = 0.0, mirror_indices: Sequence[int] = ()
    ) -> None:
        self._mirror_indices = mirror_indices or range(len(centres))
        self._low, self._high = (0.0, period) if period else (centres[0] - 2 * width, centres[-1] + 2 * width)
        self._scale = _TABLE_SIZE / (self._high - self._low)

        def compute_membership(offset: float) -> float:
            distance = min(abs(offset), period - abs(offset)) if period else offset
            return exp(-0.5 * (distance / width) ** 2)

        values = [self._low + index / self._scale for index in range(_TABLE_SIZE + 1)]
        self._table = [tuple(compute_membership(value - centre) for centre in centres) for value in values]

    def assign(self, values: Iterable[float]) -> Axis:
        """Return the memberships of `values`, from a lookup table."""
        table, low, high, scale = self._table, self._low, self._high, self._scale
        rows = [table[0 if v < low else -1 if v > high else int((v - low) * scale + 0.5)] for v in values]
        return Axis(list(zip(*rows)), self._mirror_indices)


def compute_histogram(weights: Column, axes: Sequence[Axis]) -> list[float]:
    """Return the sum of `weights` in each combination of the bins of `axes`. The last axis varies fastest."""
    columns = [weights]
    for axis in axes[:-1]:
        columns = [list(map(mul, column, memberships)) for column, memberships in product(columns, axis.columns)]
    return [dot(column, memberships) for column, memberships in product(columns, axes[-1].columns)]


def mirror_histogram(histogram: Sequence[float], axes: Sequence[Axis]) -> list[float]:
    """Return the histogram that the drawing would have if it were flipped left to right."""
    return [histogram[index] for index in _combine_mirror_indices(*(axis.mirror_indices for axis in axes))]


@cache
def _combine_mirror_indices(*permutations: Sequence[int]) -> list[int]:
    indices = [0]
    for permutation in permutations:
        indices = [index * len(permutation) + bin_index for index in indices for bin_index in permutation]
    return indices
