"""Challenge 3: a classifier knows its teacher's drawings, and more varied examples help it with other people's."""

from htpy import Node

from pylab.i18n import N_, _
from pylab.lesson_framework import YES_OR_NO, Chapter, steps
from pylab.lessons.drawing_hut import prompts
from pylab.lessons.drawing_hut.chapters import shared
from pylab.lessons.drawing_hut.state import HutState
from pylab.lessons.drawing_hut.trials import (
    MIN_ROUND_SIZE,
    count_correct,
    format_score,
    render_round,
    render_scored_row,
)
from pylab.lessons.drawing_hut.views.inside import render_field
from pylab.lessons.drawing_hut.workspace import Runner, Workspace


def _describe_scores(runner: Runner) -> str:
    first, second = runner.state.friend_trials, runner.state.second_friend_trials
    if len(second) >= MIN_ROUND_SIZE:
        return _(
            "First I got {first}. With more examples, {second}.", first=format_score(first), second=format_score(second)
        )
    return _("From another hand, I got {score}.", score=format_score(first)) if len(first) >= MIN_ROUND_SIZE else ""


def _describe_first_round(runner: Runner) -> str:
    trials = runner.state.friend_trials
    correct_id = "yes" if count_correct(trials) == len(trials) else "no"
    fact = _("From another hand, I got {score}.", score=format_score(trials))
    outcome = steps.describe_prediction_outcome(runner, "friend-bet", correct_id, fact)
    return f"{outcome} {_('May I learn from these too?')}"


def _learn_friend_trials(runner: Runner) -> None:
    """Add the first round's drawings to their piles, once per attempt."""
    shared.reset_pad(runner)
    if not runner.state.has_learned_friend_trials:
        Workspace(runner).add_trials(runner.state.friend_trials)
        runner.state.has_learned_friend_trials = True


def _describe_change(runner: Runner) -> str:
    before, after = map(count_correct, (runner.state.friend_trials, runner.state.second_friend_trials))
    if after > before:
        return _("I did better! Now I have seen more ways to draw.")
    if after == len(runner.state.second_friend_trials):
        return _("All right again! A very different hand could still fool me.")
    return _("No better this time. I may need many more examples.")


def _render_rounds(runner: Runner) -> Node:
    first, second = runner.state.friend_trials, runner.state.second_friend_trials
    return [
        render_scored_row(_("First try"), first),
        render_scored_row(_("With more examples"), second) if second else None,
    ]


CHAPTER = Chapter[HutState](
    "someone-else",
    N_("Hand it to someone else"),
    [
        steps.PredictionStep(
            "friend-bet",
            N_("Now someone else will draw. Will I get all of theirs right?"),
            YES_OR_NO,
            shared.render_title_screen,
            describe_result=_describe_scores,
            prompt=prompts.SOMEONE_ELSE,
        ),
        steps.DialogueStep(
            "hand-over",
            N_("Hand me to a friend or a grown-up. All alone? Use your other hand!"),
            shared.render_title_screen,
        ),
        shared.create_pad_step(
            "friend-round",
            lambda workspace: render_round(workspace, workspace.state.friend_trials, _("Draw it your own way!")),
            is_complete=lambda runner: len(runner.state.friend_trials) >= MIN_ROUND_SIZE,
        ),
        steps.DialogueStep(
            "friend-result", _describe_first_round, _render_rounds, next_label=N_("Learn these"), next_icon="icon-train"
        ),
        shared.create_pad_step(
            "second-friend-round",
            lambda workspace: render_round(workspace, workspace.state.second_friend_trials, _("Same hand, once more!")),
            on_enter=_learn_friend_trials,
            is_complete=lambda runner: len(runner.state.second_friend_trials) >= MIN_ROUND_SIZE,
        ),
        steps.DialogueStep("second-friend-result", _describe_change, _render_rounds),
        shared.create_view_step(
            "field", N_("In my head, drawings stand on a field. Alike ones flock together, like sheep!"), render_field
        ),
        shared.create_star_step("someone-else-star", N_("A star for sharing! I need examples from many hands.")),
    ],
    state_fields=("friend_trials", "has_learned_friend_trials", "second_friend_trials"),
)
