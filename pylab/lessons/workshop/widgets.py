"""Buttons and thumbnails that several of the Workshop's steps share."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_counts, ngettext
from pylab.lab import Dataset, TrainingRun, get_decision_boundaries
from pylab.lessons.workshop.state import WorkshopRunner

SECONDARY_CSS = "tool secondary-action"
"""For a button beside the primary one: an icon above a small label."""
_LINKS = {
    "bench": ("bench", N_("Bench"), "workshop-bench"),
    "brain": ("build", N_("Brain"), "icon-brain"),
    "compare": ("compare", N_("Compare"), "icon-table"),
    "drawer": ("drawer", N_("Grown-ups"), "icon-gear"),
    "edit-stump": ("stump", N_("Change the field"), "icon-pencil"),
    "make": ("make", N_("Make a puzzle"), "icon-pencil"),
    "night": ("night", N_("Night test"), "icon-moon"),
    "puzzles": ("puzzles", N_("Puzzles"), "icon-puzzle"),
    "retrain": ("build", N_("Again"), "icon-replay"),
    "rival": ("rival", N_("Golem"), "icon-train"),
    "stump": ("stump", N_("Stump me"), "icon-question"),
}
"""The step id, label and icon of each button that only goes to a step."""

_render_cached_thumbnail = ui.memoize_html(ui.render_thumbnail)


def describe_fence_count(count: int) -> str:
    return ngettext("{n} fence", "{n} fences", count)


def render_link(runner: WorkshopRunner, name: str, *, primary: bool = False) -> Node:
    """Render the button `name` of `_LINKS`, with the action `to-STEP_ID`."""
    step_id, label, icon = _LINKS[name]
    on_press, css = partial(runner.go_to, step_id), "" if primary else SECONDARY_CSS
    return ui.render_button(f"to-{step_id}", _(label), on_press, icon=icon, primary=primary, css=css)


def render_links(runner: WorkshopRunner, *names: str) -> Node:
    return [render_link(runner, name) for name in names]


def render_card_thumbnail(dataset: Dataset, run: TrainingRun | None = None) -> Node:
    return _render_cached_thumbnail(dataset, tuple(get_decision_boundaries(run.get_network())) if run else ())


def render_run_score(run: TrainingRun) -> Node:
    return h.span[ui.render_mark(run.is_solved), format_counts(run.counts), " "]
