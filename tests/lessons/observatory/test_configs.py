from dataclasses import replace

import numpy as np
import pytest
from scipy import constants
from scipy.special import expit

from pylab.lab.dataset import Dataset
from pylab.lab.geometry.boundaries import get_decision_boundaries
from pylab.lab.jobs import run_to_completion
from pylab.lab.training import train
from pylab.lessons.observatory import configs
from pylab.lessons.observatory.configs import (
    INITIAL_SORTER,
    PRETEND_STARS,
    SORTER_CONFIG,
    build_checkerboard,
    compute_pass,
    train_sorter,
)
from pylab.lessons.observatory.matrices import run_forward_by_matrices, run_forward_by_objects
from pylab.lessons.observatory.race import run_race
from pylab.lessons.observatory.real_sky import describe_star_type
from pylab.lessons.observatory.rules import get_majority_feature
from pylab.lessons.observatory.stars import (
    REAL_STARS,
    REAL_TEST_SET,
    REAL_TRAINING_SET,
    STARS,
    TEST_STARS,
    TRAINING_STARS,
)
from pylab.lessons.observatory.state import STEEPNESS, Race, UnitSettings
from pylab.nn.network import Network
from pylab.nn.rng import Mulberry32

STARS_BY_NAME = {star.name: star for star in STARS}
X, Y = np.array(PRETEND_STARS.columns).T, np.array(PRETEND_STARS.labels)


@pytest.fixture(scope="module")
def trained_sorter():
    return run_to_completion(train_sorter()).get_network()


def to_matrices(network):
    return [np.array(layer)[:, :-1].T for layer in network.layers]


def test_unit_matches_reference(reference):
    assert UnitSettings().build_network().predict_proba([[0.8], [0.9]]) == pytest.approx(
        [reference["stars"]["single_neuron_output"]], abs=1e-9
    )


def test_steepness_changes_confidence_and_not_class():
    answers = [
        UnitSettings(bias=-0.5, steepness_index=snap).build_network().predict_proba(PRETEND_STARS.columns)
        for snap in range(len(STEEPNESS) + 1)
    ]
    assert all(PRETEND_STARS.evaluate_outputs(answer).is_perfect for answer in answers)
    assert (np.diff(abs(np.array(answers) - 0.5), axis=0) > 0).all()


def test_initial_weights_match_numpy_seed_42(reference):
    hidden, output = to_matrices(INITIAL_SORTER)
    assert hidden.tolist() == reference["stars"]["start_hidden_row_per_input"]
    assert output.ravel().tolist() == reference["stars"]["start_output"]
    assert [*hidden.ravel(), *output.ravel()] == np.random.RandomState(42).rand(9).tolist()


def test_trained_sorter_matches_reference(reference):
    answers = (
        run_to_completion(train_sorter(step_count=SORTER_CONFIG.step_count - 1))
        .get_network()
        .predict_proba(PRETEND_STARS.columns)
    )
    assert answers == pytest.approx(reference["stars"]["outputs_in_pass_5000_before_its_update"], abs=1e-9)


def test_compute_pass_matches_numpy():
    w, v = to_matrices(INITIAL_SORTER)
    for done in range(5):
        h = expit(X @ w)
        p = expit(h @ v)
        delta = (p - Y[:, None]) * p * (1 - p)
        passed_back = delta @ v.T * h * (1 - h)
        w, v = w - X.T @ passed_back, v - h.T @ delta
        shown = compute_pass(done)
        assert np.array([[*row.hidden_activations, row.output] for row in shown.rows]) == pytest.approx(
            np.hstack([h, p]), abs=1e-12
        )
        assert np.array([[*row.hidden_deltas, row.output_delta] for row in shown.rows]) == pytest.approx(
            np.hstack([passed_back, delta]), abs=1e-12
        )
        assert shown.loss == pytest.approx(((p.ravel() - Y) ** 2).sum() / 2)
        assert all(np.allclose(a, b, atol=1e-12) for a, b in zip(to_matrices(shown.updated_network), (w, v)))


def test_largest_weight_has_largest_delta_for_every_star():
    strongest = np.argmax(abs(to_matrices(INITIAL_SORTER)[1]))
    assert [np.argmax(row.delta_fractions) for row in compute_pass(0).rows] == [strongest] * 4


@pytest.mark.parametrize("width", configs.WIDTHS)
def test_objects_and_matrices_agree_with_numpy_at_every_width(width):
    run = run_to_completion(configs.train_wide(width))
    network = run.get_network()
    w, v = to_matrices(network)
    expected = np.hstack([expit(X @ w), expit(expit(X @ w) @ v)])
    assert run.is_solved
    for way in (run_forward_by_objects, run_forward_by_matrices):
        assert np.array([way(network, star) for star in range(4)]) == pytest.approx(expected, abs=1e-8)


def test_checkerboard_is_solved_only_with_biases():
    three, ten, freed = (
        run_to_completion(train(build_checkerboard(3), configs.build_board_config(width, use_biases=biases)))
        for width, biases in ((3, False), (10, False), (10, True))
    )
    assert [run.last_checkpoint.correct_count for run in (three, ten, freed)] == [5, 5, 9]
    assert ten.initial_network.weights == freed.initial_network.weights
    assert all(fence.signed_distance(0, 0) == 0 for fence in get_decision_boundaries(ten.get_network()))


def test_seven_of_nine_is_the_most_without_biases():
    rng, board = Mulberry32(1), build_checkerboard(3)
    networks = (
        Network.initialize((2, 1 + rng.randrange(10), 1), lambda: 8 * rng.uniform_signed(), use_biases=False)
        for _ in range(3000)
    )
    assert max(board.evaluate(network).correct_count for network in networks) == 7


def test_board_with_corner_origin_does_not_isolate_bias():
    board = Dataset.from_rows(((x + 1.5) / 3, (y + 1.5) / 3, kind) for x, y, kind in build_checkerboard(3).rows)
    plain = replace(SORTER_CONFIG, hidden_sizes=(10,), seed=1)
    adam = replace(plain, optimizer="adam", loss="cross_entropy", learning_rate=0.1, step_count=1500)
    assert [run_to_completion(train(board, config)).last_checkpoint.correct_count for config in (plain, adam)] == [7, 9]


@pytest.mark.parametrize(("size", "wins"), [(3, [2, 20]), (4, [0, 18])])
def test_three_units_against_ten(size, wins):
    assert run_to_completion(run_race(Race(size))).solved_counts == wins


def test_stars_fit_chart_and_have_unambiguous_labels():
    assert len(STARS_BY_NAME) == 30
    assert all(0 < value < 1 for star in STARS for value in star.position)
    assert not any(2 <= star.radius <= 8 for star in STARS)
    sorts = [describe_star_type(star) for star in STARS]
    assert (sum(REAL_STARS.labels), sorts.count("red giant"), sorts.count("white dwarf")) == (12, 8, 5)
    assert (len(TRAINING_STARS), len(TEST_STARS), set(TRAINING_STARS) | set(TEST_STARS)) == (20, 10, set(STARS))


@pytest.mark.parametrize(("name", "published"), [("Deneb", 1.96e5), ("Van Maanen's Star", 0.00016), ("The Sun", 1)])
def test_derived_luminosities_agree_with_published_ones(name, published):
    assert STARS_BY_NAME[name].luminosity == pytest.approx(published, rel=0.05)


def test_a_giants_luminosity_follows_from_its_measurements_in_si_units():
    distance = constants.parsec / 0.04894
    radius = distance * np.radians(0.02058 / 3600) / 2
    watts = 4 * np.pi * radius**2 * constants.sigma * 3921**4
    assert STARS_BY_NAME["Aldebaran"].luminosity == pytest.approx(watts / 3.828e26, rel=1e-3)


def test_pretend_stars_teach_that_giants_are_hot(trained_sorter):
    assert get_majority_feature(trained_sorter) == "heat"
    assert REAL_STARS.evaluate(trained_sorter).confusion_matrix == ((11, 7), (12, 0))
    right = dict(zip(STARS, REAL_STARS.check_outputs(trained_sorter.predict_proba(REAL_STARS.columns))))
    assert not any(right[star] for star in STARS if describe_star_type(star) in ("red giant", "white dwarf"))
    assert not right[STARS_BY_NAME["Aldebaran"]]
    assert not right[STARS_BY_NAME["Sirius B"]]


@pytest.mark.parametrize("width", configs.WIDTHS)
def test_wider_network_does_not_generalise_from_pretend_stars(width):
    answers = run_to_completion(configs.train_wide(width)).get_network().predict_proba(REAL_STARS.columns)
    assert all(p < 0.5 for star, p in zip(STARS, answers) if describe_star_type(star) == "red giant")


def test_real_stars_teach_a_rule_that_holds_on_held_out_ones():
    run = run_to_completion(train_sorter(REAL_TRAINING_SET))
    assert run.is_solved
    assert REAL_TEST_SET.evaluate(run.get_network()).is_perfect
    assert (run.config, run.initial_network) == (SORTER_CONFIG, INITIAL_SORTER)
