"""Runs the solver with a progress bar on a terminal, and keeps its best result on Ctrl-C."""

import sys
from time import monotonic

from pylab.lab.jobs import map_progress, run_to_completion
from pylab.lab.run import TrainingRun
from pylab.lab.solver.search import Solver

REFRESH_SECONDS = 0.2
_BAR_WIDTH = 20


def run_solver(solver: Solver) -> tuple[TrainingRun, bool]:
    """Return the run that `solver` finds, and whether Ctrl-C interrupted its search.

    Raises KeyboardInterrupt if there is no result yet, or on a second Ctrl-C.
    """
    start_time = refresh_time = monotonic()
    line = ""

    def refresh(progress: float) -> float:
        nonlocal refresh_time, line
        if monotonic() - refresh_time >= REFRESH_SECONDS:
            refresh_time = monotonic()
            line = _format_progress(solver, refresh_time - start_time)
            print(line, end="\r", file=sys.stderr, flush=True)
        return progress

    try:
        job = solver.search()
        return run_to_completion(map_progress(job, refresh) if sys.stderr.isatty() else job), False
    except KeyboardInterrupt:
        if run := run_to_completion(solver.build_best_run()):
            return run, True
        raise
    finally:
        if line:
            print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)


def _format_progress(solver: Solver, seconds: float) -> str:
    fraction, best = min(0.99, solver.budget_fraction), solver.best_correct_count
    bar = ("#" * int(fraction * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
    score = "" if best is None else f", best {best} of {len(solver.dataset)} (Ctrl-C keeps it)"
    return f"[{bar}] {fraction:3.0%}, {seconds:.0f} s{score}"
