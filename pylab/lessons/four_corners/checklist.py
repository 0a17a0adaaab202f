"""The survey's checklist, and the hints that open as runs are made."""

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, ngettext
from pylab.lesson_framework import render_dialog_button
from pylab.lessons.four_corners.plot import describe_units
from pylab.lessons.four_corners.state import SurveyRunner, get_entry, is_unit_described
from pylab.lessons.four_corners.trial_cards import render_trial_cards

HINTS = {
    3: N_("Look at the gold corners. Can one straight line hold both?"),
    5: N_("You need more than one fence, but fewer than three. If they stall, try a new start."),
    7: N_("Lay one fence to cut off the Oak corner. Now cut off the opposite corner: what is left between?"),
    9: N_("Train two fences from start 7. Then flag the corners that each fence's arrows point to."),
}
"""By the number of runs that opens them: a question, a narrowing, a worked part, and the answer."""


def _render_hint(runner: SurveyRunner, number: int, required_run_count: int) -> Node:
    if (remaining := required_run_count - runner.state.run_count) > 0:
        message = ngettext(
            "Hint {count} opens after {n} more run.", "Hint {count} opens after {n} more runs.", remaining, count=number
        )
        return h.p[message]
    text = _(HINTS[required_run_count])
    if number == len(HINTS) and (entry := get_entry(runner)):
        text = f"{_('Your two fences from start {seed} passed.', seed=entry.seed)} {describe_units(entry.network)}"
    return ui.render_details(f"hint-{number}", _("Hint {count}", count=number), h.p[text])


def render_survey_checklist(runner: SurveyRunner) -> Node:
    has_entry = get_entry(runner) is not None
    lines = {
        _("190 or more sealed samples right"): has_entry or any(trial.has_passed for trial in runner.state.trials),
        _("With exactly two fences"): has_entry,
        **{_("Fence {number}'s plus corners flagged", number=i + 1): is_unit_described(i, runner) for i in (0, 1)},
    }
    return ui.render_checklist(_("Survey checklist"), lines, "surveyor")


def build_clipboard_dialog(runner: SurveyRunner, _argument: str) -> ui.Dialog:
    hints = [h.h3[_("Hints")], *(_render_hint(runner, *hint) for hint in enumerate(HINTS, 1))]
    trials = [h.h3[_("Your runs")], render_trial_cards(runner.state.trials)] if runner.state.trials else None
    return ui.Dialog(_("Clipboard"), [render_survey_checklist(runner), hints, trials])


def render_clipboard_button(runner: SurveyRunner, css: str = "") -> Node:
    label = _("Hints") if runner.state.run_count >= min(HINTS) else _("Clipboard")
    return render_dialog_button(runner, "clipboard", label, "icon-hint", css)
