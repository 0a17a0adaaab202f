"""The record of a training run, from which every view takes its numbers."""

from dataclasses import dataclass, field, replace
from typing import Literal

from pylab.lab.config import OptimizerConfig
from pylab.lab.dataset import Dataset
from pylab.lab.metrics import ConfusionMatrix
from pylab.nn.activations import ActivationName
from pylab.nn.losses import LossName, compute_loss
from pylab.nn.network import Network, count_output_units
from pylab.nn.optimizers import Adam, OptimizerName
from pylab.nn.rng import Mulberry32

Verdict = Literal["solved", "impossible", "not_found"]

MAX_CHECKPOINTS = 512
MAX_STORED_WEIGHTS = 60_000
"""The approximate limit on the weights in all of a run's checkpoints, so a large network gets fewer checkpoints."""


@dataclass(frozen=True)
class TrainingConfig:
    """The hyperparameters of a run."""

    hidden_sizes: tuple[int, ...]
    learning_rate: float
    step_count: int
    seed: int
    activation: ActivationName = "sigmoid"
    optimizer: OptimizerName = "descent"
    loss: LossName = "cross_entropy"
    use_biases: bool = True
    randomize_biases: bool = True

    def create_network(self, input_count: int = 2, class_count: int = 2) -> Network:
        """Return an untrained network whose weights are uniform in [-1, 1), sampled from `seed`."""
        return Network.initialize(
            (input_count, *self.hidden_sizes, count_output_units(class_count)),
            Mulberry32(self.seed).uniform_signed,
            self.activation,
            use_biases=self.use_biases,
            randomize_biases=self.randomize_biases,
        )


@dataclass(frozen=True)
class Checkpoint:
    """The network after `step` updates or, in a resumable run, after `step` epochs."""

    step: int
    weights: list[float]
    """Empty in those older checkpoints of a resumable run that keep only their metrics."""
    loss: float
    correct_count: int
    reinitialized_unit: int | None = None
    """The index of the first-layer unit that the solver replaced just before this checkpoint."""
    test_loss: float = 0.0
    test_correct_count: int = 0
    is_edited: bool = False
    """Whether a weight was set by hand."""
    confusion_matrix: ConfusionMatrix = ()
    """Recorded by a resumable softmax run, on its test set or, if that is empty, on its training set."""


@dataclass(frozen=True)
class SearchResult:
    """The solver's conclusion. `witness` holds the indices of the rows that prove the verdict "impossible"."""

    verdict: Verdict
    attempt_count: int = 1
    witness: tuple[int, ...] = ()
    is_geometric: bool = False
    """Whether the initial network was constructed by an exact search instead of sampled."""


@dataclass(frozen=True)
class TrainingPhase:
    """The epochs after `start_epoch`, up to the next phase, were trained with `config`."""

    start_epoch: int
    config: OptimizerConfig


@dataclass(frozen=True)
class ResumeState:
    """What a resumable run needs, besides its checkpoints, to be continued or reproduced."""

    phases: tuple[TrainingPhase, ...] = ()
    adam: Adam = field(default_factory=lambda: Adam(0.0))
    """The optimizer as it was at the last checkpoint. Training continues on a copy."""
    edited_epochs: tuple[int, ...] = ()
    """The epochs after which a weight was set by hand."""
    diverged_epoch: int | None = None


@dataclass(frozen=True)
class TrainingRun:
    """A run on `dataset`, whose rows the weights take as they are. `search` is set by the solver alone."""

    dataset: Dataset
    config: TrainingConfig
    initial_network: Network
    checkpoints: list[Checkpoint]
    search: SearchResult | None = None
    test_set: Dataset | None = None
    """The rows that the checkpoints' test metrics refer to."""
    resume_state: ResumeState | None = None
    """Set by `pylab.lab.epochs` alone."""

    def __post_init__(self) -> None:
        sizes, layers = self.initial_network.layer_sizes, self.initial_network.layers
        expected_ends = len(self.dataset.columns), count_output_units(self.dataset.class_count)
        if (sizes[0], sizes[-1]) != expected_ends:
            raise ValueError(f"layer_sizes is {sizes}; the dataset needs (inputs, outputs) = {expected_ends}")
        if any(len(unit) != input_count + 1 for input_count, layer in zip(sizes, layers) for unit in layer):
            raise ValueError(f"a unit of initial_network does not match layer_sizes {sizes}")
        weight_count = sum(len(layer) * len(layer[0]) for layer in layers)
        allowed_counts = {weight_count, 0} if self.resume_state else {weight_count}
        if not self.checkpoints or not self.last_checkpoint.weights:
            raise ValueError("checkpoints must end with a checkpoint that has weights")
        if any(len(checkpoint.weights) not in allowed_counts for checkpoint in self.checkpoints):
            raise ValueError(f"every checkpoint must have {weight_count} weights")
        if self.search and not all(0 <= index < len(self.dataset) for index in self.search.witness):
            raise ValueError(f"witness is {self.search.witness}; expected indices below {len(self.dataset)}")

    @classmethod
    def from_network(cls, dataset: Dataset, config: TrainingConfig, network: Network) -> "TrainingRun":
        """Return a run of no steps, which holds a `network` that was not trained here."""
        loss = compute_loss(network.forward(dataset.columns)[-1], dataset.labels, config.loss)
        return cls(
            dataset, config, network, [Checkpoint(0, network.weights, loss, dataset.evaluate(network).correct_count)]
        )

    def get_network(self, index: int = -1) -> Network:
        """Return the network of the checkpoint at `index`."""
        return self.initial_network.with_weights(self.checkpoints[index].weights)

    @property
    def last_checkpoint(self) -> Checkpoint:
        return self.checkpoints[-1]

    @property
    def correct_count(self) -> int:
        """The number of training rows that the last checkpoint classifies correctly."""
        return self.last_checkpoint.correct_count

    @property
    def counts(self) -> dict[str, int]:
        """The values of a message's `{hits}` and `{total}`, at the last checkpoint."""
        return {"hits": self.correct_count, "total": len(self.dataset)}

    @property
    def is_solved(self) -> bool:
        return self.last_checkpoint.correct_count == len(self.dataset)

    @property
    def first_layer_size(self) -> int:
        return len(self.initial_network.layers[0])

    def downsample(self, checkpoint_count: int) -> "TrainingRun":
        """Return the run with about `checkpoint_count` checkpoints: the first, the last and every reinitialization."""
        stride = -(-len(self.checkpoints) // checkpoint_count)
        kept = [c for i, c in enumerate(self.checkpoints[:-1]) if i % stride == 0 or c.reinitialized_unit is not None]
        return replace(self, checkpoints=[*kept, self.last_checkpoint])


def compute_checkpoint_interval(step_count: int, weight_count: int) -> int:
    """Return the number of steps between checkpoints in a run of `step_count` steps and `weight_count` weights."""
    checkpoint_count = max(2, min(MAX_CHECKPOINTS, MAX_STORED_WEIGHTS // weight_count))
    return max(1, -(-step_count // checkpoint_count))
