"""Trains on the puzzles. It imports no test framework, so that it also runs in Pyodide."""

from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.search import solve
from pylab.lessons.workshop.puzzles import LOST_SHEEP, PUZZLES_BY_ID


def compute_scores(cases):
    """Return whether each (puzzle id, unit count) is solved, and its number of correct test rows."""
    scores = []
    for puzzle_id, unit_count in cases:
        puzzle = PUZZLES_BY_ID.get(puzzle_id, LOST_SHEEP)
        run = run_to_completion(solve(puzzle.dataset, unit_count))
        scores.append([run.is_solved, puzzle.test_set.evaluate(run.get_network()).correct_count])
    return scores
