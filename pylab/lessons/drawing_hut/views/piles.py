"""The row of piles, with a probability bar for each."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_percent, ngettext
from pylab.lessons.drawing_hut.ideas import IDEAS
from pylab.lessons.drawing_hut.state import DrawingSet, Pile, Trial
from pylab.ui.widgets.drawings import render_drawing


@ui.memoize_html
def render_idea(idea_id: str) -> Node:
    if idea_id not in IDEAS:
        return ui.render_sprite("icon-pencil", "drawing")
    return h.svg(".drawing.idea", viewBox="-1 -1 26 26", aria_hidden="true")[h.path(d=IDEAS[idea_id].path)]


def render_sign(pile: Pile) -> Node:
    """Render the picture that stands for `pile`: its first drawing, or else its idea."""
    return render_drawing(pile.drawings[0]) if pile.drawings else render_idea(pile.idea_id)


@ui.memoize_html
def _render_pile(pile: Pile, name: str, percent: int | None) -> Node:
    count = len(pile.drawings)
    description = ngettext("{n} drawing", "{n} drawings", count)
    return [
        render_sign(pile),
        h.span(".pile-name")[name],
        h.span(".pile-count", aria_hidden="true")[count],
        ui.render_hidden_text(f" {description} ", None if percent is None else format_percent(percent / 100)),
        h.svg(".probability-bar", aria_hidden="true")[h.rect(width=f"{percent or 0}%", height="100%")],
    ]


def render_piles(
    drawing_set: DrawingSet,
    probabilities: Sequence[float] = (),
    *,
    highlighted_label: int | None = None,
    on_select: Callable[[int], object] | None = None,
    extra: Node = None,
) -> Node:
    """Render each pile, as a button if `on_select` is given. `extra` follows the last one."""
    items = []
    for label, pile in enumerate(drawing_set.piles):
        percent = round(100 * probabilities[label]) if label < len(probabilities) else None
        content = _render_pile(pile, drawing_set.get_name(label), percent)
        css = f"pile-tile label-{label}{' highlighted' if label == highlighted_label else ''}"
        items.append(
            ui.render_button(f"pile-{label}", content, partial(on_select, label), css=css)
            if on_select
            else h.div(class_=css)[h.span(".label")[content]]
        )
    return h.div(".pile-tiles", role="group", aria_label=_("Piles"))[items, extra] if items else None


def render_trials(trials: Sequence[Trial], slot_count: int = 0) -> Node:
    """Render each trial's drawing with a tick or a cross, then empty slots up to `slot_count`."""
    marks = {True: ("mark-right", _("Guessed right")), False: ("mark-wrong", _("Guessed wrong"))}
    return h.ul(".drawing-row")[
        [
            h.li[render_drawing(trial.drawing), ui.render_sprite(sprite, "mark", label)]
            for trial in trials
            for sprite, label in [marks[trial.is_correct]]
        ],
        [h.li(".empty-slot", aria_hidden="true")] * (slot_count - len(trials)),
    ]


def render_pile_rows(drawing_set: DrawingSet, sign_labels: Sequence[int], row_limit: int = 5) -> Node:
    """Render the first drawings of pile i beside the sign of pile `sign_labels[i]`."""
    return [
        h.div(".pile-row")[
            h.div(class_=f"pile-sign label-{sign_label}")[
                render_sign(drawing_set.piles[sign_label]), h.b[drawing_set.get_name(sign_label)]
            ],
            h.ul(".drawing-row")[[h.li[render_drawing(drawing)] for drawing in pile.drawings[:row_limit]]],
        ]
        for pile, sign_label in zip(drawing_set.piles, sign_labels)
    ]
