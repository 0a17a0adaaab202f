"""Challenge 2: only drawings that were not learned from measure what was learned."""

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, steps
from pylab.lessons.drawing_hut import prompts
from pylab.lessons.drawing_hut.chapters.shared import create_pad_step, create_star_step, render_title_screen
from pylab.lessons.drawing_hut.state import HutState
from pylab.lessons.drawing_hut.trials import MIN_ROUND_SIZE, format_score, render_round, render_scored_row
from pylab.lessons.drawing_hut.workspace import Runner, Workspace
from pylab.nn.network import predict_from_outputs
from pylab.ui.widgets.drawings import render_drawing

_SHOWN_EXAMPLE_COUNT = 4


def _render_round(workspace: Workspace) -> ui.Screen:
    def record_training_score() -> None:
        state, classifier, examples = workspace.state, workspace.classifier, workspace.drawing_set.examples
        if classifier:
            labels = predict_from_outputs(classifier.forward([drawing for _label, drawing in examples])[-1])
            state.training_correct_count = sum(label == example[0] for label, example in zip(labels, examples))
            state.training_total_count = len(examples)

    return render_round(workspace, workspace.state.test_trials, _("Test time!"), record_training_score)


def _describe_score(runner: Runner) -> str:
    trials = runner.state.test_trials
    is_complete = len(trials) >= MIN_ROUND_SIZE
    return _("On new drawings, I got {score}.", score=format_score(trials)) if is_complete else ""


def _describe_outcome(runner: Runner) -> str:
    is_perfect = all(trial.is_correct for trial in runner.state.test_trials)
    return steps.describe_prediction_outcome(runner, "test-bet", "yes" if is_perfect else "no", _describe_score(runner))


def _render_scores(runner: Runner) -> Node:
    state, examples = runner.state, Workspace(runner).drawing_set.examples
    score = _("{hits} out of {total}", hits=state.training_correct_count, total=state.training_total_count)
    shown = examples[:: len(examples) // _SHOWN_EXAMPLE_COUNT or 1][:_SHOWN_EXAMPLE_COUNT]
    return [
        h.section(".scored-row")[
            h.h2[_("Old drawings"), " ", h.b[score]],
            h.ul(".drawing-row")[[h.li[render_drawing(drawing)] for _label, drawing in shown]],
        ],
        render_scored_row(_("New drawings"), state.test_trials),
    ]


CHAPTER = Chapter[HutState](
    "test-it",
    N_("Test it"),
    [
        steps.PredictionStep(
            "test-bet",
            N_("Test me with new drawings! Will I get them all right?"),
            YES_OR_NO,
            render_title_screen,
            describe_result=_describe_score,
            prompt=prompts.TEST_IT,
        ),
        create_pad_step(
            "test-round", _render_round, is_complete=lambda runner: len(runner.state.test_trials) >= MIN_ROUND_SIZE
        ),
        steps.DialogueStep("test-result", _describe_outcome, _render_scores),
        steps.MultipleChoiceStep(
            "fair-test",
            N_("Which drawings make a fair test for me?"),
            {"new": Choice(N_("New drawings"), "icon-pencil"), "old": Choice(N_("Old drawings"), "icon-shelf")},
            _render_scores,
            correct_id="new",
            replies={"old": N_("You already told me the answers to those! Try again.")},
        ),
        create_star_step("test-it-star", N_("A star for a fair test! Only new drawings count.")),
    ],
    state_fields=("test_trials",),
)
