"""The Golem trains on a puzzle: the player predicts the unit count, sizes the network and starts the run."""

from dataclasses import replace
from functools import partial

from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import MAX_SOLVER_UNITS, Dataset, TrainingRun, solve
from pylab.lesson_framework import Choice, record_run, render_next_button, render_run, render_train_button, steps
from pylab.lesson_framework.run_descriptions import describe_training, describe_verdict
from pylab.lessons.workshop import prompts
from pylab.lessons.workshop.network_builder import render_network_screen, render_unit_stepper
from pylab.lessons.workshop.puzzles import OWN_ID_PREFIX, Puzzle, find_puzzle
from pylab.lessons.workshop.shelf_store import STORED_CHECKPOINT_COUNT, Shelf
from pylab.lessons.workshop.state import Experiment, RunResult, WorkshopRunner, WorkshopState
from pylab.lessons.workshop.widgets import render_link

TRAINER_SLOT = "bench"
UNIT_COUNT_CHOICES = {str(count): Choice(str(count)) for count in range(1, MAX_SOLVER_UNITS + 1)}
_MAX_OWN_EXPERIMENT_COUNT = 10


def get_result_slot(puzzle_id: str, unit_count: int) -> str:
    return f"{puzzle_id}-{unit_count}"


def get_displayed_puzzle(runner: WorkshopRunner) -> Puzzle:
    return find_puzzle(runner.playback.run.dataset) if runner.playback else runner.state.puzzle


def get_puzzle_title(runner: WorkshopRunner, puzzle: Puzzle) -> str:
    """Return the player's name for their own `puzzle`, or else its translated name."""
    return (puzzle.kind == "own" and Shelf(runner).find_name(puzzle.dataset)) or _(puzzle.name)


def _open_experiment(runner: WorkshopRunner, puzzle: Puzzle) -> Experiment:
    """Return the stored experiment on `puzzle`. Those on the player's own datasets are evicted least recent first."""
    experiments = runner.state.experiments
    experiment = experiments[puzzle.id] = experiments.pop(puzzle.id, Experiment())
    for puzzle_id in [key for key in experiments if key.startswith(OWN_ID_PREFIX)][:-_MAX_OWN_EXPERIMENT_COUNT]:
        for result in experiments.pop(puzzle_id).results:
            runner.save_run(get_result_slot(puzzle_id, result.unit_count), None)
    return experiment


def _store_result(runner: WorkshopRunner, run: TrainingRun, *, is_imported: bool = False) -> None:
    puzzle, unit_count = find_puzzle(run.dataset), run.first_layer_size
    experiment = _open_experiment(runner, puzzle)
    result = RunResult(unit_count, run.correct_count, is_imported=is_imported)
    experiment.results = [*(each for each in experiment.results if each.unit_count != unit_count), result]
    runner.save_run(get_result_slot(puzzle.id, unit_count), run.downsample(STORED_CHECKPOINT_COUNT))


def _record_training(runner: WorkshopRunner, puzzle: Puzzle, run: TrainingRun) -> None:
    title_id = puzzle.id if puzzle.id in runner.place.notebook.titles else "own" if puzzle.kind == "own" else "rival"
    prediction_id = str(runner.state.get_experiment(puzzle).predicted_unit_count)
    record_run(runner, title_id, run, prediction_id)
    _store_result(runner, run)


def record_test_score(runner: WorkshopRunner) -> None:
    """Store the displayed run's score on its puzzle's test set."""
    puzzle, playback = get_displayed_puzzle(runner), runner.playback
    if playback and (result := runner.state.get_experiment(puzzle).find_result(playback.run.first_layer_size)):
        result.test_correct_count = puzzle.test_set.evaluate(playback.network).correct_count


def record_prediction(runner: WorkshopRunner, puzzle: Puzzle, choice_id: str) -> None:
    """Size the network as predicted. A prediction counts only before the first run on `puzzle`."""
    experiment, runner.state.unit_count = _open_experiment(runner, puzzle), int(choice_id)
    if not experiment.results:
        experiment.predicted_unit_count = int(choice_id)


def load_trainer(
    runner: WorkshopRunner, puzzle: Puzzle, unit_count: int, run: TrainingRun | None, step_id: str
) -> None:
    """Give the trainer `puzzle` and `run`, and go to `step_id`."""
    state = runner.state
    state.puzzle_id, state.unit_count = puzzle.id, unit_count
    if puzzle.kind == "own":
        state.own_dataset = puzzle.dataset
    runner.save_run(TRAINER_SLOT, run)
    runner.go_to(step_id)


def open_dataset(runner: WorkshopRunner, dataset: Dataset) -> None:
    """Open the comparison of the runs on `dataset`, or the prediction if it has none."""
    puzzle = find_puzzle(dataset)
    experiment = runner.state.get_experiment(puzzle)
    unit_count = experiment.get_min_solving_unit_count(puzzle) or experiment.max_unit_count or 1
    run = runner.get_run(get_result_slot(puzzle.id, unit_count))
    load_trainer(runner, puzzle, unit_count, run, "compare" if experiment.results else "guess")


def open_run(runner: WorkshopRunner, run: TrainingRun) -> None:
    """Display `run`. It joins its puzzle's comparison, unless that has an equally good run of its size."""
    puzzle = find_puzzle(run.dataset)
    result = runner.state.get_experiment(puzzle).find_result(run.first_layer_size)
    if not result or result.correct_count < run.correct_count:
        _store_result(runner, run, is_imported=True)
    load_trainer(runner, puzzle, run.first_layer_size, run, "build")


def describe_run(run: TrainingRun) -> str:
    """A run without a search result came from a link."""
    return describe_verdict(run) if run.search else _("Your friend's brain gets {hits} out of {total}.", **run.counts)


def render_trainer(runner: WorkshopRunner, puzzle: Puzzle, next_button: Node, other_controls: Node = None) -> ui.Screen:
    """Render TRAIN and the unit count for the step's run slot. `next_button` appears once more units cannot help."""
    run = runner.playback and runner.playback.run
    unit_count = run.first_layer_size if run else runner.state.unit_count

    def set_unit_count(count: int) -> None:
        runner.session.jobs.cancel()
        runner.state.unit_count = count
        runner.save_run(runner.step.run_slot, None)

    create_job, record = partial(solve, puzzle.dataset, unit_count), partial(_record_training, runner, puzzle)
    controls = train_button = render_train_button(runner, create_job, record)
    if runner.is_training:
        speech = describe_training(runner)
    elif not run:
        speech = ngettext("My brain has {n} neuron. Press TRAIN!", "My brain has {n} neurons. Press TRAIN!", unit_count)
        if puzzle.kind == "crowded" and not runner.state.get_experiment(puzzle).results:
            speech = _("Too crowded for hands! You pick my brain, and I lay the fences.")
        controls = [train_button, other_controls]
    elif run.is_solved or unit_count == MAX_SOLVER_UNITS:
        speech, controls = describe_run(run), [next_button, other_controls]
    else:
        add_unit = partial(set_unit_count, unit_count + 1)
        is_primary = puzzle.kind != "crowded"  # The primary button alone must not lead to a star.
        add_button = ui.render_button("grow", _("Add a neuron"), add_unit, icon="icon-plus", primary=is_primary)
        speech, controls = describe_run(run), [add_button, other_controls]
    screen = render_network_screen(runner, puzzle.dataset, unit_count, get_puzzle_title(runner, puzzle))
    stepper = render_unit_stepper(runner, unit_count, set_unit_count)
    return replace(screen, speech=speech, controls=controls, tools=stepper)


def get_exit_link(puzzle: Puzzle) -> str:
    return "bench" if puzzle.kind == "own" else "puzzles"


def render_training_step(runner: WorkshopRunner) -> ui.Screen:
    puzzle, next_button = get_displayed_puzzle(runner), render_next_button(runner, to="compare")
    if puzzle.test_set and runner.playback and runner.playback.run.is_solved:
        next_button = render_link(runner, "night", primary=True)
    compare_link = render_link(runner, "compare") if runner.state.get_experiment(puzzle).results else None
    return render_trainer(runner, puzzle, next_button, [compare_link, render_link(runner, get_exit_link(puzzle))])


PREDICTION_STEP = steps.PredictionStep[WorkshopState](
    "guess",
    lambda runner: _("{name}! Guess how many fences we need.", name=get_puzzle_title(runner, runner.state.puzzle)),
    UNIT_COUNT_CHOICES,
    lambda runner: render_run(runner, dataset=runner.state.puzzle.dataset),
    get_subject=lambda runner: runner.state.puzzle_id,
    on_select=lambda runner, choice_id: record_prediction(runner, runner.state.puzzle, choice_id),
    on_enter=lambda runner: runner.save_run(TRAINER_SLOT, None),
    prompt=prompts.PREDICTION,
    is_optional=True,
)
