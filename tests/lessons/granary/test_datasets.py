"""The Granary's figures, against the lesson's own and against numpy and scikit-learn."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from pylab.lab.backward_pass import compute_backward_pass
from pylab.lab.jobs import run_to_completion
from pylab.lessons.granary.datasets import (
    CORNER_LINE,
    CORNERS,
    HAND_SET_NETWORK,
    ONE_UNIT_CONFIG,
    TWO_LAYER_CONFIG,
    build_cellar_config,
    compute_binary_activations,
    get_cellar_split,
    get_map_split,
    identify_feature,
    to_percent,
    to_step_network,
    train_sparsely,
)
from pylab.lessons.granary.hall import get_rounds
from pylab.nn.network import Network
from pylab.nn.rng import Mulberry32

TRAIN_SET, TEST_SET = get_map_split()


def append_ones(columns):
    return np.c_[columns, np.ones(len(columns))]


def to_arrays(dataset):
    rows = np.array(dataset.rows)
    return append_ones(rows[:, :-1]), rows[:, -1]


def train_with_numpy(seed):
    x, y = to_arrays(TRAIN_SET)
    sample = Mulberry32(seed).uniform_signed
    first, last = np.array([sample() for _ in range(6)]).reshape(2, 3), np.array([sample() for _ in range(3)])
    for _ in range(TWO_LAYER_CONFIG.step_count):
        hidden = expit(x @ first.T)
        error = (expit(append_ones(hidden) @ last) - y) / len(y)
        first = first - TWO_LAYER_CONFIG.learning_rate * (np.outer(error, last[:2]) * hidden * (1 - hidden)).T @ x
        last = last - TWO_LAYER_CONFIG.learning_rate * error @ append_ones(hidden)
    return first, last


def compute_step_accuracy(first, last, dataset):
    x, y = to_arrays(dataset)
    return np.mean((append_ones(x @ first.T >= 0) @ last >= 0) == y)


def test_map_dataset_has_specified_distribution():
    rows = np.array(TRAIN_SET.rows + TEST_SET.rows)
    assert (len(TRAIN_SET), len(TEST_SET), len(set(map(tuple, rows)))) == (400, 200, 600)
    assert np.abs(rows[:, :2]).max() <= 1
    assert rows[:, :2].std(axis=0) == pytest.approx([3**-0.5] * 2, abs=0.03)
    margins, mouldy = np.abs(rows[:, 0] - rows[:, 1]) - 0.586, rows[:, 2] == 0
    assert mouldy.mean() == pytest.approx(0.5, abs=0.04)
    flipped = mouldy != (margins > 0)
    assert flipped.mean() == pytest.approx(0.056, abs=0.02)
    assert np.abs(margins[flipped]).max() < 0.35


def test_one_unit_matches_logistic_regression():
    run, (x, y) = run_to_completion(train_sparsely(TRAIN_SET, ONE_UNIT_CONFIG)), to_arrays(TRAIN_SET)
    oracle = LogisticRegression(C=1e12, tol=1e-10).fit(x[:, :2], y)
    assert run.last_checkpoint.weights == pytest.approx([*oracle.coef_[0], *oracle.intercept_], abs=1e-5)
    assert round(run.last_checkpoint.correct_count / 4) == 51


def test_corner_line_is_close_to_best_line():
    assert round(100 * TRAIN_SET.evaluate(CORNER_LINE).accuracy) == 73
    x, y = to_arrays(TRAIN_SET)
    angles = np.radians(np.arange(0, 360, 0.5))
    ordered = y[np.argsort(x[:, :2] @ np.array([np.cos(angles), np.sin(angles)]), axis=0)]
    assert 0.73 <= (y.sum() + np.cumsum(1 - 2 * ordered, axis=0)).max() / 400 < 0.78


def test_two_layers_match_numpy_and_generalise():
    run, (first, last) = (
        run_to_completion(train_sparsely(TRAIN_SET, TWO_LAYER_CONFIG)),
        train_with_numpy(TWO_LAYER_CONFIG.seed),
    )
    assert run.last_checkpoint.step == 400
    assert run.last_checkpoint.weights == pytest.approx([*first.flat, *last], abs=1e-7)
    assert len(run.last_checkpoint.weights) == 9
    assert round(run.last_checkpoint.correct_count / 4) == 94
    for dataset in (TRAIN_SET, TEST_SET):
        accuracy = dataset.evaluate(to_step_network(run.get_network())).accuracy
        assert accuracy == compute_step_accuracy(first, last, dataset) == pytest.approx(0.94, abs=0.02)


def test_successful_seeds_learn_one_corner_per_unit():
    trained = [train_with_numpy(seed) for seed in range(1, 101)]
    successful = [(first, last) for first, last in trained if compute_step_accuracy(first, last, TRAIN_SET) >= 0.9]
    assert len(successful) == 74
    first_features = set()
    for first, last in successful:
        network, features = Network([first.tolist(), [last.tolist()]]), [identify_feature(unit) for unit in first]
        assert {corner for corner, _white in features} == {"cold-wet", "hot-dry"}
        for i, (corner, is_white) in enumerate(features):
            assert [
                name for name, point in CORNERS.items() if compute_binary_activations(network, point)[i] == is_white
            ] == [corner]
        first_features.add(features[0])
    assert len(first_features) == 4, "either raptor may take either corner, with either colour"


def test_desk_rounds_follow_hand_set_network():
    for store in get_rounds():
        assert store.label == all(store.activations) == compute_binary_activations(HAND_SET_NETWORK, store.point)[-1]


def test_twelve_inputs_need_four_units():
    train_set, test_set = get_cellar_split()
    assert (len(train_set.columns), len(train_set), len(test_set)) == (12, 400, 200)
    assert not set(train_set.rows) & set(test_set.rows)
    test_accuracies = {
        n: test_set.evaluate(
            run_to_completion(train_sparsely(train_set, build_cellar_config(n, 1))).get_network()
        ).accuracy
        for n in (1, 2, 4, 8)
    }
    assert test_accuracies[1] < test_accuracies[2] < 0.8
    assert min(test_accuracies[4], test_accuracies[8]) > 0.9


@pytest.mark.parametrize("seed", range(5))
def test_hidden_deltas_match_finite_differences(seed):
    network, row = replace(build_cellar_config(6, 1), seed=seed).create_network(12), get_cellar_split().train.rows[seed]
    sums, last = np.array(network.layers[0]) @ [*row[:-1], 1], np.array(network.layers[1][0])

    def compute_loss(sums):
        p = expit(last @ [*expit(sums), 1])
        return -np.log(p if row[-1] else 1 - p)

    gradients = np.array([(compute_loss(sums + step) - compute_loss(sums - step)) / 2e-6 for step in 1e-6 * np.eye(6)])
    backward_pass = compute_backward_pass(network, row, "cross_entropy")
    assert backward_pass.hidden_deltas == pytest.approx(gradients, abs=1e-7)
    assert backward_pass.delta_fractions == pytest.approx(np.abs(gradients) / np.abs(gradients).sum(), abs=1e-5)


@pytest.mark.parametrize(("correct_count", "expected"), [(179, 89), (180, 90), (181, 90), (199, 99), (200, 100)])
def test_to_percent_never_rounds_up_to_goal_or_100(correct_count, expected):
    assert to_percent(correct_count / 200) == expected
