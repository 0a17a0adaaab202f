"""Runs inside the shipped Pyodide, so it imports only `pylab` and the standard library."""

import contextlib
import io

from pylab.lab.dataset import Dataset
from pylab.lab.jobs import run_to_completion
from pylab.lab.scripts import generate_run_script
from pylab.lab.solver.search import solve


def run_and_export_scripts(scripts, cases):
    """Return each script's output, and the solver's correct count and exported script for each of `cases`."""
    outputs = []
    for script in scripts:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(script, {"__name__": "__main__"})
        outputs.append(output.getvalue())
    runs = [run_to_completion(solve(Dataset.from_rows(rows), hidden_unit_count)) for rows, hidden_unit_count in cases]
    return outputs, [(run.last_checkpoint.correct_count, generate_run_script(run)) for run in runs]
