"""The Granary's datasets and training configurations, and what can be read from the weights. Label 1 is good grain."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pylab.lab import Dataset, Job, Network, Point, TrainingConfig, TrainingRun, train
from pylab.lessons.granary.notebook import GOAL_PERCENT
from pylab.nn.columns import dot
from pylab.nn.network import Unit
from pylab.nn.rng import Mulberry32

MOULDY, GOOD = 0, 1
TRAIN_COUNT, TEST_COUNT = 400, 200

SEED, GAP, NOISE = 2365, 0.586, 0.1
CORNERS: dict[str, Point] = {"cold-wet": (-1, 1), "hot-wet": (1, 1), "cold-dry": (-1, -1), "hot-dry": (1, -1)}
ONE_UNIT_CONFIG = TrainingConfig(hidden_sizes=(), learning_rate=5, step_count=400, seed=1)
TWO_LAYER_CONFIG = replace(ONE_UNIT_CONFIG, hidden_sizes=(2,))
CORNER_LINE = Network([[[-5, 5, 5 * GAP]]])
"""One line, set by hand, that cuts off the hot and dry corner."""
HAND_SET_NETWORK = Network([[[1, -1, GAP], [-1, 1, GAP]], [[1, 1, -1.5]]], "step", "step")
"""The raptors' weights before the rain."""

CELLAR_SEED, CELLAR_GAP = 12, 0.918
UNIT_COUNTS = (1, 2, 3, 4, 6, 8)
"""The hidden layer sizes offered for twelve inputs."""


class DatasetSplit(NamedTuple):
    train: Dataset
    test: Dataset


def _split(rows: list[tuple[float, ...]]) -> DatasetSplit:
    return DatasetSplit(Dataset.from_rows(rows[:TRAIN_COUNT]), Dataset.from_rows(rows[TRAIN_COUNT:]))


@cache
def get_map_split() -> DatasetSplit:
    """Return rows of (temperature, humidity, label): mouldy if the two differ by more than `GAP` plus noise."""
    rng = Mulberry32(SEED)
    rows: list[tuple[float, ...]] = []
    for _store in range(TRAIN_COUNT + TEST_COUNT):
        warmth, damp = round(rng.uniform_signed(), 3), round(rng.uniform_signed(), 3)
        rows.append((warmth, damp, MOULDY if abs(warmth - damp) + rng.normal_pair(NOISE)[0] > GAP else GOOD))
    return _split(rows)


@cache
def get_cellar_split() -> DatasetSplit:
    """Return rows of three noisy gauges for each of four quantities: mouldy if either pair differs widely."""
    rng = Mulberry32(CELLAR_SEED)
    rows: list[tuple[float, ...]] = []
    for _store in range(TRAIN_COUNT + TEST_COUNT):
        warmth, damp, draught, weight = quantities = [rng.uniform_signed() for _quantity in range(4)]
        gauges = [round(quantity + rng.normal_pair(NOISE)[0], 2) for quantity in quantities for _gauge in range(3)]
        rows.append((*gauges, MOULDY if max(abs(warmth - damp), abs(draught - weight)) > CELLAR_GAP else GOOD))
    return _split(rows)


def build_cellar_config(unit_count: int, seed: int) -> TrainingConfig:
    return TrainingConfig(hidden_sizes=(unit_count,), learning_rate=0.2, step_count=120, seed=seed, optimizer="adam")


def train_sparsely(dataset: Dataset, config: TrainingConfig) -> Job[TrainingRun]:
    """Train on `dataset`, keeping few checkpoints, spaced quadratically since most changes early."""
    run = yield from train(dataset, config)
    count = 40 if len(dataset.columns) == 2 else 12
    kept_steps = {round(config.step_count * (i / count) ** 2) for i in range(count + 1)}
    return replace(run, checkpoints=[checkpoint for checkpoint in run.checkpoints if checkpoint.step in kept_steps])


def train_on_map(config: TrainingConfig) -> Job[TrainingRun]:
    return train_sparsely(get_map_split().train, config)


def train_in_cellar(unit_count: int, seed: int) -> Job[TrainingRun]:
    return train_sparsely(get_cellar_split().train, build_cellar_config(unit_count, seed))


def to_step_network(network: Network) -> Network:
    """Return `network` with step activations: 1 (a white pebble) for a sum of 0 or more, and otherwise 0."""
    return replace(network, activation="step", output_activation="step")


def compute_binary_activations(network: Network, point: Point) -> list[bool]:
    """Return the step activation of each unit of `network` at `point`, the output last."""
    return [bool(activation) for layer in to_step_network(network).trace(point) for _sum, activation in layer]


def to_percent(accuracy: float) -> int:
    """Return `accuracy` as a whole percentage, never rounded up to the goal or to 100."""
    percent = round(100 * accuracy)
    return percent - (percent in (GOAL_PERCENT, 100) and accuracy < percent / 100)


def get_training_percent(run: TrainingRun) -> int:
    return to_percent(run.correct_count / len(run.dataset))


def has_learned(run: TrainingRun) -> bool:
    """Return whether `run` reaches the goal both with sigmoid and with step activations."""
    rounded_count = run.dataset.evaluate(to_step_network(run.get_network())).correct_count
    return 100 * min(run.correct_count, rounded_count) >= GOAL_PERCENT * len(run.dataset)


class LearnedFeature(NamedTuple):
    """The corner that a hidden unit separates from the centre, and the unit's activation there."""

    corner: str
    is_white: bool


def identify_feature(unit: Unit) -> LearnedFeature:
    """Return the corner at which the sum of `unit` is furthest from its sign at the centre."""
    is_white = unit[-1] < 0
    corner = max(CORNERS, key=lambda corner: dot(unit[:2], CORNERS[corner]) * (1 if is_white else -1))
    return LearnedFeature(corner, is_white)
