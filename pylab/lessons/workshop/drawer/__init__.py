"""The grown-up's drawer: trains a configurable network on a synthetic dataset or on the user's table."""

from typing import Any

from pylab.lesson_framework import DiscussionPrompt, steps
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.views.parent_panel import render_maths
from pylab.lessons.workshop.drawer.views.screen import render_screen
from pylab.runtime.theme import DatasetTheme

DRAWER_STEP: steps.SandboxStep[Any] = steps.SandboxStep(
    "drawer",
    render_screen,
    prompt=DiscussionPrompt(
        "Here the dials run just what they say, with no retries, so a run can stall, overfit or blow up.",
        "Why keep some points away from the network while it trains?",
        "To find out whether it learned the pattern or only memorised the points that it saw.",
    ),
    theme=DatasetTheme(sprites=None, has_night=False),
    on_activate=lambda runner: runner.get_transient_state(DrawerContext).open(runner),
    render_maths=render_maths,
    describes_checkpoint=True,
)
