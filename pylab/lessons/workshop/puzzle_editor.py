"""The editor for the player's own puzzle."""

from functools import partial

from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab import Dataset
from pylab.lesson_framework.editors.dataset_editor import DatasetEditor
from pylab.lesson_framework.run_descriptions import require_trainable
from pylab.lessons.workshop.shelf import render_keep_and_share
from pylab.lessons.workshop.state import WorkshopRunner
from pylab.lessons.workshop.trainer import open_dataset
from pylab.lessons.workshop.widgets import SECONDARY_CSS, render_link


def render_dataset_editor(runner: WorkshopRunner, field_name: str, speech: str, controls: Node) -> ui.Screen:
    """Render the editor of the state field `field_name`, with an undoable Clear."""
    editor = DatasetEditor(runner, field_name)
    screen, clear = editor.render(speech, [controls, render_link(runner, "bench")]), partial(editor.replace, Dataset())
    button = ui.render_button("clear", _("Clear"), clear, icon="icon-trash", enabled=bool(editor.dataset), css="tool")
    screen.tools = [screen.tools, button]
    return screen


def render_draft(runner: WorkshopRunner) -> ui.Screen:
    dataset = runner.state.draft_dataset
    open_trainer = require_trainable(runner, dataset, partial(open_dataset, runner, dataset))
    try_button = ui.render_button("try", _("Try it"), open_trainer, icon="icon-next", primary=True)
    controls = [try_button, render_keep_and_share(runner, dataset, None, SECONDARY_CSS)]
    speech = _("Make me a puzzle! Tap the grass to place sheep and zombies.")
    return render_dataset_editor(runner, "draft_dataset", speech, controls)
