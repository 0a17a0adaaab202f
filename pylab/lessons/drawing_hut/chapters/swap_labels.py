"""Challenge 5: a classifier learns the labels that it is given, true or not. The stored set is not changed."""

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import YES_OR_NO, Chapter, render_next_button, steps
from pylab.lessons.drawing_hut import prompts
from pylab.lessons.drawing_hut.chapters.shared import create_pad_step, create_star_step, render_title_screen
from pylab.lessons.drawing_hut.pad import render_pad
from pylab.lessons.drawing_hut.state import HutState
from pylab.lessons.drawing_hut.teaching import PAD_CSS, render_done_button
from pylab.lessons.drawing_hut.trials import (
    get_revealed_trial,
    record_trial,
    render_draw_again_button,
    render_reveal_screen,
)
from pylab.lessons.drawing_hut.views.piles import render_pile_rows, render_piles, render_sign
from pylab.lessons.drawing_hut.workspace import SWAPPED_STEP_ID, Runner, Workspace


def _render_swap(workspace: Workspace) -> ui.Screen:
    state = workspace.state

    def swap_signs() -> None:
        state.is_swapped = True
        workspace.session.effects.play_sound("lever")

    if state.is_swapped:
        speech = _("Swapped! Now I will learn again, from the start.")
        controls = render_next_button(workspace.runner, _("TRAIN"), icon="icon-train")
    else:
        speech = _("My eyes are shut. Quick, swap the signs!")
        controls = ui.render_button("swap", _("Swap the signs"), swap_signs, icon="icon-flip", primary=True)
    board = render_pile_rows(workspace.drawing_set, (1, 0) if state.is_swapped else (0, 1))
    return ui.Screen(speech, controls, board=board, css="has-swapped-signs" if state.is_swapped else "")


def _describe_finding(runner: Runner) -> str:
    drawing_set, trials = Workspace(runner).drawing_set, runner.state.swapped_trials
    if not trials or max(1, trials[-1].predicted_label) >= len(drawing_set.piles):
        return ""
    name, guess = drawing_set.get_name(trials[-1].label or 0), drawing_set.get_name(trials[-1].predicted_label)
    return _("It learned the swapped signs. Shown “{name}”, it said “{guess}”.", name=name, guess=guess)


def _render_swapped_test(workspace: Workspace) -> ui.Screen:
    drawing_set, trials = workspace.drawing_set, workspace.state.swapped_trials
    if trial := get_revealed_trial(workspace, trials):
        name = drawing_set.get_name(trial.predicted_label)
        if trial.predicted_label == 1 - (trial.label or 0):
            fact = _("I say: {name}! That is what the sign taught me.", name=name)
            speech = steps.describe_prediction_outcome(workspace.runner, "swap-bet", "no", fact)
        else:
            speech = _("I say: {name}. It looked like the drawings under that sign. Try one more!", name=name)
        controls = [render_draw_again_button(workspace, _("Draw another")), render_next_button(workspace.runner)]
        return render_reveal_screen(workspace, trial, speech, controls)
    label = int(bool(trials) and not trials[-1].label)

    def submit() -> None:
        trials.clear()
        record_trial(workspace, trials, label)
        workspace.session.effects.play_sound("nudge")

    return ui.Screen(
        _("Draw this: {name}. What will I call it now?", name=drawing_set.get_name(label)),
        render_done_button(workspace, submit),
        board=render_pad(workspace, render_sign(drawing_set.piles[label])),
        score=render_piles(drawing_set),
        css=PAD_CSS,
    )


CHAPTER = Chapter[HutState](
    "swap-labels",
    N_("Swap the labels"),
    [
        steps.PredictionStep(
            "swap-bet",
            N_("What if you swap the signs on two piles? Will I spot the trick?"),
            YES_OR_NO,
            render_title_screen,
            result_step_id=SWAPPED_STEP_ID,
            describe_result=_describe_finding,
            prompt=prompts.SWAP_LABELS,
        ),
        create_pad_step("swap", _render_swap, is_complete=lambda runner: runner.state.is_swapped),
        create_pad_step(
            SWAPPED_STEP_ID, _render_swapped_test, is_complete=lambda runner: bool(runner.state.swapped_trials)
        ),
        create_star_step(
            "swap-labels-star", N_("A star! I learn what I am told, true or not. Your signs are back now.")
        ),
    ],
    state_fields=("is_swapped", "swapped_trials"),
)
