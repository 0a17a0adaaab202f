"""The Observatory's datasets, initial weights and training configurations, and single passes of training."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pylab.i18n import N_
from pylab.lab import Dataset, Job, Network, TrainingConfig, TrainingRun, run_to_completion, train
from pylab.lab.backward_pass import BackwardPass, compute_backward_pass
from pylab.lesson_framework import RequiredRun

DWARF, GIANT = 0, 1
PRETEND_STARS = Dataset.from_rows([(0.1, 0.1, DWARF), (0.2, 0.3, DWARF), (0.8, 0.9, GIANT), (0.9, 0.8, GIANT)])

PRETEND_POSITIONS = [(heat, light) for heat, light, _label in PRETEND_STARS.rows]
SORTER_CONFIG = TrainingConfig((3,), learning_rate=1.0, step_count=5000, seed=42, loss="squared", use_biases=False)
INITIAL_SORTER = Network(
    [
        [
            [0.3745401188473625, 0.5986584841970366, 0.0],
            [0.9507143064099162, 0.15601864044243652, 0.0],
            [0.7319939418114051, 0.15599452033620265, 0.0],
        ],
        [[0.05808361216819946, 0.8661761457749352, 0.6011150117432088, 0.0]],
    ],
    use_biases=False,
)
"""The first nine draws of numpy's `RandomState(42).rand`, which fill its two matrices row by row."""

_BOARD_CONFIG = TrainingConfig((), learning_rate=0.3, step_count=300, seed=1, optimizer="adam", randomize_biases=False)
WIDTHS = (3, 10, 30, 100)
WIDE_STEPS, WIDE_CHECKPOINTS = 500, 25
RACE_WIDTHS, RACE_SEEDS = (3, 10), range(1, 21)


def train_sorter(dataset: Dataset = PRETEND_STARS, step_count: int = SORTER_CONFIG.step_count) -> Job[TrainingRun]:
    return train(dataset, replace(SORTER_CONFIG, step_count=step_count), INITIAL_SORTER)


SORTER_RUN = RequiredRun("sorter", lambda _runner: train_sorter())


def train_wide(width: int) -> Job[TrainingRun]:
    """Train `width` hidden units from signed weights, since 100 positive weights would saturate the output."""
    run = yield from train(PRETEND_STARS, replace(SORTER_CONFIG, hidden_sizes=(width,), step_count=WIDE_STEPS))
    return run.downsample(WIDE_CHECKPOINTS)


def build_checkerboard(size: int) -> Dataset:
    """Return a `size` × `size` checkerboard with unit spacing, centred on the origin."""
    middle = (size - 1) / 2
    return Dataset.from_rows((i - middle, j - middle, (i + j) % 2) for j in range(size) for i in range(size))


def build_board_config(width: int, *, use_biases: bool) -> TrainingConfig:
    """Biases start at 0, so `use_biases` changes nothing else about the initial network."""
    return replace(_BOARD_CONFIG, hidden_sizes=(width,), use_biases=use_biases)


def build_race_config(width: int, seed: int) -> TrainingConfig:
    return TrainingConfig((width,), 0.1, 400, seed, activation="tanh", optimizer="adam", randomize_biases=False)


PHASES = {"guess": N_("Guess"), "error": N_("Error"), "blame": N_("Blame"), "nudge": N_("Nudge")}


class TrainingPass(NamedTuple):
    network: Network
    rows: list[BackwardPass]
    """One for each pretend star."""
    loss: float
    updated_network: Network


@cache
def compute_pass(pass_count: int) -> TrainingPass:
    """Return the pass that follows `pass_count` others, in the run that TRAIN makes."""
    run = run_to_completion(train_sorter(step_count=pass_count + 1))
    network = run.get_network(-2)
    rows = [compute_backward_pass(network, row, SORTER_CONFIG.loss) for row in PRETEND_STARS.rows]
    return TrainingPass(network, rows, run.checkpoints[-2].loss, run.get_network())
