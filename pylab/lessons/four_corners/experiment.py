"""The experiment: XOR as four Gaussian clusters, a third of them held out, and its training configuration."""

from dataclasses import dataclass
from functools import cached_property

from pylab.lab import Dataset, Job, Network, TrainingConfig, TrainingRun, train
from pylab.nn.rng import Mulberry32

CENTRES = ((1, 1), (1, -1), (-1, -1), (-1, 1))
CORNERS = range(len(CENTRES))
STANDARD_DEVIATION, DATA_SEED = 0.18, 7
UNIT_COUNTS = range(1, 5)
SEEDS = range(7, 107)
"""The seeds that the player can choose, cyclically."""
PASS_MARK = 190
"""0.95 of the held-out points."""


def get_corner_label(corner: int) -> int:
    """Opposite signs are class 1."""
    x, y = CENTRES[corner]
    return int(x * y < 0)


def _generate_rows(count: int) -> list[tuple[float, float, int]]:
    rng, rows = Mulberry32(DATA_SEED), []
    for i in range(count):
        (x, y), (dx, dy) = CENTRES[i % 4], rng.normal_pair(STANDARD_DEVIATION)
        rows.append((x + dx, y + dy, get_corner_label(i % 4)))
    return rows


_ROWS = _generate_rows(600)
TRAINING_SET, TEST_SET = Dataset.from_rows(_ROWS[:400]), Dataset.from_rows(_ROWS[400:])


def build_config(unit_count: int, seed: int) -> TrainingConfig:
    return TrainingConfig((unit_count,), 0.05, 400, seed, "tanh", "adam", randomize_biases=False)


def train_trial(unit_count: int, seed: int) -> Job[TrainingRun]:
    return train(TRAINING_SET, build_config(unit_count, seed))


def compute_corner_sums(network: Network, unit: int) -> list[float]:
    return [network.trace(centre)[0][unit][0] for centre in CENTRES]


def find_positive_corners(network: Network, unit: int) -> list[int]:
    return [corner for corner, total in enumerate(compute_corner_sums(network, unit)) if total > 0]


@dataclass(frozen=True)
class Trial:
    """A finished run, stored as its final weights, from which its scores are computed."""

    unit_count: int
    seed: int
    weights: list[float]

    def __post_init__(self) -> None:
        if self.unit_count not in UNIT_COUNTS or self.seed not in SEEDS or len(self.weights) != 4 * self.unit_count + 1:
            raise ValueError(f"a trial has {self.unit_count} units, seed {self.seed} and {len(self.weights)} weights")

    @classmethod
    def from_run(cls, run: TrainingRun) -> "Trial":
        return cls(run.first_layer_size, run.config.seed, run.last_checkpoint.weights)

    @cached_property
    def network(self) -> Network:
        return build_config(self.unit_count, self.seed).create_network().with_weights(self.weights)

    @cached_property
    def train_correct_count(self) -> int:
        return TRAINING_SET.evaluate(self.network).correct_count

    @cached_property
    def test_correct_count(self) -> int:
        return TEST_SET.evaluate(self.network).correct_count

    @property
    def has_passed(self) -> bool:
        return self.test_correct_count >= PASS_MARK

    @property
    def has_stalled(self) -> bool:
        """Whether the run failed despite having enough units."""
        return self.unit_count > 1 and not self.has_passed
