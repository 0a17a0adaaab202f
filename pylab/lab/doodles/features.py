"""Converts a drawing to a fixed number of features: joint histograms of the properties of its samples."""

from cmath import phase, rect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from math import ceil, hypot, log, pi, sqrt
from operator import sub

from pylab.lab.doodles.drawing import Drawing
from pylab.lab.doodles.histograms import Axis, GaussianBins, compute_histogram, mirror_histogram
from pylab.lab.doodles.sampling import Sample, sample_drawing
from pylab.nn.columns import Column

PATCH_CENTRES = (-1.5, -0.9, -0.3, 0.3, 0.9, 1.5)
ORIENTATIONS = (0.0, pi / 4, pi / 2, 3 * pi / 4)
MIRROR_SHARE = 0.3
"""The share of each histogram that comes from the mirror image. At 0.5, left and right would be indistinguishable."""
MAX_PAIRED_SAMPLES = 30

_PATCHES = GaussianBins(PATCH_CENTRES, 0.33)
_REGIONS = GaussianBins((-1.3, -0.43, 0.43, 1.3), 0.48)
_ORIENTATIONS = GaussianBins(ORIENTATIONS, 0.39, period=pi, mirror_indices=(0, 3, 2, 1))
_CURVATURES = GaussianBins((0.0, 0.5, 0.9, 1.4), 0.22)
_CONVEXITIES = GaussianBins((-0.7, 0.0, 0.7), 0.35)
_STROKE_SIZES = GaussianBins((-1.7, -0.7, 0.3), 0.5)
_RADII = GaussianBins((0.5, 1.2, 1.9), 0.35)
_FRACTIONS = GaussianBins((0.0, 0.5, 1.0), 0.24)
_PAIR_DISTANCES = GaussianBins((0.2, 0.6, 1.1, 1.7, 2.4, 3.2), 0.28)
_PAIR_SLOPES = GaussianBins((0.0, 0.33, 0.67, 1.0), 0.17)
_HULL_NORMALS = [rect(1.0, index * pi / 6) for index in range(12)]


@lru_cache(400)
def compute_features(drawing: Drawing) -> Column:
    """Return the features of the non-empty `drawing`. They do not depend on its position or size."""
    samples = sample_drawing(drawing)
    positions, lengths = [s.position for s in samples], [s.length for s in samples]
    total_length = sum(lengths)
    x, y = _assign_positions(_REGIONS, samples)
    orientation = _assign_orientations(samples)
    curvature = _CURVATURES.assign([sqrt(abs(s.turn_radians)) for s in samples])
    convexity = _CONVEXITIES.assign(map(_compute_convexity, samples))
    stroke_size = _STROKE_SIZES.assign([log(s.stroke_radius + 0.02) for s in samples])
    radius = _RADII.assign(map(abs, positions))
    radial_angle = _FRACTIONS.assign([_compute_angle_fraction(s.direction * s.position.conjugate()) for s in samples])
    depth = _FRACTIONS.assign(_compute_hull_depths(positions))
    order = _FRACTIONS.assign([length / total_length for length in accumulate(lengths)])
    histograms = (
        (1.2, lengths, (orientation, *_assign_positions(_PATCHES, samples))),
        (0.5, lengths, (order, orientation, x, y)),
        (0.5, lengths, (stroke_size, depth, curvature)),
        (0.5, lengths, (convexity, orientation, curvature)),
        (0.4, lengths, (stroke_size, y, curvature)),
        (0.4, lengths, (order, radial_angle, orientation)),
        (0.3, lengths, (radius, radial_angle, curvature)),
        (0.3, lengths, (order, depth, convexity)),
        (0.8, *_assign_pairs(samples)),
    )
    features: list[float] = []
    for importance, weights, axes in histograms:
        roots = list(map(sqrt, compute_histogram(weights, axes)))
        scale = sqrt(importance) / hypot(*roots)
        own_scale, mirror_scale = scale * (1 - MIRROR_SHARE), scale * MIRROR_SHARE
        features += [own_scale * a + mirror_scale * b for a, b in zip(roots, mirror_histogram(roots, axes))]
    return features


def compute_patch_histogram(drawing: Drawing) -> list[float]:
    """Return the first histogram of `compute_features`, before scaling: ink by orientation, column and row."""
    samples = sample_drawing(drawing)
    axes = _assign_orientations(samples), *_assign_positions(_PATCHES, samples)
    return compute_histogram([sample.length for sample in samples], axes)


def _assign_positions(bins: GaussianBins, samples: Sequence[Sample]) -> tuple[Axis, Axis]:
    x, y = bins.assign([s.position.real for s in samples]), bins.assign([s.position.imag for s in samples])
    return x._replace(mirror_indices=x.mirror_indices[::-1]), y


def _assign_orientations(samples: Sequence[Sample]) -> Axis:
    """A dot has no direction, so it counts equally towards every orientation."""
    axis = _ORIENTATIONS.assign([phase(sample.direction) % pi for sample in samples])
    columns = [[value if s.direction else 0.3 for value, s in zip(column, samples)] for column in axis.columns]
    return axis._replace(columns=columns)


def _compute_angle_fraction(vector: complex) -> float:
    """Return the angle between the line of `vector` and the x axis, as a fraction of a right angle."""
    return abs(phase(vector * vector)) / pi


def _compute_convexity(sample: Sample) -> float:
    """Return about -1 where the line bends towards the centre, 1 where it bends away, and 0 where it is straight."""
    normal = 1j * sample.direction * max(-1.0, min(1.0, 3 * sample.turn_radians))
    return (normal * sample.position.conjugate()).real / (abs(sample.position) + 0.2)


def _compute_hull_depths(positions: Sequence[complex]) -> list[float]:
    """Return each position's distance from the boundary of their convex hull, approximated by 12 sides."""
    distances = []
    for normal in _HULL_NORMALS:
        projections = [(position * normal).real for position in positions]
        distances.append(map(sub, [max(projections)] * len(positions), projections))
    return list(map(min, *distances))


def _assign_pairs(samples: Sequence[Sample]) -> tuple[Column, tuple[Axis, ...]]:
    """Return weights and axes for pairs of samples: their relative angle, and their offset's slope and length."""
    pairs = list(combinations(samples[:: ceil(len(samples) / MAX_PAIRED_SAMPLES)], 2)) or [(samples[0], samples[0])]
    offsets = [a.position - b.position for a, b in pairs]
    return [a.length * b.length for a, b in pairs], (
        _FRACTIONS.assign([_compute_angle_fraction(a.direction * b.direction.conjugate()) for a, b in pairs]),
        _PAIR_SLOPES.assign(map(_compute_angle_fraction, offsets)),
        _PAIR_DISTANCES.assign(map(abs, offsets)),
    )
