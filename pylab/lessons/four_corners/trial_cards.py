"""Trials as small cards."""

from collections.abc import Iterable
from itertools import starmap, zip_longest

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import Dataset, DecisionBoundary
from pylab.lessons.four_corners.experiment import PASS_MARK, SEEDS, TEST_SET, TRAINING_SET, Trial
from pylab.lessons.four_corners.notebook import PLOT_THEME
from pylab.lessons.four_corners.plot import get_unit_boundaries

COMPARED_SEEDS = SEEDS[:8]
_THUMBNAIL_ROWS = Dataset(TEST_SET.rows[:80])


@ui.memoize_html
def _render_thumbnail(boundaries: tuple[DecisionBoundary, ...]) -> Node:
    return ui.render_thumbnail(_THUMBNAIL_ROWS, boundaries, PLOT_THEME)


def render_trial_thumbnail(trial: Trial) -> Node:
    return _render_thumbnail(tuple(get_unit_boundaries(trial.network)))


def _render_result(trial: Trial) -> Node:
    word = _("pass") if trial.has_passed else _("unlucky") if trial.has_stalled else _("fail")
    return h.b(".result")[ui.render_mark(trial.has_passed), word]


def _render_score_bar(trial: Trial) -> Node:
    """Render the test score of `trial` as a bar, with a notch at `PASS_MARK`."""
    return h.svg(viewBox=f"-2 -4 {len(TEST_SET) + 4} 24", width="100%", aria_hidden="true")[
        h.rect(width=trial.test_correct_count, height=16, fill="#62b350" if trial.has_passed else "#f29438"),
        h.path(d=f"M0 0H{len(TEST_SET)}V16H0zM{PASS_MARK} -4V20", fill="none", stroke=ui.INK, stroke_width=3),
    ]


def render_trial_cards(trials: Iterable[Trial]) -> Node:
    def render_card(trial: Trial) -> Node:
        title = ngettext("{n} fence, start {seed}", "{n} fences, start {seed}", trial.unit_count, seed=trial.seed)
        training = h.span[_("Training:"), f" {trial.train_correct_count}/{len(TRAINING_SET)}"]
        test = h.span[_("Sealed:"), f" {trial.test_correct_count}/{len(TEST_SET)}"]
        details = h.div[h.b[title], training, test, _render_score_bar(trial), _render_result(trial)]
        return h.li(".paper-card")[render_trial_thumbnail(trial), details]

    cards = map(render_card, sorted(trials, key=lambda trial: (trial.unit_count, trial.seed)))
    return h.ul(".trial-cards.entries.plain-list", tabindex=0, aria_label=_("Your runs"))[cards]


def render_seed_cards(trials: list[Trial]) -> Node:
    def render_card(seed: int, trial: Trial | None) -> Node:
        content: Node = h.div(".pending.centered-row")[ui.render_sprite("icon-dice")]
        if trial:
            score = h.span[f"{trial.test_correct_count}/{len(TEST_SET)}"]
            content = [render_trial_thumbnail(trial), score, _render_result(trial)]
        return h.li(".paper-card")[h.span[_("Start {seed}", seed=seed)], content]

    return h.ul(".seed-cards.plain-list")[starmap(render_card, zip_longest(COMPARED_SEEDS, trials))]
