from decimal import Decimal
from itertools import combinations, islice, pairwise
from math import cos, isfinite, sin, tau
from random import Random

import numpy as np
import pytest
from scipy.special import expit
from sklearn.datasets import load_iris, load_wine
from sklearn.linear_model import LogisticRegression

from benchmarks.random_datasets import FAMILIES, generate_random_label_dataset, generate_solvable_dataset
from pylab.lab.dataset import Dataset
from pylab.lab.geometry.boundaries import get_decision_boundaries, matches_truth_table
from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.padding_units import count_padding_units, create_padding_function
from pylab.lab.solver.search import Solver, solve
from pylab.lab.solver.standardized import StandardizedDataset
from pylab.nn.network import Network
from tests.lab import oracles

RIVER = Dataset.from_rows((x, y, int(x == 0.5)) for x in (0.2, 0.5, 0.8) for y in (0.2, 0.5, 0.8))


def solve_and_check(dataset, unit_count, exact_columns=None):
    """Return the run of `solve`, after asserting the invariants of every run."""
    run = run_to_completion(solve(dataset, unit_count, exact_columns))
    layers, steps = run.get_network().layers, [checkpoint.step for checkpoint in run.checkpoints]
    assert [len(layer) for layer in layers] == ([unit_count, 1] if unit_count > 1 else [1])
    assert steps == sorted(set(steps))
    assert (steps[0], steps[-1]) == (0, run.config.step_count)
    assert run.initial_network.weights == run.checkpoints[0].weights
    assert all(isfinite(value) for checkpoint in run.checkpoints for value in (*checkpoint.weights, checkpoint.loss))
    assert bool(run.search.witness) == (run.search.verdict == "impossible")
    if run.search.verdict == "solved":
        rows = list(zip(*exact_columns, dataset.labels)) if exact_columns else dataset.rows
        assert oracles.count_correct(layers, dataset.rows) == run.last_checkpoint.correct_count == len(dataset)
        assert oracles.count_correct_exactly(layers, rows[:200]) == len(rows[:200])
    return run


def generate_grid_rows(seed):
    """Return a few rows on a coarse grid, many of them collinear or coincident, and the grid's size."""
    random = Random(seed)
    size, count = random.choice([2, 3, 4, 10, 1000]), random.randint(2, 9)
    labels = [0, 1, *(random.randint(0, 1) for _ in range(count - 2))]
    return [(random.randint(0, size), random.randint(0, size), label) for label in labels], size


def test_solve_one_unit_agrees_with_linear_program():
    witness_sizes = []
    for seed in range(120):
        integer_rows, size = generate_grid_rows(seed)
        unit = 10 if size <= 10 else 1000
        search = solve_and_check(
            Dataset.from_rows((x / unit, y / unit, label) for x, y, label in integer_rows), 1
        ).search
        assert search.verdict == ("solved" if oracles.is_separable(integer_rows) else "impossible")
        witness_sizes.append(len(search.witness))
        if witness_rows := [integer_rows[row] for row in search.witness]:
            assert not oracles.is_separable(witness_rows)
            assert all(map(oracles.is_separable, combinations(witness_rows, len(witness_rows) - 1)))
    assert set(witness_sizes) == {0, 2, 3, 4}


def test_solve_two_units_is_impossible_only_for_conflicting_rows():
    for seed in range(25):
        rows, _ = generate_grid_rows(seed)
        has_conflict = any((x, y, 1 - label) in rows for x, y, label in rows)
        search = solve_and_check(Dataset.from_rows(rows), 2).search
        assert (search.verdict == "impossible") == has_conflict
        if has_conflict:
            first, second = (rows[row] for row in search.witness)
            assert first == (*second[:2], 1 - second[2])


@pytest.mark.parametrize("family", FAMILIES)
def test_solve_solves_every_family_at_its_unit_count(family):
    runs = [solve_and_check(*generate_solvable_dataset(family, seed)) for seed in range(8)]
    assert {run.search.verdict for run in runs} == {"solved"}
    assert sum(run.search.is_geometric for run in runs) <= 1
    assert sum(run.first_layer_size == 1 or matches_truth_table(run.get_network(), run.dataset) for run in runs) >= 6


def test_solve_uses_exact_decimals_for_collinear_points():
    rows = [(0.1, 0.3, 0), (0.2, 0.6, 1), (0.3, 0.9, 0)]
    assert solve_and_check(Dataset.from_rows(rows), 1).search.witness == (0, 1, 2)
    rows[1] = (0.2, 0.600000001, 1)
    assert solve_and_check(Dataset.from_rows(rows), 1).search.verdict == "solved"


def test_solve_prefers_collinear_witness():
    run = solve_and_check(RIVER, 1)
    assert len(run.search.witness) == 3
    assert run.last_checkpoint.correct_count >= 6
    assert run.last_checkpoint.step > 0


@pytest.mark.parametrize("unit_count", [1, 2])
def test_solve_rows_equal_only_as_floats_are_not_impossible(unit_count):
    exact_columns = [[Decimal("0.1"), Decimal("0.100000000000000000000001")], [Decimal(1), Decimal(1)]]
    assert (
        solve_and_check(Dataset.from_rows([(0.1, 1, 0), (0.1, 1, 1)]), unit_count, exact_columns).search.verdict
        == "not_found"
    )


@pytest.mark.parametrize(
    ("x_scale", "y_scale", "shift"),
    [("1e99", "1e99", 0), ("1e-300", "1e-300", 0), ("1e90", "1e-90", 0), ("1", "1", 10**9)],
)
def test_solve_verdict_is_independent_of_scale(x_scale, y_scale, shift):
    exact_columns = [
        [Decimal(str(v)) * Decimal(unit) + shift for v in c] for c, unit in zip(RIVER.columns, (x_scale, y_scale))
    ]
    dataset = Dataset.from_rows(zip(*(map(float, column) for column in exact_columns), RIVER.labels))
    assert [solve_and_check(dataset, unit_count, exact_columns).search.verdict for unit_count in (1, 2)] == [
        "impossible",
        "solved",
    ]


def test_solve_keeps_invariants_on_extreme_values():
    values = [0.0, 5e-324, 1e-310, 1e-200, -1e-17, 1.0, 1.0000000000000002, 1e15, 1e15 + 0.125, -1e100, 1e100]
    for seed in range(40):
        random = Random(seed)
        inputs, pool = random.randint(1, 3), random.sample(values, 3)
        dataset = Dataset.from_rows((*random.choices(pool, k=inputs), row % 2) for row in range(random.randint(2, 5)))
        solve_and_check(dataset, random.randint(1, 3))


def test_solve_handles_constant_columns_and_one_input():
    assert solve_and_check(Dataset.from_rows([(1, 0.1, 0), (2, 0.1, 1), (3, 0.1, 0)]), 2).search.verdict == "solved"
    assert solve_and_check(Dataset.from_rows([(1, 0), (2, 1), (3, 0)]), 1).search.witness == (0, 1, 2)
    assert solve_and_check(Dataset.from_rows([(1, 0), (2, 1), (3, 0)]), 2).search.verdict == "solved"
    assert solve_and_check(Dataset.from_rows([(7, 7, 0), (7, 7, 1), (7, 7, 1)]), 8).last_checkpoint.correct_count == 2


def test_solve_above_two_inputs_proves_only_conflicting_rows():
    xor = [(a, b, 0.5, a ^ b) for a in (0, 1) for b in (0, 1)]
    assert [solve_and_check(Dataset.from_rows(xor), unit_count).search.verdict for unit_count in (1, 2)] == [
        "not_found",
        "solved",
    ]
    assert solve_and_check(Dataset.from_rows([*xor, (0, 1, 0.5, 0)]), 3).search.witness == (1, 4)


def test_solve_finds_narrow_margin_in_five_inputs():
    points = np.random.default_rng(1).normal(size=(1000, 5)).round(3)
    dataset = Dataset.from_rows((*point, int(np.dot(point, [1, -2, 3, 0.5, 1]) > 0.0001)) for point in points.tolist())
    assert solve_and_check(dataset, 1).search.verdict == "solved"


def test_solve_handles_large_dataset_with_narrow_margin():
    random = Random(1)
    points = [(round(random.random(), 4), round(random.random(), 4)) for _ in range(1500)]
    dataset = Dataset.from_rows((x, y, int(abs(x - y) < 0.25005)) for x, y in points)
    assert solve_and_check(dataset, 2).search.verdict == "solved"
    assert not oracles.is_separable([dataset.rows[row] for row in solve_and_check(dataset, 1).search.witness])


def test_solve_with_more_units_is_never_worse(monkeypatch):
    """With a tiny budget gradient descent often fails, so this passes only if the property holds by construction."""
    monkeypatch.setattr("pylab.lab.solver.search.compute_step_budget", lambda standardized: 40)
    monkeypatch.setattr("pylab.lab.solver.restarts.FINE_TUNE_STEPS", 20)
    padded_count = geometric_count = 0
    for seed in range(8):
        dataset = generate_random_label_dataset(seed, 14)
        if seed % 2:
            dataset = Dataset.from_rows((x, y, round(x * y, 2), label) for x, y, label in dataset.rows)
        runs = [solve_and_check(dataset, unit_count) for unit_count in range(2, 9)]
        assert all(a.last_checkpoint.correct_count <= b.last_checkpoint.correct_count for a, b in pairwise(runs))
        solved = [run.search.verdict == "solved" for run in runs]
        assert solved == sorted(solved)
        padded_count += sum(count_padding_units(run.initial_network) > 0 for run in runs)
        geometric_count += sum(run.search.is_geometric for run in runs)
    assert padded_count
    assert geometric_count


def test_padding_units_lie_outside_data_and_change_no_prediction():
    single_unit = Network([[[9.0, 0.0, -6.0]]])
    padded = create_padding_function(StandardizedDataset(RIVER), 8, 1)(single_unit)
    assert count_padding_units(padded) == 7
    assert RIVER.evaluate(padded) == RIVER.evaluate(single_unit)
    for boundary in get_decision_boundaries(padded)[1:]:
        assert boundary.crosses_unit_square
        assert all(boundary.signed_distance(x, y) > 0 for x, y, _ in RIVER.rows)


@pytest.mark.parametrize("family", ["side", "strip", "tight", "corral"])
def test_solve_run_is_reproducible_from_checkpoints(family):
    for seed in range(4):
        dataset, unit_count = generate_solvable_dataset(family, seed)
        run = run_to_completion(solve(dataset, unit_count))
        assert run == run_to_completion(solve(dataset, unit_count))
        assert 2 * run.checkpoints[0].correct_count <= len(dataset)
        assert oracles.replay_run(run) == pytest.approx(run.last_checkpoint.weights, rel=1e-5)
        for index, checkpoint in enumerate(run.checkpoints):
            layers = run.get_network(index).layers
            p = expit(oracles.compute_logits(layers, [row[:-1] for row in dataset.rows], clamp=20)[:, 0])
            assert checkpoint.correct_count == oracles.count_correct(layers, dataset.rows)
            assert checkpoint.loss == pytest.approx(-np.log(np.where(dataset.labels, p, 1 - p)).mean())


def test_reinitialized_unit_passes_through_a_row():
    run = run_to_completion(solve(generate_random_label_dataset(0, 30), 3))
    reinitializations = [
        (i, c.reinitialized_unit) for i, c in enumerate(run.checkpoints) if c.reinitialized_unit is not None
    ]
    assert reinitializations
    for index, unit_index in reinitializations:
        assert run.checkpoints[index].step == run.checkpoints[index - 1].step + 1
        assert (
            min(
                abs(get_decision_boundaries(run.get_network(index))[unit_index].signed_distance(x, y))
                for x, y, _ in run.dataset.rows
            )
            < 1e-9
        )


def generate_circle(count, radius, label):
    return [(0.5 + radius * cos(tau * i / count), 0.5 + radius * sin(tau * i / count), label) for i in range(count)]


@pytest.mark.parametrize(
    "rows",
    [
        [*generate_circle(4, 0.06, 0), *generate_circle(10, 0.25, 1), *generate_circle(14, 0.46, 0)],
        [(x / 4, y / 4, (x + y) % 2) for x in range(4) for y in range(4)],
        [(x / 5, y / 5, (x + y) % 2) for x in range(5) for y in range(5)],
        [(sign * t * cos(t / 2), sign * t * sin(t / 2), int(sign > 0)) for t in range(2, 17) for sign in (1, -1)],
    ],
    ids=["ring", "checkerboard 4", "checkerboard 5", "spiral"],
)
def test_solve_solves_hard_shapes_with_eight_units(rows):
    assert solve_and_check(Dataset.from_rows(rows), 8).search.verdict == "solved"


def test_solve_yields_increasing_progress_at_every_step():
    progress = list(solve(generate_random_label_dataset(1, 20), 2))
    assert len(progress) > 1800
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] < 1


@pytest.mark.parametrize(
    ("dataset", "unit_count"), [(Dataset(), 1), (Dataset.from_rows([(0, 0, 1)]), 1), (RIVER, 0), (RIVER, 9)]
)
def test_solve_rejects_invalid_arguments(dataset, unit_count):
    with pytest.raises(ValueError, match=r"unit_count|two classes"):
        run_to_completion(solve(dataset, unit_count))


def load_dataset(loader):
    inputs, labels = loader(return_X_y=True)
    return Dataset.from_rows(((*row, label) for row, label in zip(inputs.tolist(), labels.tolist())), 3)


@pytest.mark.parametrize(("loader", "unit_count"), [(load_iris, 1), (load_iris, 3), (load_wine, 1), (load_wine, 2)])
def test_solve_three_classes_is_as_accurate_as_logistic_regression(loader, unit_count):
    dataset, (inputs, labels) = load_dataset(loader), loader(return_X_y=True)
    run = run_to_completion(solve(dataset, unit_count))
    standardized = (inputs - inputs.mean(axis=0)) / inputs.std(axis=0)
    expected = (LogisticRegression().fit(standardized, labels).predict(standardized) == labels).sum()
    assert (
        oracles.count_correct(run.get_network().layers, dataset.rows) == run.last_checkpoint.correct_count >= expected
    )
    assert (run.search.verdict == "solved") == run.is_solved


@pytest.mark.parametrize("unit_count", [1, 2, 8])
def test_solve_separates_eight_clusters(unit_count):
    rows = [(x, y, label) for radius in (0.4, 0.45) for label, (x, y, _) in enumerate(generate_circle(8, radius, 0))]
    run = run_to_completion(solve(Dataset.from_rows(rows, 8), unit_count))
    assert (run.search.verdict, oracles.count_correct(run.get_network().layers, rows)) == ("solved", 16)


def test_solve_three_classes_without_hidden_layer_proves_an_inseparable_pair():
    dataset = Dataset.from_rows([(9, 0), (1, 1), (2, 2), (3, 1)], 3)
    assert run_to_completion(solve(dataset, 1)).search.witness == (1, 2, 3)
    assert run_to_completion(solve(dataset, 4)).search.verdict == "solved"


def test_build_best_run_returns_the_best_network_of_an_abandoned_search():
    solver = Solver(generate_random_label_dataset(1, 60), 3)
    assert run_to_completion(solver.build_best_run()) is None
    list(islice(solver.search(), 300))
    run = run_to_completion(solver.build_best_run())
    assert run.search.verdict == "not_found"
    assert oracles.count_correct(run.get_network().layers, run.dataset.rows) == solver.best_correct_count > 30
    assert 0 < solver.budget_fraction < 0.5
