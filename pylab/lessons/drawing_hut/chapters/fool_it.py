"""Challenge 4: shown something of no class, a classifier still picks one, and may be confident."""

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, Choice, render_next_button, steps
from pylab.lessons.drawing_hut import prompts
from pylab.lessons.drawing_hut.chapters import shared
from pylab.lessons.drawing_hut.ideas import IDEAS
from pylab.lessons.drawing_hut.pad import render_pad
from pylab.lessons.drawing_hut.state import HutState, Trial
from pylab.lessons.drawing_hut.teaching import PAD_CSS, list_unused_ideas, render_done_button
from pylab.lessons.drawing_hut.trials import (
    get_revealed_trial,
    record_trial,
    render_draw_again_button,
    render_reveal_screen,
)
from pylab.lessons.drawing_hut.views.inside import render_hidden_units
from pylab.lessons.drawing_hut.views.piles import render_idea, render_piles
from pylab.lessons.drawing_hut.workspace import Runner, Workspace


def _get_confidence_percent(trial: Trial) -> int:
    return int(100 * max(trial.probabilities, default=0.0))


def _describe_finding(runner: Runner) -> str:
    if not runner.state.novel_trials:
        return ""
    percent = max(map(_get_confidence_percent, runner.state.novel_trials))
    return _("It picked a pile anyway. It was {percent} out of 100 sure.", percent=percent)


def _describe_trial(workspace: Workspace, trial: Trial) -> str:
    name, percent = workspace.drawing_set.get_name(trial.predicted_label), _get_confidence_percent(trial)
    fact = _("I say: {name}! I am {percent} out of 100 sure.", name=name, percent=percent)
    if not (earlier_trials := workspace.state.novel_trials[:-1]):
        return steps.describe_prediction_outcome(workspace.runner, "fool-bet", "pile", fact)
    best_percent = max(map(_get_confidence_percent, earlier_trials))
    record = _("Your best trick yet!") if percent > best_percent else _("Your best is {best}.", best=best_percent)
    return f"{fact} {record}"


def _render_trick(workspace: Workspace) -> ui.Screen:
    state, trials = workspace.state, workspace.state.novel_trials
    next_button = render_next_button(workspace.runner)
    if trial := get_revealed_trial(workspace, trials):
        controls = [render_draw_again_button(workspace, _("Fool me more")), next_button]
        return render_reveal_screen(workspace, trial, _describe_trial(workspace, trial), controls)

    def submit() -> None:
        trials[:] = sorted(trials, key=_get_confidence_percent)[-1:]  # Only the record is needed again.
        record_trial(workspace, trials, None)
        state.idea_offset += 1
        workspace.session.effects.play_sound("nudge")

    idea_id = list_unused_ideas(workspace)[0]
    opening = _("Can you make me more sure, and still wrong?") if trials else _("Draw something I was never taught.")
    return ui.Screen(
        f"{opening} {_('How about this: {name}?', name=_(IDEAS[idea_id].name))}",
        next_button if trials and not state.draft else render_done_button(workspace, submit),
        board=render_pad(workspace, render_idea(idea_id)),
        score=render_piles(workspace.drawing_set),
        css=PAD_CSS,
    )


CHAPTER = Chapter[HutState](
    "fool-it",
    N_("Fool it"),
    [
        steps.PredictionStep(
            "fool-bet",
            N_("Show me something I was never taught. What will I do?"),
            {"unknown": Choice(N_("Say “no idea”"), "icon-question"), "pile": Choice(N_("Pick a pile"), "icon-shelf")},
            shared.render_title_screen,
            describe_result=_describe_finding,
            prompt=prompts.FOOL_IT,
        ),
        shared.create_pad_step("trick", _render_trick, is_complete=lambda runner: bool(runner.state.novel_trials)),
        shared.create_view_step(
            "hidden-units",
            N_("These drawings wake up my neurons the most. None of my neurons means “no idea”."),
            render_hidden_units,
            prompt=prompts.HIDDEN_UNITS,
        ),
        shared.create_star_step("fool-it-star", N_("A star for a trickster! I can sound sure and be wrong.")),
    ],
    state_fields=("novel_trials",),
)
