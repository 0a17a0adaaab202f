"""The Home Pen's gate: a set decides which drawn visitors get in."""

from dataclasses import replace
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab.doodles.drawing import Drawing, scale_to_fit
from pylab.lesson_framework import Chapter
from pylab.lessons.drawing_hut import prompts
from pylab.lessons.drawing_hut.chapters.shared import create_pad_step, reset_pad
from pylab.lessons.drawing_hut.dialogs import confirm_action
from pylab.lessons.drawing_hut.pad import render_pad
from pylab.lessons.drawing_hut.state import HutState, Trial
from pylab.lessons.drawing_hut.teaching import PAD_CSS, render_done_button
from pylab.lessons.drawing_hut.trials import (
    get_revealed_trial,
    record_trial,
    render_draw_again_button,
    render_trial_piles,
)
from pylab.lessons.drawing_hut.views.piles import render_piles, render_sign
from pylab.lessons.drawing_hut.workspace import Runner, Workspace
from pylab.runtime.gate_guard import MAX_VISITORS, GateGuard, load_gate_guard, save_gate_guard
from pylab.ui.widgets.drawings import render_drawing

_HOME_LINK = "home/plot"


def _select_guard_set(runner: Runner) -> None:
    workspace, set_id = Workspace(runner), load_gate_guard(runner.session).set_id
    reset_pad(runner)
    if not runner.state.is_choosing_guard and set_id != runner.state.set_id and set_id in workspace.list_set_ids():
        workspace.select_set(set_id)


def _render_yard(guard: GateGuard, visitor: Drawing | None = None, *, is_admitted: bool = False) -> Node:
    """Render the pen with its residents, the Golem at the gate, and `visitor` walking in or turning back."""
    residents = guard.visitors[:-1] if is_admitted else guard.visitors
    return h.div(class_=["gate-yard", is_admitted and "admitted"])[
        h.div(".gate-pen")[[h.span(".resident")[render_drawing(each)] for each in residents]],
        h.div(".gate-flowers")[map(ui.render_sprite, ("daisies", "poppies", "buttercups"))],
        h.div(".gate-door"),
        ui.render_sprite("golem-painter", "gate-golem"),
        h.span(".gate-visitor")[render_drawing(visitor)] if visitor else None,
    ]


def _render_studio_button(runner: Runner) -> Node:
    def leave() -> None:
        runner.state.is_choosing_guard = False
        runner.go_to("studio")

    return ui.render_button("studio", _("Teach more"), leave, icon="icon-train")


def _render_choice(workspace: Workspace, guard: GateGuard) -> ui.Screen:
    def select_label(label: int) -> None:
        save_gate_guard(workspace.session, replace(guard, set_id=workspace.state.set_id, admitted_label=label))
        workspace.state.is_choosing_guard = workspace.state.is_revealing = False

    return ui.Screen(
        _("I will guard the gate of your pen. Who may come in? Tap a pile."),
        _render_studio_button(workspace.runner),
        board=_render_yard(guard),
        score=render_piles(workspace.drawing_set, on_select=select_label),
        is_question=True,
    )


def _render_verdict(workspace: Workspace, guard: GateGuard, trial: Trial) -> ui.Screen:
    name = workspace.drawing_set.get_name(trial.predicted_label)
    if trial.is_correct:
        speech = _("I say: {name}. Come in! You live in the pen now.", name=name)
    else:
        speech = _("I say: {name}. Sorry, the gate stays shut!", name=name)
    controls = [
        ui.render_button(
            "visit-pen", _("See the pen"), partial(workspace.session.navigate, _HOME_LINK), icon="icon-gate"
        ),
        render_draw_again_button(workspace, _("Next visitor"), primary=True),
    ]
    board = _render_yard(guard, trial.drawing, is_admitted=trial.is_correct)
    return ui.Screen(speech, controls, board=board, score=render_trial_piles(workspace, trial))


def _classify_visitor(workspace: Workspace, guard: GateGuard) -> None:
    """A trial's label is the admitted one, so that `is_correct` means admitted."""
    session, trials = workspace.session, workspace.state.gate_trials

    def record_verdict() -> None:
        trials.clear()
        record_trial(workspace, trials, guard.admitted_label)
        if trials[-1].is_correct:
            visitor = Drawing.from_strokes(scale_to_fit(trials[-1].drawing.strokes))
            save_gate_guard(session, replace(guard, visitors=(*guard.visitors, visitor)[-MAX_VISITORS:]))
        session.effects.play_sound("solved" if trials[-1].is_correct else "bump")

    prediction = workspace.predict_draft()
    if prediction and prediction.label == guard.admitted_label and len(guard.visitors) == MAX_VISITORS:
        question = _("The pen holds {limit} drawings. Send the oldest one away?", limit=MAX_VISITORS)
        confirm_action(session, question, _("Send it away"), record_verdict)
    else:
        record_verdict()


def _render_gate(workspace: Workspace) -> ui.Screen:
    state, drawing_set, guard = workspace.state, workspace.drawing_set, load_gate_guard(workspace.session)
    label = guard.admitted_label
    if state.is_choosing_guard or guard.set_id != state.set_id or label not in range(len(drawing_set.piles)):
        return _render_choice(workspace, guard)
    if trial := get_revealed_trial(workspace, state.gate_trials):
        return _render_verdict(workspace, guard, trial)
    choose_again = partial(setattr, state, "is_choosing_guard", True)
    return ui.Screen(
        _("I only let this in: {name}. Draw a visitor, or sneak one past me!", name=drawing_set.get_name(label)),
        [
            ui.render_button("choose-guard", _("Change"), choose_again, icon="icon-gear"),
            render_done_button(workspace, partial(_classify_visitor, workspace, guard), _("Knock!")),
        ],
        board=render_pad(workspace, render_sign(drawing_set.piles[label])),
        css=PAD_CSS,
    )


CHAPTER = Chapter[HutState](
    "gate",
    N_("Guard the gate"),
    [create_pad_step("gate", _render_gate, on_enter=_select_guard_set, prompt=prompts.GATE)],
    is_required=False,
    state_fields=("is_choosing_guard",),
)
