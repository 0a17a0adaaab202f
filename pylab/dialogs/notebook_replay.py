"""Displays a notebook page's run and drawing as an overlay on the current step."""

from typing import Any

import htpy as h

from pylab.i18n import _
from pylab.lesson_framework.editors.sketch_pad import build_stroke_items
from pylab.lesson_framework.parent_text import DiscussionPrompt
from pylab.lesson_framework.run_renderer import render_metrics, render_run
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.side_panel.parent_panel import render_training_summary
from pylab.lesson_framework.side_panel.script_links import render_script_links
from pylab.lesson_framework.steps import CustomStep
from pylab.runtime.notebook import NotebookPage
from pylab.runtime.screen import Screen
from pylab.ui.plots.charts import render_loss_chart
from pylab.ui.plots.equations import render_forward_pass
from pylab.ui.plots.network_diagram import render_network_diagram
from pylab.ui.widgets.controls import render_button
from pylab.ui.widgets.timeline import render_timeline

_PROMPT = DiscussionPrompt(
    "This is a run from the lab notebook. It keeps up to about 40 steps, with their real weights.",
    "What did you guess, and what happened?",
    "Any answer that compares the guess with the score.",
)


def open_notebook_page(runner: LessonRunner[Any], page: NotebookPage, link: str) -> None:
    """Display `page`. `link` opens it, and is where the script editor returns to."""
    run = page.run
    inputs = [f"x_{i + 1}" for i in range(len(run.dataset.columns))]

    is_trained = len(run.checkpoints) > 1

    def render_screen(runner: LessonRunner[Any]) -> Screen:
        assert runner.playback
        speech = _("This page is from your notebook. Press play to watch it again.")
        speech = speech if is_trained else _("This page is from your notebook.")
        back = render_button("next", _("Back to the quest"), runner.go_back, icon="icon-next", primary=True)
        if len(inputs) == 2:
            screen = render_run(runner, speech, back)
        else:
            screen = Screen(
                speech,
                back,
                board=render_network_diagram(runner.playback.network, [name.replace("_", "") for name in inputs]),
            )
        if screen.scene and runner.playback.is_at_end:
            screen.scene.items += build_stroke_items(page.drawing)
        screen.score = [
            render_metrics(run.dataset.evaluate(runner.playback.network), page.theme),
            render_timeline(runner.playback),
        ]
        return screen

    def render_maths(runner: LessonRunner[Any]) -> h.Node:
        assert runner.playback
        equations = render_forward_pass(runner.playback.network, inputs)
        return [
            equations,
            render_loss_chart(runner.playback) if is_trained else None,
            render_training_summary(run),
            render_script_links(runner, link),
        ]

    runner.push_overlay(
        CustomStep("notebook", render_screen, prompt=_PROMPT, theme=page.theme, render_maths=render_maths)
    )
    runner.show_run(run)
