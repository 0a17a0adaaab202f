"""The command block's two steps, and the links that open a script."""

from pylab.i18n import _
from pylab.lesson_framework import Chapter, LessonDefinition, steps
from pylab.lessons.command_block.editor_screen import open_editor, render_editor_screen
from pylab.lessons.command_block.parent_panel import DISCUSSION_PROMPT, render_manual
from pylab.lessons.command_block.script_list import render_script_list
from pylab.lessons.command_block.state import STATE_RECORD, EditorRunner, script_exists


def open_script_link(runner: EditorRunner, link: str) -> None:
    """Open `link`, which is `SCRIPT` or `SCRIPT/RETURN_LINK`."""
    name, _slash, return_link = link.partition("/")
    if not script_exists(runner.session, name):
        runner.session.notice = _("That script is not on this device.")
        return
    runner.state.script_name, runner.state.return_link = name, return_link[:100]
    runner.session.progress.panel = ""  # Closing the side panel leaves the editor its full width.
    runner.go_to("editor")
    runner.clear_history()


_STEPS = [
    steps.SandboxStep("editor", render_editor_screen, prompt=DISCUSSION_PROMPT, on_activate=open_editor),
    steps.SandboxStep("scripts", render_script_list),
]
LESSON = LessonDefinition(
    STATE_RECORD,
    [Chapter("editor", "", _STEPS, is_required=False)],
    render_maths=render_manual,
    has_inspector=False,
    open_link=open_script_link,
)
