"""Heuristics that find a training problem in a resumable run's learning curves."""

from typing import Literal

from pylab.lab.epochs import get_resume_state
from pylab.lab.run import Checkpoint, TrainingRun

Diagnosis = Literal["high_loss", "loss_rebound", "accuracy_gap", "test_loss_rebound", "penalized", "underfit"]
"""The first two are signs of overshooting, the next two of overfitting, and the last two of underfitting."""

_MIN_EPOCH = 5


def find_best_checkpoint(run: TrainingRun) -> Checkpoint:
    """Return the first checkpoint with the lowest test loss."""
    return min(run.checkpoints, key=lambda checkpoint: checkpoint.test_loss)


def diagnose_run(run: TrainingRun) -> Diagnosis | None:
    """Return the problem at the last checkpoint of `run`, or None if there is none or it is too early to tell."""
    checkpoints, last, phases = run.checkpoints, run.last_checkpoint, get_resume_state(run).phases
    if last.step < _MIN_EPOCH:
        return None
    has_penalty = bool(phases and (phases[-1].config.l1 or phases[-1].config.l2))
    accuracy, best = last.correct_count / len(run.dataset), find_best_checkpoint(run)
    if last.loss > 1.2 * checkpoints[0].loss and last.loss > 0.8:
        return "high_loss"
    if accuracy < 0.9 and last.loss > 1.5 * min(other.loss for other in checkpoints) + 0.05 and not has_penalty:
        return "loss_rebound"
    if run.test_set and accuracy - last.test_correct_count / len(run.test_set) > 0.08 and accuracy > 0.85:
        return "accuracy_gap"
    if accuracy < 0.9:
        return "penalized" if has_penalty else "underfit"
    return "test_loss_rebound" if last.test_loss > 1.5 * best.test_loss + 0.05 and last.loss < best.loss else None
