"""Checks the puzzles' pars, and every fence count in the text for adults, against the solver."""

import random
from itertools import combinations, product
from math import dist

import pytest

from pylab.lab.dataset import Dataset
from pylab.lab.geometry.manual_lines import ManualLine
from pylab.lab.geometry.output_unit import fit_output_unit
from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.geometric import construct_network
from pylab.lab.solver.search import solve
from pylab.lab.solver.separability import IntegerGrid, find_separating_line
from pylab.lesson_framework.editors.dataset_editor import is_editable_dataset
from pylab.lessons.workshop import PLACE, prompts
from pylab.lessons.workshop.prompts import LAB_NOTES
from pylab.lessons.workshop.puzzles import ISLAND, LOST_SHEEP, PUZZLES, PUZZLES_BY_ID, STRIP
from pylab.lessons.workshop.puzzles.geometric import POND
from tests.lessons.workshop.solutions import SOLUTIONS

TURNED_STRIP = Dataset.from_rows((1 - x, y, label) for x, y, label in STRIP.dataset.rows)
ROW = Dataset.from_rows([(0.2, 0.2, 0), (0.5, 0.5, 1), (0.8, 0.8, 0)])
CROSS = Dataset.from_rows([(0.2, 0.2, 0), (0.8, 0.8, 0), (0.2, 0.8, 1), (0.8, 0.2, 1)])
SOFT_DATASET = Dataset.from_rows(
    [
        (0.5, 0.4, 0),
        (0.9, 0.4, 1),
        (0.4, 0.6, 0),
        (0.5, 0.2, 1),
        (0.2, 0.9, 0),
        (0.6, 0.8, 1),
        (0.9, 0.9, 0),
        (0.1, 0.3, 1),
        (0.5, 0.9, 0),
        (0.5, 0.6, 1),
    ]
)


def parametrize_puzzles(*kinds):
    puzzles = [puzzle for puzzle in PUZZLES if not kinds or puzzle.kind in kinds]
    return pytest.mark.parametrize("puzzle", puzzles, ids=lambda puzzle: puzzle.id)


def train(dataset, unit_count):
    return run_to_completion(solve(dataset, unit_count))


def perturb_dataset(dataset):
    """Return `dataset` with far more noise than the rounding differences between runtimes."""
    rng = random.Random(1)
    return Dataset.from_rows(
        (x + rng.uniform(-1e-12, 1e-12), y + rng.uniform(-1e-12, 1e-12), label) for x, y, label in dataset.rows
    )


def test_wall_lists_every_puzzle_once_with_at_least_24_to_lay():
    assert sorted(puzzle.id for puzzle in PUZZLES) == sorted(PUZZLES_BY_ID)
    assert sum(puzzle.kind in ("plain", "nailed", "move") for puzzle in PUZZLES) >= 24


@parametrize_puzzles()
def test_test_set_has_both_classes_at_unseen_positions(puzzle):
    assert is_editable_dataset(puzzle.dataset)
    assert set(puzzle.test_set.labels) == {0, 1}
    assert min(dist(a[:2], b[:2]) for a in puzzle.dataset.rows for b in puzzle.test_set.rows) > 0.03


@parametrize_puzzles("plain", "nailed", "move", "proof")
def test_solution_survives_extreme_errors_of_3_percent_and_4_degrees(puzzle):
    dataset, solution, rng = puzzle.corrected_dataset or puzzle.dataset, SOLUTIONS[puzzle.id], random.Random(1)
    errors = list(product(product((-0.03, 0.03), (-4, 4)), repeat=len(solution)))
    for line_errors in rng.sample(errors, min(len(errors), 32)):
        lines = list(puzzle.fixed_lines)
        for (x, y, degrees), (offset, rotation) in zip(solution, line_errors):
            a, b, _c = ManualLine(x, y, degrees).boundary
            lines.append(ManualLine(x + offset * a, y + offset * b, degrees + rotation))
        assert len(lines) == puzzle.par
        assert dataset.evaluate(fit_output_unit(lines, dataset)).is_perfect, line_errors


@parametrize_puzzles("move")
def test_move_puzzle_is_unsolved_at_par_without_move(puzzle):
    assert not train(puzzle.dataset, puzzle.par).is_solved


@parametrize_puzzles("proof")
def test_witness_size_is_minimum_and_counterexamples_separate(puzzle):
    sizes = set()
    for size in range(2, puzzle.witness_size + 1):
        for subset in map(puzzle.dataset.select_rows, combinations(range(len(puzzle.dataset)), size)):
            if len(set(subset.labels)) < 2:
                continue
            if line := find_separating_line(subset):
                assert [line.signed_distance(x, y) > 0 for x, y, _label in subset.rows] == subset.labels
            else:
                sizes.add(size)
    assert sizes == {puzzle.witness_size}


@pytest.mark.extended
@parametrize_puzzles()
def test_solver_succeeds_at_par(puzzle):
    dataset = puzzle.corrected_dataset or puzzle.dataset
    for candidate in (dataset, perturb_dataset(dataset)):
        network = train(candidate, puzzle.par).get_network()
        assert dataset.evaluate(network).is_perfect
        assert puzzle.kind != "crowded" or puzzle.test_set.evaluate(network).correct_count >= puzzle.test_pass_count


@pytest.mark.parametrize(
    ("text", "claim", "dataset", "unit_count"),
    [
        (PLACE.guide_questions[0], "lying the other way need? Two.", TURNED_STRIP, 2),
        (PLACE.guide_questions[0], "An island? Three.", ISLAND.dataset, 3),
        (LAB_NOTES[1], "A strip takes two", STRIP.dataset, 2),
        (LAB_NOTES[1], "a closed pen three", POND, 3),
        (LAB_NOTES[1], "The number of animals hardly matters", PUZZLES_BY_ID["crowd"].dataset, 1),
        (prompts.CHECK.summary, "at least three straight sides, whichever kind is inside", POND, 3),
        (prompts.EDITOR.example_answer, "Sheep in the middle with zombies all round", ISLAND.dataset, 3),
        (prompts.STUMP.example_answer, "Three in an exact row", ROW, 2),
        (prompts.STUMP.example_answer, "four in a cross", CROSS, 2),
    ],
    ids=range(9),
)
def test_claimed_fence_count_is_solvers_minimum(text, claim, dataset, unit_count):
    assert claim in text
    assert train(dataset, unit_count).is_solved
    if unit_count > 1:
        assert train(dataset, unit_count - 1).search.verdict == ("impossible" if unit_count == 2 else "not_found")


@pytest.mark.extended
@pytest.mark.parametrize("puzzle_id", ["ring", "spiral"])
def test_ring_and_spiral_need_more_than_three_fences(puzzle_id):
    assert "a ring or a spiral more" in LAB_NOTES[1]
    assert not train(PUZZLES_BY_ID[puzzle_id].dataset, 3).is_solved


def test_sigmoid_network_can_need_fewer_fences_than_strings():
    assert "sometimes needs fewer fences than strings" in LAB_NOTES[3]
    assert train(SOFT_DATASET, 2).is_solved
    assert not run_to_completion(construct_network(IntegerGrid(SOFT_DATASET.columns), SOFT_DATASET.labels, 2))


def test_eight_units_overfit_outlier_that_one_unit_misses():
    assert "one-neuron network cannot fit the stray, and an eight-unit network can" in prompts.OUTLIER.summary
    for dataset in (LOST_SHEEP.dataset, perturb_dataset(LOST_SHEEP.dataset)):
        small, big = (train(dataset, unit_count) for unit_count in (1, 8))
        assert (small.last_checkpoint.correct_count, big.is_solved) == (len(dataset) - 1, True)
        assert LOST_SHEEP.test_set.evaluate(small.get_network()).is_perfect
        assert LOST_SHEEP.test_set.evaluate(big.get_network()).correct_count < 9
        assert len(big.get_network().weights) == 4 * 8 + 1
