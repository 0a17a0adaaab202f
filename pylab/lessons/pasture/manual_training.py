"""Teaching one neuron by hand: each tap is one real gradient step on one example."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import Dataset, Network, Point, TrainingConfig, get_decision_boundaries, run_to_completion, train
from pylab.lab.preprocessing.scaling import StandardScaler
from pylab.lesson_framework import render_metrics
from pylab.lesson_framework.editors.dataset_editor import find_nearest_row
from pylab.lessons.pasture.state import PastureRunner

LEARNING_RATE = 0.5
MAX_STEP_COUNT = 15
"""A narrow margin can take hundreds of steps, so the exercise also ends after this many."""
_SCALER = StandardScaler([0.5, 0.5], [0.5, 0.5])
"""Maps the unit square to -1..1."""
_MIN_INITIAL_ERRORS = 3


def create_initial_network(dataset: Dataset, first_seed: int) -> Network:
    """Return the first seeded neuron, from `first_seed`, that crosses the field and misclassifies several rows."""
    error_count = min(_MIN_INITIAL_ERRORS, len(dataset) // 2)
    networks = [
        _SCALER.to_raw_network(TrainingConfig((), LEARNING_RATE, 0, seed).create_network())
        for seed in range(first_seed, first_seed + 40)
    ]
    return max(
        networks,
        key=lambda network: (
            min(error_count, len(dataset) - dataset.evaluate(network).correct_count),
            abs(get_decision_boundaries(network)[0].signed_distance(0.5, 0.5)) < 0.3,
        ),
    )


def apply_gradient_step(network: Network, row: Sequence[float]) -> Network:
    """Return `network` after one gradient descent step on `row`, taken with the inputs scaled to -1..1."""
    x, y, label = row
    example, config = Dataset(((2 * x - 1, 2 * y - 1, label),)), TrainingConfig((), LEARNING_RATE, 1, 0)
    run = run_to_completion(train(example, config, _SCALER.to_standardized_network(network)))
    return _SCALER.to_raw_network(run.get_network())


@lru_cache(32)
def _replay(dataset: Dataset, attempt_number: int, row_indices: tuple[int, ...]) -> Network:
    if not row_indices:
        return create_initial_network(dataset, 1 + 40 * attempt_number)
    return apply_gradient_step(_replay(dataset, attempt_number, row_indices[:-1]), dataset.rows[row_indices[-1]])


def get_taught_network(runner: PastureRunner) -> Network:
    """Return the neuron after the player's taps."""
    dataset = runner.state.meadow_dataset
    row_indices = tuple(index for index in runner.state.taught_rows if index < len(dataset))
    return _replay(dataset, runner.attempt.number, row_indices)


def _get_misclassified_rows(runner: PastureRunner) -> list[int]:
    correctness = runner.state.meadow_dataset.check_predictions(get_taught_network(runner))
    return [index for index, is_correct in enumerate(correctness) if not is_correct]


def is_taught(runner: PastureRunner) -> bool:
    return len(runner.state.taught_rows) >= MAX_STEP_COUNT or not _get_misclassified_rows(runner)


def demonstrate_teaching(runner: PastureRunner) -> None:
    while not is_taught(runner):
        runner.state.taught_rows.append(_get_misclassified_rows(runner)[0])


def render_teaching(runner: PastureRunner) -> ui.Screen:
    state, effects, network = runner.state, runner.session.effects, get_taught_network(runner)
    dataset, misclassified_rows = state.meadow_dataset, _get_misclassified_rows(runner)

    def teach_row(point: Point) -> None:
        if (index := find_nearest_row(dataset, point)) is None or is_taught(runner):
            return
        if index not in _get_misclassified_rows(runner):
            runner.session.notice = _("That one is right. Tap one with a cross!")
            return
        state.taught_rows.append(index)
        effects.play_sound("solved" if is_taught(runner) else "nudge")
        effects.announce(ui.describe_metrics(dataset.evaluate(get_taught_network(runner)), runner.theme))

    def describe_point(x: float, y: float) -> str:
        is_misclassified = find_nearest_row(dataset, (x, y)) in misclassified_rows
        return _("This one is on the wrong side.") if is_misclassified else ui.describe_region(x, y)

    scene = ui.add_tap_handler(ui.build_field_scene(dataset, network, runner.theme), teach_row, describe_point)
    for index, item in enumerate(item for item in scene.items if item["type"] == "sprite"):
        item["animation"] = "shiver" if index in misclassified_rows else "idle" if misclassified_rows else "hop"
    if not misclassified_rows:
        scene.items.append(ui.build_confetti())
    elif not state.taught_rows:
        x, y, _label = dataset.rows[misclassified_rows[0]]
        scene.items.append(ui.build_hand((x, y)))
    step_count = h.b[ngettext("{n} nudge", "{n} nudges", len(state.taught_rows))]
    counter = h.p(".indicators")[ui.render_sprite("neuron"), step_count]
    return ui.Screen(scene=scene, score=[render_metrics(dataset.evaluate(network), runner.theme), counter])
