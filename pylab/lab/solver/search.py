"""The solver: it classifies every row, proves that impossible, or reports that it found no solution.

With two classes every smaller unit count is tried too, so adding a unit never loses a solution.
"""

from dataclasses import replace
from itertools import combinations

from pylab.lab.dataset import MAX_SOLVER_UNITS, Dataset
from pylab.lab.jobs import Job, report_progress_by_yields
from pylab.lab.run import SearchResult, TrainingRun, Verdict
from pylab.lab.solver.geometric import construct_network
from pylab.lab.solver.restarts import FINE_TUNE_STEPS, RestartSearch, compute_step_budget
from pylab.lab.solver.rounds import TrainingRound
from pylab.lab.solver.separability import ExactColumns, IntegerGrid, find_conflicting_rows, find_inseparability_witness
from pylab.lab.solver.standardized import StandardizedDataset
from pylab.lab.solver.verification import verify_solution

UNSOLVABLE_STEP_BUDGET = 240
"""The number of training steps for a dataset that is proved unsolvable."""


def solve(dataset: Dataset, unit_count: int, exact_columns: ExactColumns | None = None) -> Job[TrainingRun]:
    """Return the best run that a `Solver` with these parameters finds."""
    solver = Solver(dataset, unit_count, exact_columns)
    # A search usually ends long before its budget does, so its progress only approaches 1.
    budget = solver.step_budget
    return (yield from report_progress_by_yields(solver.search(), lambda count: count / (count + budget)))


class Solver:
    """One search for a sigmoid network that classifies `dataset`. A `unit_count` of 1 means no hidden layer.

    `exact_columns` holds the inputs as decimals, for a table that may have more digits than a float.
    """

    def __init__(self, dataset: Dataset, unit_count: int, exact_columns: ExactColumns | None = None) -> None:
        if not 1 <= unit_count <= MAX_SOLVER_UNITS:
            raise ValueError(f"unit_count is {unit_count}; expected 1 to {MAX_SOLVER_UNITS}")
        if len(set(dataset.labels)) < 2:
            raise ValueError("dataset must have rows of at least two classes")
        self.dataset, self._unit_count, self._exact_columns = dataset, unit_count, exact_columns or dataset.columns
        self._standardized = StandardizedDataset(dataset)
        self._restarts = RestartSearch(self._standardized)
        self._grid = IntegerGrid(self._exact_columns) if len(dataset.columns) <= 2 else None
        self._witness: tuple[int, ...] = ()
        self.step_budget = compute_step_budget(self._standardized)
        # In 2D, the geometric construction finds whatever a single unit could.
        self._smaller_counts = range(unit_count - 1, 1 if self._grid else 0, -1) if dataset.class_count == 2 else ()

    @property
    def budget_fraction(self) -> float:
        """The fraction of the longest possible search that has been spent."""
        budget = UNSOLVABLE_STEP_BUDGET if self._witness else self.step_budget
        search_count = 1 if self._witness else 1 + len(self._smaller_counts)
        return min(1.0, self._restarts.step_count / ((budget + FINE_TUNE_STEPS) * search_count))

    @property
    def best_correct_count(self) -> int | None:
        """The most rows that any network has classified correctly so far, or None before the first evaluation."""
        best = self._restarts.best_round
        return best.best_metrics.correct_count if best else None

    def search(self) -> Job[TrainingRun]:
        """Return the run of the first stage that reaches a verdict."""
        restarts = self._restarts
        self._witness = yield from self._find_witness()
        if self._witness:
            best = yield from restarts.find_best_round(self._unit_count, UNSOLVABLE_STEP_BUDGET)
            return (yield from self._build_run(best, "impossible"))
        best = yield from restarts.find_best_round(self._unit_count, self.step_budget)
        if (yield from self._is_solution(best)):
            return (yield from self._build_run(best, "solved"))
        if constructed := (yield from self._construct_round()):
            return (yield from self._build_run(constructed, "solved", is_geometric=True))
        for unit_count in self._smaller_counts:
            smaller = yield from restarts.find_best_round(unit_count, self.step_budget)
            if (yield from self._is_solution(smaller)):
                return (yield from self._build_run(smaller, "solved"))
            best = smaller if smaller.best_metrics.correct_count > best.best_metrics.correct_count else best
        return (yield from self._build_run(best, "not_found"))

    def build_best_run(self) -> Job[TrainingRun | None]:
        """Return the best run of a `search` that was abandoned, or None if no network had been evaluated."""
        if not (best := self._restarts.best_round):
            return None
        is_solution = yield from self._is_solution(best)
        verdict: Verdict = "impossible" if self._witness else "solved" if is_solution else "not_found"
        return (yield from self._build_run(best, verdict))

    def _find_witness(self) -> Job[tuple[int, ...]]:
        """Return the indices of rows that no network of this size classifies, or () if no proof is found."""
        labels = self.dataset.labels
        witness = find_conflicting_rows(self._exact_columns, labels)
        if witness or not self._grid or self._unit_count > 1:
            return witness
        # Without a hidden layer, the boundary between any two classes is a line.
        for pair in combinations(sorted(set(labels)), 2):
            indices = [index for index, label in enumerate(labels) if label in pair]
            points, pair_labels = [self._grid.points[i] for i in indices], [pair.index(labels[i]) for i in indices]
            if witness := (yield from find_inseparability_witness(points, pair_labels)):
                return tuple(indices[index] for index in witness)
        return ()

    def _construct_round(self) -> Job[TrainingRound | None]:
        """Return a solution that starts from a geometric construction, or None."""
        if not self._grid or self.dataset.class_count > 2:
            return None
        network = yield from construct_network(self._grid, self.dataset.labels, self._unit_count)
        if not network or not (yield from verify_solution(network, self._standardized.raw_batches)):
            return None
        fine_tuned, untrained = (TrainingRound(self._standardized, 0, network) for _ in range(2))
        yield from untrained.evaluate()
        yield from self._restarts.fine_tune(fine_tuned)
        self._restarts.attempt_count += 1
        return fine_tuned if (yield from self._is_solution(fine_tuned)) else untrained

    def _is_solution(self, candidate: TrainingRound) -> Job[bool]:
        batches = self._standardized.raw_batches
        return candidate.best_metrics.is_perfect and (yield from verify_solution(candidate.best_network, batches))

    def _build_run(self, best: TrainingRound, verdict: Verdict, *, is_geometric: bool = False) -> Job[TrainingRun]:
        run = yield from best.build_run(self._unit_count)
        return replace(run, search=SearchResult(verdict, self._restarts.attempt_count, self._witness, is_geometric))
