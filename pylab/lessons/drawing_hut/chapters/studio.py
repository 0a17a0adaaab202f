"""Free play: drawing against live guesses, adding classes, and looking inside the classifier."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab.dataset import MAX_CLASSES
from pylab.lesson_framework import Chapter, render_next_button, steps
from pylab.lessons.drawing_hut import prompts
from pylab.lessons.drawing_hut.chapters.shared import create_pad_step, reset_pad
from pylab.lessons.drawing_hut.state import HutState
from pylab.lessons.drawing_hut.teaching import render_guessing_screen, require_classifier
from pylab.lessons.drawing_hut.trials import format_score, render_round, render_scored_row
from pylab.lessons.drawing_hut.views.inside import render_field, render_hidden_units, render_patch_pairs
from pylab.lessons.drawing_hut.workspace import Runner, Workspace, start_training
from pylab.runtime.gate_guard import load_gate_guard

_TABS = {
    "patches": (N_("Eyes"), N_("I count flat, standing and slanted lines in each patch.")),
    "units": (N_("Neurons"), N_("Each neuron is a fence among those counts. These drawings wake it most.")),
    "field": (N_("Field"), N_("My neurons put each drawing on this field. Alike ones stand close.")),
}
"""The name and the explanation of each view."""


def _render_studio(workspace: Workspace) -> ui.Screen:
    runner, open_dialog = workspace.runner, workspace.session.open_dialog
    controls = [
        ui.render_button("quiz", _("Quiz me"), partial(runner.go_to, "quiz"), icon="icon-question"),
        ui.render_button("inside", _("Inside"), partial(runner.go_to, "inside"), icon="icon-brain"),
        ui.render_button("more", _("More"), partial(open_dialog, "more"), icon="icon-shelf"),
    ]
    add_pile = ui.render_button(
        "new-pile", _("New thing"), partial(open_dialog, "new-pile"), icon="icon-plus", css="tool new-pile"
    )
    has_room = len(workspace.drawing_set.piles) < MAX_CLASSES
    return render_guessing_screen(workspace, controls, extra_pile=add_pile if has_room else None)


def build_more_dialog(runner: Runner, _argument: str) -> ui.Dialog:
    session = runner.session

    def open_gate() -> None:
        session.open_dialog(None)
        runner.state.is_choosing_guard = load_gate_guard(session).set_id != runner.state.set_id
        runner.go_to("gate")

    buttons = [
        ui.render_button("gate", _("Guard the gate"), open_gate, icon="icon-gate", css="card"),
        ui.render_button("sets", _("My sets"), partial(session.open_dialog, "sets"), icon="icon-shelf", css="card"),
        ui.render_button(
            "levels", _("Challenges"), partial(session.open_dialog, "chapters"), icon="icon-star", css="card"
        ),
        ui.render_button("explore", _("Explore"), partial(session.navigate, ""), icon="icon-map", css="card"),
    ]
    return ui.Dialog(_("More"), h.div(".cards")[buttons])


def _get_tab_id(state: HutState) -> str:
    return state.inside_tab if state.inside_tab in _TABS else "patches"


def render_view(workspace: Workspace, tab_id: str) -> Node:
    """Render the view `tab_id`. The first one shows the draft, if there is one."""
    drawing_set, classifier, draft = workspace.drawing_set, workspace.classifier, workspace.state.draft
    if tab_id == "patches":
        latest_drawings = [pile.drawings[-1] for pile in drawing_set.piles if pile.drawings]
        return render_patch_pairs([draft] if draft else latest_drawings[-2:])
    render = render_hidden_units if tab_id == "units" else render_field
    return render(drawing_set, classifier) if classifier else None


def render_inspector(runner: Runner, _screen: ui.Screen) -> Node:
    workspace = Workspace(runner)
    views = [(name, text, render_view(workspace, tab_id)) for tab_id, (name, text) in _TABS.items()]
    return [[h.h3[_(name)], h.p[_(text)], view] for name, text, view in views]


def _render_inside(workspace: Workspace) -> ui.Screen:
    state, tab_id = workspace.state, _get_tab_id(workspace.state)
    names = {tab_id: _(name) for tab_id, (name, _text) in _TABS.items()}
    return ui.Screen(
        _(_TABS[tab_id][1]),
        render_next_button(workspace.runner, _("Let's draw!"), "studio", "icon-pencil"),
        board=render_view(workspace, tab_id),
        tools=ui.render_toggle_group("view", _("Inside"), names, tab_id, partial(setattr, state, "inside_tab")),
    )


def _start_quiz(runner: Runner) -> None:
    reset_pad(runner)
    runner.state.quiz_trials = []


def _render_quiz_result(runner: Runner) -> ui.Screen:
    trials = runner.state.quiz_trials
    mistakes = [trial for trial in trials if not trial.is_correct]

    def learn_mistakes() -> None:
        Workspace(runner).add_trials(mistakes)
        runner.state.quiz_trials = []
        runner.go_to("studio")

    if mistakes:
        speech = _("I got {score}. May I learn from my mistakes?", score=format_score(trials))
        controls = [
            ui.render_button("studio", _("No"), partial(runner.go_to, "studio"), icon="icon-no"),
            ui.render_button("learn", _("Learn these"), learn_mistakes, icon="icon-train", primary=True),
        ]
    else:
        speech = _("I got them all! Teach me a new thing, to make it harder.")
        controls = [render_next_button(runner, _("Let's draw!"), "studio", "icon-pencil")]
    return ui.Screen(speech, controls, board=render_scored_row(_("New drawings"), trials))


CHAPTER = Chapter[HutState](
    "studio",
    N_("Draw anything"),
    [
        create_pad_step("studio", _render_studio, prompt=prompts.STUDIO),
        create_pad_step(
            "quiz",
            lambda workspace: render_round(workspace, workspace.state.quiz_trials, _("Test time!")),
            on_enter=_start_quiz,
        ),
        steps.CustomStep("quiz-result", _render_quiz_result),
        steps.SandboxStep(
            "inside",
            require_classifier(_render_inside, has_pad=False),
            on_activate=start_training,
            prompt=prompts.HIDDEN_UNITS,
        ),
    ],
    is_required=False,
)
