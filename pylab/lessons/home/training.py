"""Trains the Golem on a set of examples."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from pylab.lab import Dataset, Job, Network, TrainingConfig, TrainingRun, solve, train
from pylab.lessons.home.creatures import Rulers, measure_creature
from pylab.lessons.home.state import NightResult, TrainingInput

_SINGLE_CLASS_CONFIG = TrainingConfig((), learning_rate=2.0, step_count=40, seed=1)
"""The solver requires both classes, so one class gets plain gradient descent on one unit."""
_WARM_START_CONFIG = TrainingConfig((), learning_rate=0.1, step_count=3, seed=1, optimizer="adam")


def build_dataset(creatures: Iterable[int], labels: Iterable[int], rulers: Rulers) -> Dataset:
    return Dataset.from_rows((*measure_creature(each, rulers), label) for each, label in zip(creatures, labels))


@lru_cache(8)
def build_training_set(training_input: TrainingInput) -> Dataset:
    """Return the examples as sorted rows, so that the order of labelling does not affect training."""
    rows = ((*measure_creature(each // 2, training_input.rulers), each % 2) for each in training_input.examples)
    return Dataset.from_rows(sorted(rows))


def build_test_set(result: NightResult) -> Dataset:
    """Return the creatures that have reached the gate so far."""
    return build_dataset(result.creatures, result.labels, result.training_input.rulers)


def train_golem(training_input: TrainingInput) -> Job[TrainingRun]:
    """Return the run for `training_input`, which must have an example."""
    dataset = build_training_set(training_input)
    if len(set(dataset.labels)) < 2:
        return train(dataset, _SINGLE_CLASS_CONFIG)
    return solve(dataset, training_input.fence_count)


def continue_training(training_input: TrainingInput, network: Network) -> Job[TrainingRun]:
    """Take a few steps from `network`, to display while the solver works on a large set."""
    return train(build_training_set(training_input), _WARM_START_CONFIG, network)


def predict_creatures(network: Network, creatures: Iterable[int], rulers: Rulers) -> list[int]:
    points = [measure_creature(creature, rulers) for creature in creatures]
    return network.predict_labels(list(zip(*points))) if points else []


def compute_learning_curve(result: NightResult) -> Job[tuple[tuple[int, int], ...]]:
    """Return the test score after the first 1, 2, 4, ... examples, and after all of them."""
    examples, test_set, points = result.training_input.examples, build_test_set(result), []
    for count in (count for count in (1, 2, 4, 8, 16, 32, 64) if count < len(examples)):
        run = yield from train_golem(replace(result.training_input, examples=examples[:count]))
        points.append((count, test_set.evaluate(run.get_network()).correct_count))
    return (*points, (len(examples), result.correct_count))
