"""The parent panel's mathematics and experiment card."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lesson_framework import ExperimentCard
from pylab.lesson_framework.side_panel.parent_panel import render_training_summary
from pylab.lessons.workshop.lost_sheep import compute_test_counts
from pylab.lessons.workshop.puzzles import LOST_SHEEP, PUZZLES_BY_ID, Puzzle, find_puzzle
from pylab.lessons.workshop.state import Experiment, WorkshopRunner


@ui.memoize_html
def _render_theory() -> Node:
    return [
        ui.render_collapsed_section(
            "What width buys",
            ui.render_equation("p = σ ( c + v_1 h_1 + … + v_k h_k )"),
            ui.render_equation("h_i = σ ( a_i x + b_i y + d_i )"),
            "With k hidden units there are 4k + 1 weights. Their k lines cut the plane into at most this many patches:",
            ui.render_equation("1 +", ui.render_fraction("k ( k + 1 )", "2")),
            "The boss takes a weighted vote, so it cannot label those patches in every possible way. On the other "
            "hand, soft answers let the border curve, so a network can beat the same number of strings. With one fence "
            "there is no boss.",
            name="width",
        ),
        ui.render_collapsed_section(
            "What the stars mean",
            "The stars are for getting every animal right, for doing so with at most the puzzle's target number of "
            "fences, and for getting every night animal right. In the crowded puzzles, the trained network may miss "
            "one at night. A target is known to be reachable, and some can be beaten.",
            name="stars",
        ),
    ]


def _render_results(puzzle: Puzzle, experiment: Experiment) -> Node:
    rows = []
    for result in experiment.sorted_results:
        weight_count = 4 * result.unit_count + 1 if result.unit_count > 1 else 3
        test_score = "–" if result.test_correct_count is None else f"{result.test_correct_count}/{len(puzzle.test_set)}"
        rows.append((result.unit_count, weight_count, f"{result.correct_count}/{len(puzzle.dataset)}", test_score))
    return ui.render_table(_(puzzle.name), [_("Fences"), _("Weights"), _("Training"), _("Held out")], rows)


def render_maths(runner: WorkshopRunner) -> Node:
    if not (playback := runner.playback):
        return _render_theory()
    run, scores = playback.run, None
    puzzle = LOST_SHEEP if run.dataset == LOST_SHEEP.dataset else find_puzzle(run.dataset)
    if puzzle.test_set:
        scores = _(
            "At step {step}: {hits}/{total} in training, and {night}/{unseen} held out.",
            step=playback.checkpoint.step,
            hits=playback.checkpoint.correct_count,
            total=len(run.dataset),
            night=puzzle.test_set.evaluate(playback.network).correct_count,
            unseen=len(puzzle.test_set),
        )
    return [
        scores and h.p[scores],
        ui.render_loss_chart(playback) if run.search else None,
        ui.render_forward_pass(playback.network),
        render_training_summary(run) if run.search else h.p[_("These weights came in a link.")],
        _render_results(puzzle, runner.state.get_experiment(puzzle)),
        _render_theory(),
    ]


def _describe_results(puzzle: Puzzle, experiment: Experiment) -> str:
    scores = []
    for result in experiment.sorted_results:
        counts = {"hits": result.correct_count, "total": len(puzzle.dataset)}
        scores.append(ngettext("{n} fence, {hits}/{total}", "{n} fences, {hits}/{total}", result.unit_count, **counts))
    return f"{_(puzzle.name)}: {'; '.join(scores)}."


def _list_experiments(runner: WorkshopRunner) -> list[tuple[Puzzle, Experiment]]:
    puzzles = PUZZLES_BY_ID | {runner.state.puzzle.id: runner.state.puzzle}
    return [(puzzle, runner.state.get_experiment(puzzle)) for puzzle in puzzles.values()]


def _iter_hypotheses(runner: WorkshopRunner) -> Iterator[str]:
    for puzzle, experiment in _list_experiments(runner):
        if count := experiment.predicted_unit_count:
            yield ngettext("{name} needs {n} fence.", "{name} needs {n} fences.", count, name=_(puzzle.name))


def _describe_method(runner: WorkshopRunner) -> str:
    run_count = sum(len(experiment.results) for _puzzle, experiment in _list_experiments(runner))
    return ngettext(
        "Train brains of different widths on each puzzle: {n} run so far.",
        "Train brains of different widths on each puzzle: {n} runs so far.",
        run_count,
    )


def _iter_results(runner: WorkshopRunner) -> Iterator[str]:
    yield from (_describe_results(puzzle, each) for puzzle, each in _list_experiments(runner) if each.results)
    if counts := compute_test_counts(runner):
        yield _("The Lost Sheep at night: 1 fence, {small}/10; 8 fences, {big}/10.", small=counts[0], big=counts[1])


def _iter_conclusions(runner: WorkshopRunner) -> Iterator[str]:
    unit_counts, message = set(), _("{name}: guessed {guess}, solved with {fewest}.")
    for puzzle, experiment in _list_experiments(runner):
        if count := experiment.get_min_solving_unit_count(puzzle):
            unit_counts.add(count)
            yield message.format(name=_(puzzle.name), guess=experiment.predicted_unit_count or "–", fewest=count)
    if len(unit_counts) > 1:
        yield _("Different shapes were solved with different numbers of fences.")
    if (counts := compute_test_counts(runner)) and counts[0] > counts[1]:
        yield _("The bigger brain did worse on new animals.")


EXPERIMENT_CARD = ExperimentCard(
    2,
    question="How many fences does a field need?",
    hypothesis=lambda runner: " ".join(_iter_hypotheses(runner)) or _("No guess has been made yet."),
    experiment=_describe_method,
    control="Within a puzzle, the same animals and the same trainer. Only the width changes.",
    measurement="Animals right in training, and unseen ones right at night.",
    result=lambda runner: " ".join(_iter_results(runner)) or _("No puzzle has been tried yet."),
    conclusion=lambda runner: " ".join(_iter_conclusions(runner)) or _("It is too early to say."),
    next_question="Would a second hidden layer do more with the same neurons?",
)
