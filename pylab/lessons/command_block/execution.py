"""Starts and stops the open script, and handles the sandbox's reports. Only the RUN action starts a script."""

import json
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from pylab import files, ui
from pylab.lessons.command_block import error_messages
from pylab.lessons.command_block.challenges import CHALLENGES, CheckResult
from pylab.lessons.command_block.drawing import build_drawing_scene
from pylab.lessons.command_block.reports import Drawing, RunReports, RunResult, ScriptError, parse_report
from pylab.lessons.command_block.state import DEFAULT_SCRIPT, EditorRunner, get_current_source, read_bundled_script

MAX_FILE_MEGABYTES = 64
_HARNESS_FILENAMES = ("harness.py", "output.py", "drawing.py", "diagnostics.py", "event_loop.py")
_run_ids = count(1)


@dataclass
class ScriptRun:
    """The state of the latest run. The page holds its printed output."""

    phase: Literal["idle", "starting", "running", "stopped", "done"] = "idle"
    run_id: int = 0
    drawing_json: str = ""
    scene: ui.Scene = field(default_factory=lambda: build_drawing_scene(Drawing()))
    error: ScriptError | None = None
    check_result: CheckResult | None = None

    @property
    def is_active(self) -> bool:
        return self.phase in ("starting", "running")


def build_run_request(name: str, text: str) -> dict[str, object]:
    """Return the sandbox's request to run `text` as the script `name`. It can import the bundled `DEFAULT_SCRIPT`."""
    job = {
        "files": {f"{DEFAULT_SCRIPT}.py": read_bundled_script(DEFAULT_SCRIPT), f"{name}.py": text},
        "script": f"{name}.py",
        "probe": CHALLENGES[name].probe if name in CHALLENGES else "",
        "max_lines": error_messages.MAX_OUTPUT_LINES,
        "max_characters": error_messages.MAX_OUTPUT_CHARACTERS,
    }
    directory = "pylab/lessons/command_block/sandbox"
    return {
        "harness_files": {each: files.read_asset(f"{directory}/{each}").decode() for each in _HARNESS_FILENAMES},
        "job": json.dumps(job),
        "max_memory_bytes": error_messages.MAX_MEMORY_MEGABYTES * 2**20,
        "max_file_bytes": MAX_FILE_MEGABYTES * 2**20,
    }


def start_run(runner: EditorRunner) -> None:
    session, name, run = runner.session, runner.state.script_name, runner.get_transient_state(ScriptRun)
    vars(run).update(vars(ScriptRun("starting", next(_run_ids))))
    session.jobs.cancel()
    session.effects.emit("editor", line=0)
    request = build_run_request(name, get_current_source(session, name))
    session.effects.emit(
        "script-runner", request=request, output_id=f"stdout-{runner.turn}", report_action="report", run_id=run.run_id
    )


def stop_run(runner: EditorRunner) -> None:
    runner.get_transient_state(ScriptRun).phase = "stopped"
    runner.session.effects.emit("script-runner", prewarm=True)


def highlight_error(runner: EditorRunner, error: ScriptError, *, focus: bool = False) -> None:
    message = error_messages.explain_error(error)
    runner.session.effects.emit("editor", line=max(0, error.line), message=message, focus=focus)


def handle_reports(runner: EditorRunner, text: str) -> None:
    run, reports = runner.get_transient_state(ScriptRun), parse_report(RunReports, text)
    if not reports or reports.run_id != run.run_id or not run.is_active:
        return
    if reports.started is not None:
        run.phase = "running"
    if reports.drawing != run.drawing_json and (drawing := parse_report(Drawing, reports.drawing)):
        run.drawing_json, run.scene = reports.drawing, build_drawing_scene(drawing)
    if reports.result is not None:
        _finish_run(runner, parse_report(RunResult, reports.result) or RunResult())
    elif reports.crash is not None:
        _finish_run(runner, RunResult(ScriptError("InterpreterCrash", traceback=reports.crash[-2000:])))
    elif reports.startup_error is not None:
        _finish_run(runner, RunResult(ScriptError("StartupError", traceback=reports.startup_error[-2000:])))


def _finish_run(runner: EditorRunner, result: RunResult) -> None:
    session, name, run = runner.session, runner.state.script_name, runner.get_transient_state(ScriptRun)
    run.phase, run.error = "done", result.error
    session.effects.emit("script-runner")

    def apply_check_result(check_result: CheckResult) -> None:
        run.check_result = check_result
        session.effects.play_sound("solved" if check_result.is_passed else "stuck")
        if check_result.is_passed and name not in runner.state.passed_challenges:
            runner.state.passed_challenges.append(name)

    if result.error:
        highlight_error(runner, result.error)
        session.effects.emit("scroll-to", id="script-error")
        session.effects.announce(error_messages.explain_error(result.error))
    elif name in CHALLENGES:
        session.jobs.start(CHALLENGES[name].check(result.probe_json), apply_check_result)
    else:
        session.effects.announce(result.output_tail)
