"""The solver's solve rate and time for each family, beside scikit-learn, and then under Pyodide.

    python -m benchmarks.trainer [FILE.jsonl...]

Each line of a file is {"family": "strip", "fences": 2, "animals": [[x, y, kind], ...]}. Without files, the datasets
are generated.
"""

import json
import sys
import warnings
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

from benchmarks.random_datasets import FAMILIES, generate_random_label_dataset, generate_solvable_dataset
from benchmarks.trials import SolverTiming, time_solver
from pylab.animals import MAX_MANUAL_EXAMPLES
from pylab.lab.dataset import MAX_SOLVER_UNITS, Dataset
from tools.bootstrap import ROOT
from tools.pyodide import run_in_pyodide

Case = tuple[Dataset, int]
"""A dataset and a unit count."""
CASES_PER_FAMILY = 100

_PYODIDE_SCRIPT = """
import json, sys
sys.path.insert(0, "/job")
from benchmarks.trials import time_solver
from pylab.lab.dataset import Dataset
with open("/job/cases.json") as cases, open("/job/out/timings", "w") as output:
    json.dump([time_solver(Dataset.from_rows(rows), unit_count) for rows, unit_count in json.load(cases)], output)
"""


def _load_families(files: Sequence[str]) -> dict[str, list[Case]]:
    families = defaultdict(list)
    for file in files:
        for case in map(json.loads, Path(file).read_text("utf-8").splitlines()):
            families[case["family"]].append((Dataset.from_rows(case["animals"]), case["fences"]))
    seeds = range(1000, 1000 + CASES_PER_FAMILY)
    return families or {family: [generate_solvable_dataset(family, seed) for seed in seeds] for family in FAMILIES}


def _time_scikit_learn(dataset: Dataset, unit_count: int) -> SolverTiming:
    """Time one L-BFGS fit of the same sigmoid network, on standardized inputs."""
    start_time, inputs = perf_counter(), scale(np.array(dataset.columns).T)
    hidden_sizes = (unit_count,) if unit_count > 1 else ()
    model = MLPClassifier(hidden_sizes, activation="logistic", solver="lbfgs", random_state=0)
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
        is_solved = model.fit(inputs, dataset.labels).score(inputs, dataset.labels) == 1
    return SolverTiming(is_solved, False, (seconds := perf_counter() - start_time), seconds)


def _time_in_pyodide(cases: Sequence[Case]) -> list[SolverTiming]:
    paths = [path for directory in ("pylab", "benchmarks") for path in (ROOT / directory).rglob("*.py")]
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    files["cases.json"] = json.dumps([(dataset.rows, unit_count) for dataset, unit_count in cases]).encode()
    return [SolverTiming(*result) for result in json.loads(run_in_pyodide(_PYODIDE_SCRIPT, [], files)["timings"])]


def _format_summary(timings: Sequence[SolverTiming]) -> str:
    solved, learned = np.mean([(t.is_solved, t.is_solved and not t.is_geometric) for t in timings], axis=0)
    milliseconds = np.percentile([1000 * t.seconds for t in timings], [50, 99, 100])
    return f"{solved:7.1%}{learned:8.1%}" + "".join(f"{value:7.0f}" for value in milliseconds)


def main(files: Sequence[str] = ()) -> None:
    families, heading = _load_families(files), " solved learned median    99%    max"
    print(f"{'':16}{'solver (ms)':^36} |{'scikit-learn (ms)':^36}\nfamily     cases{heading} |{heading}")
    results = {
        name: [(time_solver(*case), _time_scikit_learn(*case)) for case in cases] for name, cases in families.items()
    }
    results["all"] = [pair for pairs in results.values() for pair in pairs]
    for name, pairs in results.items():
        solver_timings, reference_timings = zip(*pairs)
        print(f"{name:10}{len(pairs):6}{_format_summary(solver_timings)} |{_format_summary(reference_timings)}")

    cases = [case for family_cases in families.values() for case in family_cases]
    worst_cases = [(generate_random_label_dataset(seed, MAX_MANUAL_EXAMPLES), MAX_SOLVER_UNITS) for seed in range(10)]
    timings = _time_in_pyodide([*cases, *worst_cases])
    print(f"\n{'Under Pyodide (ms)':42}{heading}")
    print(f"{'the same cases':42}{_format_summary(timings[: len(cases)])}")
    print(
        f"{f'{MAX_MANUAL_EXAMPLES} random labels, {MAX_SOLVER_UNITS} units':42}{_format_summary(timings[len(cases) :])}"
    )
    print(f"longest time between yields: {1000 * max(t.longest_slice_seconds for t in timings):.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
