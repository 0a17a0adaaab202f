from dataclasses import replace

import pytest

from pylab.lab import Checkpoint, Dataset, run_to_completion
from pylab.lab.config import NetworkConfig, OptimizerConfig
from pylab.lab.diagnosis import diagnose_run
from pylab.lab.epochs import start_run
from pylab.lab.run import ResumeState, TrainingPhase

DATASET = Dataset.from_rows((index, 0, index % 2) for index in range(100))


@pytest.mark.parametrize(
    ("epoch", "loss", "correct_count", "test_loss", "test_correct_count", "l2", "expected"),
    [
        (4, 2.0, 50, 2.0, 50, 0, None),
        (9, 2.0, 50, 2.0, 50, 0, "high_loss"),
        (9, 0.6, 60, 0.6, 60, 0, "loss_rebound"),
        (9, 0.1, 99, 0.3, 80, 0, "accuracy_gap"),
        (9, 0.1, 99, 0.9, 95, 0, "test_loss_rebound"),
        (9, 0.6, 60, 0.6, 60, 1, "penalized"),
        (9, 0.3, 80, 0.3, 80, 0, "underfit"),
        (9, 0.1, 99, 0.1, 99, 0, None),
    ],
)
def test_diagnosis_follows_the_curves(epoch, loss, correct_count, test_loss, test_correct_count, l2, expected):
    run = run_to_completion(start_run(DATASET, DATASET, NetworkConfig()))
    weights = run.last_checkpoint.weights
    checkpoints = [
        Checkpoint(0, weights, 0.7, 50, test_loss=0.7),
        Checkpoint(2, weights, 0.3, 80, test_loss=0.3),
        Checkpoint(epoch, weights, loss, correct_count, test_loss=test_loss, test_correct_count=test_correct_count),
    ]
    state = ResumeState((TrainingPhase(0, OptimizerConfig(l2=l2)),))
    assert diagnose_run(replace(run, checkpoints=checkpoints, resume_state=state)) == expected
