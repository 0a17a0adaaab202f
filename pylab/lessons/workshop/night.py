"""Shows a trained network on a puzzle's test set."""

from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab import Dataset
from pylab.lesson_framework import render_metrics, render_run
from pylab.lessons.workshop.state import WorkshopRunner


def describe_test_score(runner: WorkshopRunner, test_set: Dataset) -> str:
    """Describe the score of the displayed network."""
    metrics = test_set.evaluate(runner.require_playback().network)
    if metrics.is_perfect:
        return _("New animals came in the night! I got all {total} right.", total=len(test_set))
    return _("New animals came in the night! I got {hits} out of {total}.", **metrics.counts)


def render_test_screen(
    runner: WorkshopRunner, speech: str = "", controls: Node = None, *, test_set: Dataset
) -> ui.Screen:
    runner.inspector.shows_test_set = True
    screen = render_run(runner, speech, controls, test_set=test_set)
    if (playback := runner.playback) and playback.is_at_end and not playback.disabled_units:
        screen.score = render_metrics(test_set.evaluate(playback.network), runner.theme)
    return screen
