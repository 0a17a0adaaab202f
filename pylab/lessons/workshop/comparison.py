"""Shows every run on the trainer's puzzle side by side."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import MAX_SOLVER_UNITS
from pylab.lessons.workshop import trainer, widgets
from pylab.lessons.workshop.puzzles import Puzzle
from pylab.lessons.workshop.shelf import render_keep_and_share
from pylab.lessons.workshop.state import Experiment, RunResult, WorkshopRunner


def _suggest_unit_count(puzzle: Puzzle, experiment: Experiment) -> int:
    """Return the untried unit count that narrows down the minimum, or 0 if there is none."""
    min_count = experiment.get_min_solving_unit_count(puzzle)
    count = min_count - 1 if min_count else experiment.max_unit_count + 1
    return count if count <= MAX_SOLVER_UNITS and not experiment.find_result(count) else 0


def _describe_experiment(puzzle: Puzzle, experiment: Experiment) -> str:
    min_count, prediction = experiment.get_min_solving_unit_count(puzzle), experiment.predicted_unit_count
    if not min_count and experiment.find_result(MAX_SOLVER_UNITS):
        return _("You stumped my biggest brain! There may be a way that I missed.")
    if not min_count:
        return _("No brain has saved them all yet. Shall we try a bigger one?")
    result = ngettext("{n} fence works!", "{n} fences work!", min_count)
    if prediction == min_count:
        result = ngettext("You guessed it: {n} fence works!", "You guessed it: {n} fences work!", min_count)
    elif prediction:
        result = ngettext(
            "You guessed {guess}, and found that {n} fence works!",
            "You guessed {guess}, and found that {n} fences work!",
            min_count,
            guess=prediction,
        )
    if _suggest_unit_count(puzzle, experiment):
        return f"{result} {_('Can a smaller brain do it too?')}"
    # Only the failure of a single unit is a proof.
    return f"{result} {_('That is the fewest possible.') if min_count <= 2 else _('Keep this puzzle, or share it!')}"


def _render_card(runner: WorkshopRunner, puzzle: Puzzle, result: RunResult) -> Node:
    if not (run := runner.get_run(trainer.get_result_slot(puzzle.id, result.unit_count))):
        return None
    moon = ui.render_sprite("icon-moon", label=_("Night test"))
    test_score = h.span[moon, f"{result.test_correct_count}/{len(puzzle.test_set)}"]
    marks = h.span(".card-marks")[widgets.render_run_score(run), result.test_correct_count is not None and test_score]
    size = h.span[widgets.describe_fence_count(result.unit_count)]
    label = [widgets.render_card_thumbnail(run.dataset, run), size, marks]
    open_run = partial(trainer.open_run, runner, run)
    return ui.render_button(f"run-{result.unit_count}", label, open_run, css="card thumbnail-card")


def _render_primary_button(runner: WorkshopRunner, puzzle: Puzzle, experiment: Experiment) -> Node:
    if not (unit_count := _suggest_unit_count(puzzle, experiment)):
        return widgets.render_link(runner, "make", primary=True)
    resize = partial(trainer.load_trainer, runner, puzzle, unit_count, None, "build")
    if experiment.get_min_solving_unit_count(puzzle):
        return ui.render_button("shrink", _("Try fewer"), resize, icon="icon-minus", primary=True)
    return ui.render_button("grow", _("Try more"), resize, icon="icon-plus", primary=True)


def render_comparison(runner: WorkshopRunner) -> ui.Screen:
    puzzle, run = trainer.get_displayed_puzzle(runner), runner.playback.run if runner.playback else None
    experiment = runner.state.get_experiment(puzzle)
    cards = [_render_card(runner, puzzle, result) for result in experiment.sorted_results]
    links = widgets.render_links(runner, "brain", trainer.get_exit_link(puzzle))
    controls = [_render_primary_button(runner, puzzle, experiment), links]
    board = [h.h2[trainer.get_puzzle_title(runner, puzzle)], h.div(".gallery.runs")[cards]]
    speech, tools = _describe_experiment(puzzle, experiment), render_keep_and_share(runner, puzzle.dataset, run)
    return ui.Screen(speech, controls, board=board, tools=tools, css="has-workspace")
