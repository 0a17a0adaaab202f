"""Arithmetic on columns. A column holds one value per row, so that one call processes a whole batch."""

import sys
from collections.abc import Callable, Sequence
from functools import cache

Column = Sequence[float]

if sys.version_info >= (3, 12):
    from math import sumprod as dot
else:
    from operator import mul

    def dot(a: Column, b: Column, /) -> float:
        """Return the dot product of `a` and `b`."""
        total: float = sum(map(mul, a, b))
        return total


def compute_weighted_sums(units: Sequence[Sequence[float]], columns: Sequence[Column]) -> list[Column]:
    """Return a column of sums for each of `units`. A unit is a weight for each of `columns`, then a bias."""
    return _compile_unrolled_sums(len(columns))(units, list(zip(*columns)))


@cache
def _compile_unrolled_sums(input_count: int) -> Callable[..., list[Column]]:
    """Return `compute_weighted_sums` unrolled for `input_count` inputs. For two inputs it is

        lambda units, rows: [[w0 * x0 + w1 * x1 + bias for x0, x1 in rows] for w0, w1, bias in units]

    This is faster than a call of `dot` per row: two to three times for a few inputs, and 1.5 times for hundreds.
    """
    weights, inputs = ("".join(f"{letter}{i}, " for i in range(input_count)) for letter in "wx")
    terms = "".join(f"w{i} * x{i} + " for i in range(input_count))
    compute_sums: Callable[..., list[Column]] = eval(
        f"lambda units, rows: [[{terms}bias for {inputs}in rows] for {weights}bias in units]"
    )
    return compute_sums
