"""A round is a sequence of Adam steps between unit reinitializations. A chain of rounds is one training run."""

from dataclasses import dataclass, replace

from pylab.lab.jobs import Job
from pylab.lab.metrics import Metrics
from pylab.lab.run import Checkpoint, TrainingConfig, TrainingRun
from pylab.lab.solver.padding_units import create_padding_function
from pylab.lab.solver.standardized import StandardizedDataset
from pylab.lab.training import evaluate_chunks, train_step
from pylab.nn.network import Network
from pylab.nn.optimizers import Adam

EVALUATION_INTERVAL = 20
"""The number of steps between evaluations."""
MAX_EVALUATED_CELLS = 3_000_000
"""Each checkpoint is evaluated on the whole dataset, so their number is limited to about this much work."""


@dataclass(eq=False)
class TrainingRound:
    """Starts a new Adam optimizer from weights in raw units, so that a run can be reproduced from its checkpoints."""

    standardized: StandardizedDataset
    seed: int
    initial_network: Network
    previous: "TrainingRound | None" = None
    reinitialized_unit: int | None = None

    def __post_init__(self) -> None:
        self.first_step: int = self.previous.first_step + self.previous.step_count + 1 if self.previous else 0
        """The step of the run at which this round starts. A reinitialization counts as one step."""
        self.network = self.standardized.scaler.to_standardized_network(self.initial_network)
        """The current network, which takes standardized inputs."""
        self.best_step = 0
        """The evaluated step with the most correct rows, and among those the lowest loss."""
        self._metrics_by_step: dict[int, Metrics] = {}
        self._history = [self.network]
        self._adam = Adam(self.standardized.learning_rate)

    @property
    def step_count(self) -> int:
        return len(self._history) - 1

    @property
    def best_metrics(self) -> Metrics:
        return self._metrics_by_step[self.best_step]

    @property
    def best_network(self) -> Network:
        return self.get_network(self.best_step)

    def get_network(self, step: int) -> Network:
        """Return the network after `step` steps of this round, in raw units."""
        return self.standardized.scaler.to_raw_network(self._history[step]) if step else self.initial_network

    def train_interval(self) -> Job[Metrics]:
        """Train for `EVALUATION_INTERVAL` steps and return the resulting metrics."""
        batches = self.standardized.batches
        for step in range(self.step_count, self.step_count + EVALUATION_INTERVAL):
            batch = batches[(self.first_step + step) % len(batches)]
            self.network, _ = yield from train_step(self.network, [batch], self._adam)
            self._history.append(self.network)
        return (yield from self.evaluate())

    def evaluate(self) -> Job[Metrics]:
        """Evaluate the current network, and record and return its metrics."""
        step = self.step_count
        metrics = yield from evaluate_chunks(self.get_network(step), self.standardized.raw_batches)
        is_best = not self._metrics_by_step or rank_metrics(metrics) > rank_metrics(self.best_metrics)
        self._metrics_by_step[step] = metrics
        if is_best:
            self.best_step = step
        return metrics

    def build_run(self, unit_count: int) -> Job[TrainingRun]:
        """Return the run from the first round to this round's best step, padded to `unit_count` units."""
        chain = [(self, self.best_step)]
        while previous := chain[0][0].previous:
            chain.insert(0, (previous, previous.step_count))
        standardized, checkpoints = self.standardized, []
        pad_network = create_padding_function(standardized, unit_count, len(self.initial_network.layers[0]))
        cell_count = len(standardized.dataset) * (standardized.input_count + 10) * unit_count
        max_checkpoints = max(1, MAX_EVALUATED_CELLS // (cell_count * len(chain)))
        for training_round, last_step in chain:
            # Early steps are the largest, so more of them are kept.
            steps = [step for step in range(last_step) if step % (1 if step < 12 else 2 if step < 40 else 5) == 0]
            for step in [*steps[:: len(steps) // max_checkpoints + 1], last_step]:
                network = pad_network(training_round.get_network(step))
                metrics = yield from evaluate_chunks(network, standardized.raw_batches)
                run_step, unit = training_round.first_step + step, None if step else training_round.reinitialized_unit
                checkpoints.append(Checkpoint(run_step, network.weights, metrics.loss, metrics.correct_count, unit))
        config = replace(create_solver_config(standardized, unit_count, self.seed), step_count=checkpoints[-1].step)
        return TrainingRun(standardized.dataset, config, pad_network(chain[0][0].initial_network), checkpoints)


def rank_metrics(metrics: Metrics) -> tuple[int, float]:
    """Return a sort key that prefers more correct rows, and then a lower loss."""
    return metrics.correct_count, -metrics.loss


def rank_round(training_round: TrainingRound) -> tuple[int, float]:
    """Return `rank_metrics` of the best step of `training_round`."""
    return rank_metrics(training_round.best_metrics)


def create_solver_config(standardized: StandardizedDataset, unit_count: int, seed: int) -> TrainingConfig:
    """Return the solver's configuration. A `unit_count` of 1 means no hidden layer."""
    hidden_sizes = (unit_count,) if unit_count > 1 else ()
    return TrainingConfig(hidden_sizes, standardized.learning_rate, 0, seed, optimizer="adam")
