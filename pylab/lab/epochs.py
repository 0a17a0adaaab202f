"""Resumable mini-batch training: a run that can be stopped, edited by hand and continued with other settings.

Runs are immutable, so each function returns a new run. A checkpoint's `step` counts epochs.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import sqrt

from pylab.lab.config import SEED_COUNT, NetworkConfig, OptimizerConfig
from pylab.lab.dataset import Dataset
from pylab.lab.jobs import Job, scale_progress
from pylab.lab.run import MAX_STORED_WEIGHTS, Checkpoint, ResumeState, TrainingConfig, TrainingPhase, TrainingRun
from pylab.lab.training import evaluate_chunks, split_into_chunks, train_step
from pylab.nn.network import Network
from pylab.nn.optimizers import Adam, GradientDescent, Optimizer
from pylab.nn.rng import Mulberry32

MAX_WEIGHT = 1e9
"""A run has diverged once a weight exceeds this magnitude."""
MAX_EPOCH_CHECKPOINTS = 110
_OPERATIONS_BETWEEN_CHECKPOINTS = 250_000
"""Rows times weights. If an epoch costs less than this, the checkpoint interval grows with the epoch number."""


def start_run(training_set: Dataset, test_set: Dataset, config: NetworkConfig) -> Job[TrainingRun]:
    """Return an untrained run, with the checkpoint of epoch 0. `test_set` may be empty."""
    network = config.create_network(len(training_set.columns), training_set.class_count)
    checkpoint = yield from _create_checkpoint(0, network, training_set, test_set)
    return restore_run(training_set, test_set, config, [checkpoint], ResumeState())


def restore_run(
    training_set: Dataset, test_set: Dataset, config: NetworkConfig, checkpoints: list[Checkpoint], state: ResumeState
) -> TrainingRun:
    """Return the run that recorded `checkpoints` and `state`. Raises ValueError if they do not fit the datasets."""
    network = config.create_network(len(training_set.columns), training_set.class_count)
    weight_count, adam = len(network.weights), state.adam
    if {len(adam.first_moments), len(adam.second_moments)} != {weight_count if adam.step_count else 0}:
        raise ValueError(f"Adam's moments do not match {weight_count} weights")
    if min([adam.step_count, *adam.second_moments]) < 0:
        raise ValueError("Adam's step_count and second_moments must not be negative")
    if any(max(map(abs, checkpoint.weights), default=0) > MAX_WEIGHT for checkpoint in checkpoints):
        raise ValueError(f"a checkpoint has a weight beyond {MAX_WEIGHT}")
    training_config = TrainingConfig(config.hidden_sizes, 0.0, 0, config.seed, config.activation)
    run = TrainingRun(training_set, training_config, network, checkpoints, None, test_set, state)
    return _update_run(run, checkpoints, state)


def get_resume_state(run: TrainingRun) -> ResumeState:
    """Return the state of a `run` that `start_run` or `restore_run` created."""
    if run.resume_state is None:
        raise ValueError("run is not resumable: its resume_state is None")
    return run.resume_state


def edit_weight(run: TrainingRun, index: int, value: float) -> Job[TrainingRun]:
    """Return `run` with the weight at `index` of its last checkpoint set to `value`."""
    last, state = run.last_checkpoint, get_resume_state(run)
    network = run.initial_network.with_weights([*last.weights[:index], value, *last.weights[index + 1 :]])
    checkpoint = yield from _create_checkpoint(last.step, network, run.dataset, run.test_set)
    if not last.is_edited:
        state = replace(state, edited_epochs=(*state.edited_epochs, last.step))
    earlier = run.checkpoints[:-1] if last.is_edited else run.checkpoints
    return _update_run(run, _append_checkpoint(earlier, replace(checkpoint, is_edited=True)), state)


def train_epochs(
    run: TrainingRun,
    config: OptimizerConfig,
    last_epoch: int,
    on_checkpoint: Callable[[TrainingRun], object] = lambda _run: None,
) -> Job[TrainingRun]:
    """Return `run` continued with `config` up to `last_epoch`, or up to its last checkpoint before it diverges.

    `on_checkpoint` receives the run at each new checkpoint. An epoch's row order depends only on the seed and the
    epoch number, so continuing from any of those runs gives the same weights as training without interruption.
    """
    network, state, start_epoch = run.get_network(), get_resume_state(run), run.last_checkpoint.step
    if not state.phases or state.phases[-1].config != config:
        state = replace(state, phases=(*state.phases, TrainingPhase(start_epoch, config)))
    adam = replace(state.adam, learning_rate=config.learning_rate) if config.optimizer == "adam" else Adam(0.0)
    optimizer = adam if config.optimizer == "adam" else GradientDescent(config.learning_rate)
    max_interval = _OPERATIONS_BETWEEN_CHECKPOINTS // (len(run.dataset) * len(network.weights))
    for epoch in range(start_epoch + 1, last_epoch + 1):
        low, high = ((epoch - start_epoch - remainder) / (last_epoch - start_epoch) for remainder in (1, 0.2))
        rows = list(run.dataset.rows)
        Mulberry32(run.config.seed + SEED_COUNT * epoch).shuffle(rows)
        trained_network = yield from scale_progress(low, high, _train_epoch(network, rows, config, optimizer))
        if trained_network is None:
            return _update_run(run, run.checkpoints, replace(state, diverged_epoch=epoch))
        network = trained_network
        if epoch == last_epoch or epoch - run.last_checkpoint.step >= min(epoch // 16, max_interval):
            evaluation = _create_checkpoint(epoch, network, run.dataset, run.test_set)
            checkpoint = yield from scale_progress(high, high, evaluation)
            state = replace(state, adam=replace(adam))
            run = _update_run(run, _append_checkpoint(run.checkpoints, checkpoint), state)
            on_checkpoint(run)
    return run


def _train_epoch(
    network: Network, rows: Sequence[Sequence[float]], config: OptimizerConfig, optimizer: Optimizer
) -> Job[Network | None]:
    """Return `network` after a step for each batch of `rows`, or None if it diverges. The last batch may be smaller."""
    weight_count, batch_size = len(network.weights), config.batch_size or len(rows)
    for start in range(0, len(rows), batch_size):
        batch = split_into_chunks(rows[start : start + batch_size], weight_count)
        step = train_step(network, batch, optimizer, l1=config.l1, l2=config.l2)
        network, _ = yield from scale_progress(start / len(rows), min(1, (start + batch_size) / len(rows)), step)
        if not max(map(abs, network.weights)) <= MAX_WEIGHT:
            return None
    return network


def _create_checkpoint(epoch: int, network: Network, dataset: Dataset, test_set: Dataset | None) -> Job[Checkpoint]:
    weights = network.weights
    training = yield from scale_progress(
        0, 0.5, evaluate_chunks(network, split_into_chunks(dataset.rows, len(weights)))
    )
    test_chunks = split_into_chunks(test_set.rows if test_set else (), len(weights))
    test = yield from scale_progress(0.5, 1, evaluate_chunks(network, test_chunks))
    return Checkpoint(
        epoch,
        weights,
        training.loss,
        training.correct_count,
        test_loss=test.loss,
        test_correct_count=test.correct_count,
        confusion_matrix=(test if test_set else training).confusion_matrix if dataset.class_count > 2 else (),
    )


def _update_run(run: TrainingRun, checkpoints: list[Checkpoint], state: ResumeState) -> TrainingRun:
    """Return `run` with `checkpoints` and `state`, and with a config that describes the latest phase."""
    config = replace(run.config, step_count=checkpoints[-1].step)
    if state.phases:
        latest = state.phases[-1].config
        config = replace(config, learning_rate=latest.learning_rate, optimizer=latest.optimizer)
    return replace(run, config=config, checkpoints=checkpoints, resume_state=state)


def _append_checkpoint(earlier: Sequence[Checkpoint], checkpoint: Checkpoint) -> list[Checkpoint]:
    """Return `earlier` plus `checkpoint`, within the limits on stored weights and on checkpoints."""
    checkpoints = [*earlier, checkpoint]
    with_weights = [index for index, other in enumerate(checkpoints) if other.weights]
    if len(with_weights) > max(3, MAX_STORED_WEIGHTS // len(checkpoint.weights)):
        index = with_weights[_find_most_redundant([checkpoints[i] for i in with_weights])]
        checkpoints[index] = replace(checkpoints[index], weights=[])
    if len(checkpoints) > MAX_EPOCH_CHECKPOINTS:
        del checkpoints[_find_most_redundant(checkpoints)]
    return checkpoints


def _find_most_redundant(checkpoints: Sequence[Checkpoint]) -> int:
    """Return the index of the inner checkpoint whose removal leaves the smallest gap, preferring unedited ones.

    Gaps early in the run weigh more.
    """
    costs = [
        (checkpoint.is_edited, (following.step - previous.step) / sqrt(previous.step + 1))
        for previous, checkpoint, following in zip(checkpoints, checkpoints[1:], checkpoints[2:])
    ]
    return 1 + costs.index(min(costs))
