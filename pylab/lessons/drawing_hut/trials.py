"""Trials: the player draws, the classifier's answer is hidden until Done, and the drawing is not learned."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework import render_next_button
from pylab.lessons.drawing_hut import PLACE
from pylab.lessons.drawing_hut.pad import render_pad
from pylab.lessons.drawing_hut.state import Trial
from pylab.lessons.drawing_hut.teaching import PAD_CSS, render_done_button
from pylab.lessons.drawing_hut.views.piles import render_piles, render_sign, render_trials
from pylab.lessons.drawing_hut.workspace import Workspace
from pylab.ui.widgets.drawings import render_drawing

MIN_ROUND_SIZE = 4


def get_round_size(workspace: Workspace) -> int:
    return max(MIN_ROUND_SIZE, len(workspace.drawing_set.piles))


def count_correct(trials: Sequence[Trial]) -> int:
    return sum(trial.is_correct for trial in trials)


def format_score(trials: Sequence[Trial]) -> str:
    return _("{hits} out of {total}", hits=count_correct(trials), total=len(trials))


def record_trial(workspace: Workspace, trials: list[Trial], label: int | None) -> None:
    """Classify the draft, append the result to `trials`, and reveal it."""
    state = workspace.state
    if prediction := workspace.predict_draft():
        trials.append(Trial(state.draft, label, prediction.label, tuple(prediction.probabilities)))
        workspace.clear_draft(is_undoable=False)
        state.is_revealing = True


def get_revealed_trial(workspace: Workspace, trials: Sequence[Trial]) -> Trial | None:
    is_valid = trials and trials[-1].predicted_label < len(workspace.drawing_set.piles)
    return trials[-1] if is_valid and workspace.state.is_revealing else None


def render_draw_again_button(workspace: Workspace, label: str, *, primary: bool = False) -> Node:
    hide_result = partial(setattr, workspace.state, "is_revealing", False)
    return ui.render_button("draw-again", label, hide_result, icon="icon-pencil", primary=primary)


def render_trial_piles(workspace: Workspace, trial: Trial) -> Node:
    return render_piles(workspace.drawing_set, trial.probabilities, highlighted_label=trial.predicted_label)


def render_reveal_screen(
    workspace: Workspace, trial: Trial, speech: str, controls: Node, footer: Node = None, *, is_puzzled: bool = False
) -> ui.Screen:
    """Render the drawing of `trial` beside the Golem, who holds up the sign of the predicted pile."""
    drawing_set, label = workspace.drawing_set, trial.predicted_label
    sprite = "golem-painter-puzzled" if is_puzzled else "golem-painter"
    board = h.div(".reveal")[
        h.div(".sheet")[render_drawing(trial.drawing)],
        h.div(".verdict")[
            h.div(class_=f"pile-sign label-{label}")[
                render_sign(drawing_set.piles[label]), h.b[drawing_set.get_name(label)]
            ],
            ui.render_sprite(sprite, "" if is_puzzled else "hopping"),
        ],
    ]
    score, speaker = render_trial_piles(workspace, trial), PLACE.host._replace(sprite=sprite)
    return ui.Screen(speech, controls, board=[board, footer], score=score, speaker=speaker)


def render_round(
    workspace: Workspace, trials: list[Trial], opening: str, on_complete: Callable[[], object] | None = None
) -> ui.Screen:
    """Render a test round, which asks for each class in turn. The translated `opening` precedes the first request."""
    drawing_set, round_size = workspace.drawing_set, get_round_size(workspace)
    progress, is_complete = render_trials(trials, round_size), len(trials) >= round_size
    if trial := trials[-1] if is_complete else get_revealed_trial(workspace, trials):
        name = drawing_set.get_name(trial.predicted_label)
        speech = _("I say: {name}. Got it!", name=name) if trial.is_correct else _("I say: {name}. Oops!", name=name)
        draw_again = render_draw_again_button(workspace, _("Next drawing"), primary=True)
        controls = render_next_button(workspace.runner) if is_complete else draw_again
        return render_reveal_screen(workspace, trial, speech, controls, progress, is_puzzled=not trial.is_correct)
    label = len(trials) % len(drawing_set.piles)

    def submit() -> None:
        if any(workspace.state.draft == drawing for _label, drawing in drawing_set.examples):
            workspace.session.notice = _("I learned from that very drawing. Draw a new one!")
            return
        record_trial(workspace, trials, label)
        workspace.session.effects.play_sound("right" if trials[-1].is_correct else "wrong")
        if on_complete and len(trials) >= round_size:
            on_complete()

    request = _("Draw this: {name}. I guess at the end!", name=drawing_set.get_name(label))
    return ui.Screen(
        request if trials else f"{opening} {request}",
        render_done_button(workspace, submit),
        board=render_pad(workspace, render_sign(drawing_set.piles[label])),
        score=h.div(".round-progress")[progress],
        css=PAD_CSS,
    )


def render_scored_row(title: str, trials: Sequence[Trial]) -> Node:
    return h.section(".scored-row")[h.h2[title, " ", h.b[format_score(trials)]], render_trials(trials)]
