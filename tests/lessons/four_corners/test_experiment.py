import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from pylab.lab.geometry.boundaries import DecisionBoundary, clip_unit_square
from pylab.lab.jobs import run_to_completion
from pylab.lessons.four_corners.experiment import SEEDS, TEST_SET, TRAINING_SET, Trial, train_trial
from pylab.nn.rng import Mulberry32


def train_with_numpy(unit_count, seeds):
    """Return the final weights and the test accuracy of each seed."""
    hidden_size = 3 * unit_count
    draws = np.array([[rng.uniform_signed() for _ in range(hidden_size)] for rng in map(Mulberry32, seeds)])
    hidden = np.pad(draws[:, : 2 * unit_count].reshape(-1, unit_count, 2), [(0, 0), (0, 0), (0, 1)])
    weights = np.hstack([hidden.reshape(len(draws), -1), draws[:, 2 * unit_count :], np.zeros((len(draws), 1))])

    def run_forward(dataset):
        inputs = np.vstack([dataset.columns, np.ones(len(dataset))])
        activations = np.tanh(weights[:, :hidden_size].reshape(-1, unit_count, 3) @ inputs)
        return inputs, activations, expit(weights[:, None, hidden_size:-1] @ activations + weights[:, -1:, None])

    mean = square = 0
    for step in range(1, 401):
        inputs, activations, outputs = run_forward(TRAINING_SET)
        delta = (outputs - TRAINING_SET.labels) / 400
        hidden_gradient = (delta * weights[:, hidden_size:-1, None] * (1 - activations**2)) @ inputs.T
        gradient = np.hstack([hidden_gradient.reshape(len(draws), -1), (delta * activations).sum(2), delta.sum(2)])
        mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
        weights = weights - 0.05 * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
    return weights, ((run_forward(TEST_SET)[2][:, 0] >= 0.5) == TEST_SET.labels).mean(1)


def test_datasets_match_reference(reference):
    assert np.array(TRAINING_SET.rows[:4]) == pytest.approx(np.array(reference["four_corners"]["first_rows_x_y_class"]))
    assert (len(TRAINING_SET), len(TEST_SET), sum(TEST_SET.labels)) == (400, 200, 100)
    assert not set(TRAINING_SET.rows) & set(TEST_SET.rows)


@pytest.mark.parametrize("unit_count", [1, 2, 3, 4])
def test_seed_7_matches_reference_and_numpy(reference, unit_count):
    trial = Trial.from_run(run_to_completion(train_trial(unit_count, 7)))
    expected = reference["four_corners"]["held_out_accuracy_by_hidden_units"][str(unit_count)]
    assert trial.test_correct_count / 200 == expected
    assert trial.weights == pytest.approx(train_with_numpy(unit_count, [7])[0][0], abs=1e-6)


@pytest.mark.extended
def test_pass_counts_over_all_seeds_match_parent_panel():
    assert len(SEEDS) == 100
    assert train_with_numpy(1, SEEDS)[1].max() == 0.75
    assert [(train_with_numpy(unit_count, SEEDS)[1] >= 0.95).sum() for unit_count in (2, 3, 4)] == [49, 92, 98]


@given(st.tuples(*[st.integers(-9, 9)] * 3).filter(lambda line: line[0] or line[1]))
def test_clip_unit_square_partitions_unit_square(weights):
    def compute_area(polygon):
        return sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(polygon, [*polygon[1:], *polygon[:1]])) / 2

    line, opposite = DecisionBoundary(*weights), DecisionBoundary(*(-weight for weight in weights))
    assert compute_area(clip_unit_square([line])) + compute_area(clip_unit_square([opposite])) == pytest.approx(1)
    assert all(line.signed_distance(*point) > -1e-9 for point in clip_unit_square([line]))
