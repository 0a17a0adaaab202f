"""Times the solver. Imports only `pylab`, so that it also runs in Pyodide."""

from itertools import pairwise
from time import perf_counter
from typing import NamedTuple

from pylab.lab.dataset import Dataset
from pylab.lab.jobs import report_progress_by_yields, run_to_completion
from pylab.lab.solver.search import solve


class SolverTiming(NamedTuple):
    is_solved: bool
    is_geometric: bool
    seconds: float
    longest_slice_seconds: float


def time_solver(dataset: Dataset, hidden_unit_count: int) -> SolverTiming:
    times = [perf_counter()]

    def pause(_: int) -> float:
        times.append(perf_counter())
        return 0.0

    search = run_to_completion(report_progress_by_yields(solve(dataset, hidden_unit_count), pause)).search
    times.append(perf_counter())
    assert search
    longest_slice_seconds = max(after - before for before, after in pairwise(times))
    return SolverTiming(search.verdict == "solved", search.is_geometric, times[-1] - times[0], longest_slice_seconds)
