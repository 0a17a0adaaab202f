"""Runs scripts as a terminal does, and as the command block's sandbox does."""

import json
import subprocess
import sys

from tools.bootstrap import ROOT

SCRIPTS_DIRECTORY = ROOT / "assets/scripts"
_WORKER = """
import json, pathlib, sys, time
request, stdout = json.load(sys.stdin), sys.stdout
time.sleep = lambda seconds: None
package = pathlib.Path("packages/_sandbox").absolute()
package.mkdir(parents=True, exist_ok=True)
for filename, source in request["harness_files"].items():
    (package / filename).write_text(source, "utf-8")
sys.path.append(str(package.parent))
from _sandbox.harness import run_script
run_script(request["job"], lambda *report: print(json.dumps(report), file=stdout))
"""


def run_in_terminal(text):
    """Return what the script `text` prints when no package is installed."""
    process = subprocess.run([sys.executable, "-I", "-S", "-"], input=text.encode(), capture_output=True, timeout=100)
    assert process.returncode == 0, process.stderr.decode()
    return process.stdout.decode().replace("\r\n", "\n")


def run_in_sandbox(effect, directory):
    """Run a script-runner effect with the real harness. Return the output, and the reports that the page would send."""
    command = [sys.executable, "-I", "-S", "-B", "-c", _WORKER]
    process = subprocess.run(
        command, input=json.dumps(effect["request"]), capture_output=True, text=True, cwd=directory
    )
    assert process.returncode == 0, process.stderr
    reports = [json.loads(line) for line in process.stdout.splitlines()]
    output = "".join(text for report_type, text in reports if report_type == "output")
    latest_reports = {report_type: text for report_type, text in reports if report_type != "output"}
    return output, json.dumps({**latest_reports, "run_id": effect["run_id"]})
