"""The editor screen: the code, the drawing, the output and their buttons."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework.side_panel.script_links import EXPORT_PREFIX, MAX_SCRIPT_LENGTH, get_edits_key
from pylab.lessons.command_block import execution
from pylab.lessons.command_block.challenges import CHALLENGES
from pylab.lessons.command_block.error_messages import explain_error
from pylab.lessons.command_block.execution import ScriptRun
from pylab.lessons.command_block.reports import ScriptError
from pylab.lessons.command_block.state import (
    DEFAULT_SCRIPT,
    EditorRunner,
    get_current_source,
    is_edited,
    save_source,
    script_exists,
)
from pylab.ui.widgets.actions import bind_action

_ACTION_NAMES = {
    "change_action": "edit",
    "run_action": "run",
    "overflow_action": "edit-rejected",
    "load_error_action": "editor-load-error",
}


def open_editor(runner: EditorRunner) -> None:
    """Load the script into the page's editor, which then owns the text and reports each change."""
    session, state = runner.session, runner.state
    if not script_exists(session, state.script_name):
        state.script_name = DEFAULT_SCRIPT
    label = _("{script}. Control Enter runs it. Tab leaves the editor.", script=f"{state.script_name}.py")
    script = {"script": state.script_name, "text": get_current_source(session, state.script_name), "label": label}
    session.effects.emit("editor", container_id="editor", max_length=MAX_SCRIPT_LENGTH, **script, **_ACTION_NAMES)
    session.effects.emit("script-runner", prewarm=True)


def _bind_editor_actions(runner: EditorRunner) -> Node:
    session = runner.session

    def reject_edit(_value: str = "") -> None:
        session.notice = _("A script can hold {limit} characters. That change was not made.", limit=MAX_SCRIPT_LENGTH)

    def apply_edit(value: str) -> None:
        name, _newline, text = value.partition("\n")
        if len(text) > MAX_SCRIPT_LENGTH:
            reject_edit()
        elif script_exists(session, name):
            save_source(session, name, text)

    def report_load_error(_value: str) -> None:
        session.notice = _("The editor could not be fetched. Check the connection, then reload the page.")

    return [
        bind_action("edit", apply_edit),
        bind_action("edit-rejected", reject_edit),
        bind_action("editor-load-error", report_load_error),
        bind_action("report", lambda text: execution.handle_reports(runner, text)),
        bind_action("run", lambda _value: execution.start_run(runner)),
    ]


def _get_speech(name: str, run: ScriptRun) -> str:
    if run.error and run.error.line:
        return _("Python stopped at line {line}. The output says why.", line=run.error.line)
    if run.error:
        return _("The output says why I stopped.")
    if run.check_result:
        return run.check_result.message
    if run.phase != "idle":
        return {
            "starting": _("Waking Python up…"),
            "running": _("Running! Press STOP whenever you like."),
            "stopped": _("Stopped. I am ready to run again."),
            "done": _("Finished! Change a number and run it again."),
        }[run.phase]
    if name in CHALLENGES:
        return _(CHALLENGES[name].task)
    if name.startswith(EXPORT_PREFIX):
        return _("Here is your run, in Python. Press RUN to train it again.")
    return _("This is real Python. Press RUN, then try changing it!")


def _render_error(runner: EditorRunner, error: ScriptError) -> Node:
    label = _("Go to line {line}", line=error.line)
    focus_line = partial(execution.highlight_error, runner, error, focus=True)
    button = ui.render_button("go-to-line", label, focus_line, icon="icon-pencil", css="small") if error.line else None
    return h.div("#script-error")[h.p[explain_error(error)], button, h.pre(lang="en")[error.traceback]]


def _render_output(runner: EditorRunner, run: ScriptRun) -> Node:
    return h.div("#output", role="region", aria_label=_("Output"), tabindex=0, data_has_drawing=bool(run.drawing_json))[
        h.div(".stdout", id=f"stdout-{runner.turn}", data_skip_morph=True, role="log", aria_live="off"),
        h.p(".placeholder")[_("What the script prints will be here.")] if run.phase == "idle" else None,
        _render_error(runner, run.error) if run.error else None,
    ]


def _render_file_buttons(runner: EditorRunner) -> Node:
    session, name = runner.session, runner.state.script_name

    def reset_script() -> None:
        session.store.delete(get_edits_key(session, name))
        runner.go_to("editor")
        runner.clear_history()

    def download_script() -> None:
        session.effects.download(f"{name}.py", get_current_source(session, name))

    question = _("Throw away your changes to {script}?", script=f"{name}.py")
    reset = partial(ui.request_confirmation, session, question, _("Reset"), reset_script)
    return [
        ui.render_button("scripts", _("Scripts"), lambda: runner.go_to("scripts"), icon="icon-shelf", css="tool"),
        ui.render_button("reset", _("Reset"), reset, icon="icon-undo", enabled=is_edited(session, name), css="tool"),
        ui.render_button("download", _("Download"), download_script, icon="icon-save", css="tool"),
    ]


def _render_heading(runner: EditorRunner) -> Node:
    session, state, name = runner.session, runner.state, runner.state.script_name

    def go_back() -> None:
        session.navigate(state.return_link)
        state.return_link, session.progress.panel = "", "dad"

    back_button = ui.render_button("return", _("Back to the quest"), go_back, icon="icon-left", css="small")
    return h.div(".script-name.flex-row")[
        name in state.passed_challenges and ui.render_sprite("icon-star", label=_("Challenge passed")),
        h.h2[f"{name}.py"],
        is_edited(session, name) and h.span(".secondary-text")[_("changed")],
        back_button if state.return_link else None,
    ]


def render_editor_screen(runner: EditorRunner) -> ui.Screen:
    run = runner.get_transient_state(ScriptRun)
    start, stop = partial(execution.start_run, runner), partial(execution.stop_run, runner)
    if run.is_active:
        run_button = ui.render_button("stop", _("STOP"), stop, icon="icon-stop", primary=True, css="in-progress")
    else:
        run_button = ui.render_button("run", _("RUN"), start, icon="icon-play", primary=True)
    speech, output = _get_speech(runner.state.script_name, run), _render_output(runner, run)
    controls = [_bind_editor_actions(runner), run_button, _render_file_buttons(runner)]
    board = [_render_heading(runner), h.div("#editor", data_skip_morph=True, data_captures_keys=True, translate="no")]
    return ui.Screen(speech, controls, run.scene, board=board, score=output, css="has-workspace")
