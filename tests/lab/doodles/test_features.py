import random
from math import dist, isfinite

import numpy as np
import pytest

from pylab.lab.doodles.drawing import MAX_POINTS, MAX_STROKES, Drawing
from pylab.lab.doodles.features import compute_features, compute_patch_histogram
from pylab.lab.doodles.histograms import GaussianBins, compute_histogram
from tests.sample_drawings import SHAPES, generate_drawing, generate_strokes

FEATURE_COUNT = 639


def test_compute_histogram_matches_numpy():
    rng = np.random.default_rng(1)
    values, weights, centres = rng.uniform(0, 1, (3, 50)), rng.uniform(0, 1, 50), np.array([0, 0.5, 1])
    axes = [GaussianBins(list(centres), 0.3).assign(row) for row in values]
    memberships = np.exp(-0.5 * ((values[:, :, None] - centres) / 0.3) ** 2)
    expected = np.einsum("s,si,sj,sk->ijk", weights, *memberships).ravel()
    assert compute_histogram(weights, axes) == pytest.approx(expected, rel=0.04)


@pytest.mark.parametrize("shape_name", SHAPES)
def test_compute_features_ignores_position_and_size(shape_name):
    small = [[(x // 2, y // 2) for x, y in stroke] for stroke in generate_strokes(shape_name, 1)]
    large = [[(2 * x + 1, 2 * y + 1) for x, y in stroke] for stroke in small]
    assert dist(*(compute_features(Drawing.from_strokes(strokes)) for strokes in (small, large))) < 0.05


@pytest.mark.parametrize(("end", "expected_index"), [((200, 0), 0), ((200, 200), 1), ((0, 200), 2)])
def test_compute_patch_histogram_peaks_at_orientation_of_line(end, expected_index):
    histogram = compute_patch_histogram(Drawing.from_strokes([[(0, 0), end]]))
    assert np.reshape(histogram, (4, 36)).sum(axis=1).argmax() == expected_index


def test_compute_features_is_finite_for_degenerate_and_random_drawings():
    rng = random.Random(1)

    def generate_stroke(point_count, extent):
        return [(rng.randrange(extent), rng.randrange(extent)) for _ in range(point_count)]

    cases = [[[(5, 5)]], [[(5, 5)] * 9], [[(0, 0), (9, 0), (0, 0)]], [generate_stroke(10_000, 256)]]
    cases.append([generate_stroke(50, 256) for _ in range(MAX_STROKES)])
    for _ in range(60):
        extent = rng.choice([1, 2, 5, 256])
        cases.append([generate_stroke(rng.randint(1, 5), extent) for _ in range(rng.randint(1, 4))])
    for strokes in cases:
        drawing = Drawing.from_strokes(strokes)
        features = compute_features(drawing)
        assert sum(map(len, drawing.strokes)) <= MAX_POINTS
        assert len(features) == FEATURE_COUNT
        assert all(map(isfinite, features))


def test_compute_features_puts_mirror_image_nearer_than_other_shape():
    fish = generate_drawing("fish", 1)
    mirrored = Drawing.from_strokes([[(255 - x, y) for x, y in stroke] for stroke in fish.strokes])
    features = [compute_features(drawing) for drawing in (fish, mirrored, generate_drawing("house", 1))]
    assert 0 < dist(features[0], features[1]) < dist(features[0], features[2]) / 2
