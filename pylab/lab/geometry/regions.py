"""The regions that a classifier assigns to its classes in the unit square."""

from collections.abc import Sequence
from itertools import groupby

from pylab.lab.dataset import Point


def trace_regions(predictions: Sequence[int], size: int) -> dict[int, list[Point]]:
    """Return a polygon for each label in `predictions`, which are on a `size` × `size` grid, row by row from the top.

    A polygon visits a rectangle for each run of equal predictions, and returns to the origin between them.
    """
    outlines: dict[int, list[Point]] = {}
    edges = [min(1.0, max(0.0, (i - 0.5) / (size - 1))) for i in range(size + 1)]
    for row in range(size):
        start, top, bottom = 0, 1 - edges[row], 1 - edges[row + 1]
        for label, cells in groupby(predictions[row * size : (row + 1) * size]):
            left, right = edges[start], edges[start := start + len(list(cells))]
            corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            outlines.setdefault(label, []).extend([(0.0, 0.0), *corners])
    return dict(sorted(outlines.items()))
