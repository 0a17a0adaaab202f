"""The training step and the evaluation that every trainer uses, and full-batch training of a fixed configuration."""

from collections.abc import Sequence
from math import copysign
from typing import NamedTuple

from pylab.lab.dataset import Dataset
from pylab.lab.jobs import Job, scale_progress
from pylab.lab.metrics import Metrics
from pylab.lab.run import Checkpoint, TrainingConfig, TrainingRun, compute_checkpoint_interval
from pylab.nn.columns import Column
from pylab.nn.losses import LossName, compute_loss, compute_output_deltas
from pylab.nn.network import Network, predict_from_outputs
from pylab.nn.optimizers import OPTIMIZERS, Optimizer

CHUNK_OPERATIONS = 80_000
"""The number of rows times weights that are processed between two yields."""


class Chunk(NamedTuple):
    """Rows that are processed in one pass, as input columns and labels."""

    columns: Sequence[Column]
    labels: Sequence[int]


class StepResult(NamedTuple):
    network: Network
    """The network after the update."""
    outputs: Sequence[Column]
    """The outputs for the last chunk, before the update."""


def split_into_chunks(rows: Sequence[Sequence[float]], weight_count: int) -> list[Chunk]:
    """Return `rows` as chunks that a network of `weight_count` weights processes in a few milliseconds."""
    size, chunks = max(8, CHUNK_OPERATIONS // weight_count), []
    for start in range(0, len(rows), size):
        *columns, labels = zip(*rows[start : start + size])
        chunks.append(Chunk(columns, list(map(int, labels))))
    return chunks


def train_step(
    network: Network,
    batch: Sequence[Chunk],
    optimizer: Optimizer,
    loss: LossName = "cross_entropy",
    l1: float = 0.0,
    l2: float = 0.0,
) -> Job[StepResult]:
    """Update `network` once with the gradient of `loss` plus the `l1` and `l2` penalties. Yields after each chunk.

    The gradients of several chunks in `batch` are averaged, weighted by their row counts.
    """
    gradients: list[float] = []
    for chunk_number, (columns, labels) in enumerate(batch, 1):
        activations = network.forward(columns)
        chunk_gradients = network.compute_gradients(activations, *compute_output_deltas(activations[-1], labels, loss))
        if len(batch) == 1:
            gradients = chunk_gradients
        else:
            fraction = len(labels) / sum(len(chunk.labels) for chunk in batch)
            totals = gradients or [0.0] * len(chunk_gradients)
            gradients = [total + fraction * gradient for total, gradient in zip(totals, chunk_gradients)]
        yield chunk_number / len(batch)
    if l1 or l2:
        # A bias is treated as a weight of 0, where the penalty's gradient is 0.
        weights = [w for layer in network.layers for unit in layer for w in (*unit[:-1], 0.0)]
        gradients = [g + l2 * w + copysign(l1, w) if w else g for g, w in zip(gradients, weights)]
    return StepResult(network.with_weights(optimizer(network.weights, gradients)), activations[-1])


def evaluate_chunks(network: Network, chunks: Sequence[Chunk]) -> Job[Metrics]:
    """Return the metrics and mean cross-entropy of `network` on all `chunks`. Yields after each chunk."""
    labels = [label for chunk in chunks for label in chunk.labels]
    loss, predictions = 0.0, list[int]()
    for chunk in chunks:
        outputs = network.forward(chunk.columns)[-1]
        loss += compute_loss(outputs, chunk.labels) * (len(chunk.labels) / len(labels))
        predictions += predict_from_outputs(outputs)
        yield len(predictions) / len(labels)
    return Metrics.from_predictions(labels, predictions, max(2, len(network.layers[-1])), loss)


def train(dataset: Dataset, config: TrainingConfig, initial_network: Network | None = None) -> Job[TrainingRun]:
    """Take `config.step_count` full-batch steps from `initial_network`, which defaults to `config`'s seeded one."""
    network = initial_network = initial_network or config.create_network(len(dataset.columns), dataset.class_count)
    optimizer, batch = OPTIMIZERS[config.optimizer](config.learning_rate), [Chunk(dataset.columns, dataset.labels)]
    step_count, checkpoints = config.step_count, []
    interval = compute_checkpoint_interval(step_count, len(network.weights))

    def add_checkpoint(step: int, network: Network, outputs: Sequence[Column]) -> None:
        metrics = Metrics.from_predictions(dataset.labels, predict_from_outputs(outputs), dataset.class_count)
        loss = compute_loss(outputs, dataset.labels, config.loss)
        checkpoints.append(Checkpoint(step, network.weights, loss, metrics.correct_count))

    for step in range(step_count):
        progress = step / step_count
        result = yield from scale_progress(progress, progress, train_step(network, batch, optimizer, config.loss))
        if step % interval == 0:
            add_checkpoint(step, network, result.outputs)
        network = result.network
    add_checkpoint(step_count, network, network.forward(dataset.columns)[-1])
    return TrainingRun(dataset, config, initial_network, checkpoints)
