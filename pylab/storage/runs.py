"""The record type of a training run, and the rounding that lets it compress."""

from dataclasses import replace

from pylab.lab.jobs import Job
from pylab.lab.run import Checkpoint, TrainingRun
from pylab.storage.migrations import chain_migrations, migrate_fields, migrate_items, rename_keys
from pylab.storage.records import RecordType

SIGNIFICANT_BITS = 21
"""Leaves the low four bytes of a float zero. The relative error is below 5e-7."""
_SPLIT_FACTOR = 2.0 ** (53 - SIGNIFICANT_BITS) + 1
_SAFE_MARGIN = 0.01
"""An output that is further than this from 0.5 is not compared with the output of the unrounded network."""

migrate_network_v1_to_v2 = rename_keys(output="output_activation", biases="use_biases")
migrate_run_v1_to_v2 = chain_migrations(
    rename_keys(field="dataset", recipe="config", start="initial_network"),
    migrate_fields(
        config=rename_keys(
            hidden="hidden_sizes",
            rate="learning_rate",
            steps="step_count",
            optimiser="optimizer",
            biases="use_biases",
            draw_biases="randomize_biases",
        ),
        initial_network=migrate_network_v1_to_v2,
        checkpoints=migrate_items(rename_keys(hits="correct_count", moved="reinitialized_unit")),
        search=rename_keys(tries="attempt_count", measured="is_geometric"),
    ),
)
RUN_RECORD = RecordType(TrainingRun, migrations=(migrate_run_v1_to_v2,))


def train_and_quantize(training_job: Job[TrainingRun]) -> Job[TrainingRun]:
    """Return the run of `training_job` with its intermediate checkpoints rounded to `SIGNIFICANT_BITS`.

    The first and last checkpoints stay exact, as does any whose rounding would change a prediction.
    """
    run = yield from training_job
    checkpoints = list(run.checkpoints)
    for index in range(1, len(checkpoints) - 1):
        checkpoints[index] = _quantize_checkpoint(run, checkpoints[index])
        yield 1.0
    return replace(run, checkpoints=checkpoints)


def _quantize_checkpoint(run: TrainingRun, checkpoint: Checkpoint) -> Checkpoint:
    # Veltkamp's splitting: the high part of each value.
    loss, *weights = (
        (scaled := value * _SPLIT_FACTOR) - (scaled - value) for value in (checkpoint.loss, *checkpoint.weights)
    )
    dataset, network = run.dataset, run.initial_network
    outputs = network.with_weights(weights).predict_proba(dataset.columns)
    is_correct = dataset.check_outputs(outputs)
    is_unchanged = sum(is_correct) == checkpoint.correct_count and (
        all(abs(output - 0.5) > _SAFE_MARGIN for output in outputs)
        or is_correct == dataset.check_outputs(network.with_weights(checkpoint.weights).predict_proba(dataset.columns))
    )
    return replace(checkpoint, loss=loss, weights=weights) if is_unchanged else checkpoint
