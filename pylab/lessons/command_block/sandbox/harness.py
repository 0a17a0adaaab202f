"""Runs one script in the sandbox, and reports its output, its drawings and its result.

This directory has no `__init__.py`: the game never imports it, and sends its files to the sandbox as text.
"""

import builtins
import json
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from .diagnostics import describe_error
from .drawing import create_craftlab_module
from .event_loop import install_blocking_event_loop
from .output import OutputStream, SendReport

MEMORY_RESERVE_BYTES = 2**23
"""Released when the script raises, so that a MemoryError can still be reported."""


class InputUnavailableError(EOFError):
    """The script called `input`."""


def _reject_input(_prompt: object = "") -> NoReturn:
    raise InputUnavailableError("input() does not work in the command block")


def run_script(job_json: str, send_report: SendReport) -> None:
    """Write the job's `files`, run its `script`, and evaluate its `probe` expression in the script's namespace."""
    job = json.loads(job_json)
    for name, text in job["files"].items():
        Path(name).write_text(text, "utf-8", errors="replace")
    main, output = ModuleType("__main__"), OutputStream(send_report, job["max_lines"], job["max_characters"])
    main.__file__ = filename = job["script"]
    source = Path(filename).read_text("utf-8-sig")
    sys.modules.update(__main__=main, craftlab=create_craftlab_module(send_report))
    sys.modules["turtle"] = None  # type: ignore[assignment]  # Makes the import fail on every platform.
    sys.path.insert(0, "")
    sys.argv, sys.stdout, sys.stderr, builtins.input = [filename], output, output, _reject_input
    if sys.platform == "emscripten":
        install_blocking_event_loop()
    result: dict[str, Any] = {}
    memory_reserve = bytes(MEMORY_RESERVE_BYTES)
    send_report("started", "")
    try:
        exec(compile(source, filename, "exec"), vars(main))
        if job["probe"]:
            result["probe_json"] = json.dumps(eval(compile(job["probe"], "<check>", "eval"), vars(main)), default=repr)
    except SystemExit as exit_request:
        if isinstance(exit_request.code, str):
            print(exit_request.code, file=output)
    except BaseException as error:
        del memory_reserve
        if isinstance(error, MemoryError):
            vars(main).clear()
            traceback.clear_frames(error.__traceback__)
        result["error"] = describe_error(error, filename, source)
    output.send_result(result)
