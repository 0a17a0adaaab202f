"""Normalizes a drawing and resamples it at even intervals. Points and directions are complex numbers."""

from bisect import bisect_right
from cmath import phase
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import sqrt
from typing import NamedTuple

from pylab.lab.doodles.drawing import Drawing

SAMPLE_INTERVAL = 0.18
"""In standard deviations of the ink."""
MAX_SAMPLES = 160
"""A longer drawing gets a longer interval. Every stroke still gets one sample."""
ASPECT_CORRECTION = 0.35
"""0 keeps the aspect ratio, and 1 gives both axes the same standard deviation."""
_SMOOTHING_RADIUS = 0.2
_DOT_LENGTH = 0.08


class Sample(NamedTuple):
    position: complex
    direction: complex
    """A unit vector, or 0 for a dot."""
    turn_radians: float
    """The signed change of direction between the two neighbouring samples."""
    length: float
    stroke_radius: float
    """The root mean square distance of the sample's stroke from its own centre."""


def sample_drawing(drawing: Drawing) -> list[Sample]:
    """Return the samples of the non-empty `drawing` in the order drawn, centred and scaled by its ink."""
    centre, deviation_x, deviation_y = _compute_moments([[complex(*point) for point in s] for s in drawing.strokes])
    deviation = sqrt((deviation_x**2 + deviation_y**2) / 2)
    scale_x, scale_y = (deviation * (axis / deviation) ** ASPECT_CORRECTION for axis in (deviation_x, deviation_y))
    strokes = []
    for stroke in drawing.strokes:
        strokes.append(_smooth([complex((x - centre.real) / scale_x, (y - centre.imag) / scale_y) for x, y in stroke]))
    total_length = sum(abs(end - start) for stroke in strokes for start, end in pairwise(stroke))
    interval = max(SAMPLE_INTERVAL, total_length / MAX_SAMPLES)
    return [sample for stroke in strokes for sample in _sample_stroke(stroke, interval)]


def _compute_moments(strokes: Sequence[Sequence[complex]]) -> tuple[complex, float, float]:
    """Return the ink's centre, and its standard deviations in x and y, regularized so that neither is 0."""
    segments = [(start, end) for stroke in strokes for start, end in list(pairwise(stroke)) or [(stroke[0],) * 2]]
    weighted = [((start + end) / 2, end - start, max(abs(end - start), 1.0)) for start, end in segments]
    total = sum(weight for _middle, _span, weight in weighted)
    centre = sum(middle * weight for middle, _span, weight in weighted) / total
    variance_x = sum(w * ((middle - centre).real ** 2 + span.real**2 / 12) for middle, span, w in weighted) / total
    variance_y = sum(w * ((middle - centre).imag ** 2 + span.imag**2 / 12) for middle, span, w in weighted) / total
    floor = 0.01 * (variance_x + variance_y) + 0.01
    return centre, sqrt(variance_x + floor), sqrt(variance_y + floor)


def _smooth(stroke: Sequence[complex]) -> list[complex]:
    """Remove jitter: replace each run of points within `_SMOOTHING_RADIUS` of its first by their mean."""
    runs = [[stroke[0]]]
    for point in stroke[1:]:
        if abs(point - runs[-1][0]) < _SMOOTHING_RADIUS:
            runs[-1].append(point)
        else:
            runs.append([point])
    inner_runs = runs[1:-1] or runs[1:]
    return [stroke[0], *(sum(run) / len(run) for run in inner_runs), stroke[-1]]


def _sample_stroke(stroke: Sequence[complex], interval: float) -> list[Sample]:
    distances = [0.0, *accumulate(abs(end - start) for start, end in pairwise(stroke))]
    if not distances[-1]:
        return [Sample(stroke[0], 0j, 0.0, _DOT_LENGTH, 0.0)]
    sample_count, points = max(1, round(distances[-1] / interval)), []
    for index in range(sample_count):
        distance = distances[-1] * index / sample_count
        end = bisect_right(distances, distance)
        fraction = (distance - distances[end - 1]) / (distances[end] - distances[end - 1])
        points.append(stroke[end - 1] + fraction * (stroke[end] - stroke[end - 1]))
    points.append(stroke[-1])
    centre = sum(points) / len(points)
    radius = sqrt(sum(abs(point - centre) ** 2 for point in points) / len(points))
    directions = [(end - start) / (abs(end - start) or 1.0) for start, end in pairwise(points)]
    padded, length = [directions[0], *directions, directions[-1]], max(distances[-1], _DOT_LENGTH) / sample_count
    return [
        Sample((start + end) / 2, direction, phase(following * previous.conjugate() + 1e-9), length, radius)
        for (start, end), previous, direction, following in zip(pairwise(points), padded, directions, padded[2:])
    ]
