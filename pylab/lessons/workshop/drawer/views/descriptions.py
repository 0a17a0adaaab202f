"""Text about a run: its settings, its history, and a diagnosis from its curves."""

from pylab.i18n import N_, _, format_number
from pylab.lab.config import OptimizerConfig
from pylab.lab.diagnosis import Diagnosis, diagnose_run, find_best_checkpoint
from pylab.lab.run import ResumeState
from pylab.lessons.workshop.drawer.training_controller import RunSnapshot
from pylab.nn.activations import ActivationName
from pylab.nn.optimizers import OptimizerName

ACTIVATION_NAMES: dict[ActivationName, str] = {"sigmoid": N_("sigmoid"), "tanh": N_("tanh"), "relu": N_("ReLU")}
OPTIMIZER_NAMES: dict[OptimizerName, str] = {"descent": N_("Descent"), "adam": N_("Adam")}
_DIAGNOSES: dict[Diagnosis, str] = {
    "high_loss": N_("The loss is higher than at the start: the steps overshoot. Lower the rate and start again."),
    "loss_rebound": N_("The training loss was lower earlier, so the steps may be overshooting. Try a lower rate."),
    "accuracy_gap": N_("It does better on the rows that it saw: overfitting. Try fewer units, L2, or more rows."),
    "test_loss_rebound": N_("The held-out loss was lowest at epoch {epoch}: since then it has been overfitting."),
    "penalized": N_("It does not fit the training rows. The penalty may be too strong, or the network too small."),
    "underfit": N_("It does not fit the training rows yet. Try more epochs, units or inputs, or another rate or seed."),
}


def format_decimal(value: float) -> str:
    """Return `value` without trailing zeros."""
    return format_number(value, len(f"{value:.6f}".rstrip("0").partition(".")[2]))


def format_batch_size(batch_size: int) -> str:
    return str(batch_size) if batch_size else _("all rows")


def format_accuracy(correct_count: int, total_count: int) -> str:
    """Return a percentage that is rounded down, so that 100% means every row."""
    if not total_count:
        return "–"
    return _("{number}%", number=format_number(1000 * correct_count // total_count / 10, 1))


def describe_history(state: ResumeState) -> list[str]:
    """Return a sentence for each training phase and manual edit in `state`, in order."""
    events = [(epoch, _("Epoch {epoch}: weights set by hand.", epoch=epoch)) for epoch in state.edited_epochs]
    for phase in state.phases:
        epoch, settings = phase.start_epoch, _describe_optimizer(phase.config)
        events.append((epoch, _("From epoch {epoch}: {method}.", epoch=epoch, method=settings)))
    return [text for _epoch, text in sorted(events, key=lambda event: event[0])]


def describe_snapshot(snapshot: RunSnapshot) -> str:
    """Return a sentence or two about the run of `snapshot`, as it was at its checkpoint."""
    loaded, checkpoint = snapshot
    if snapshot.has_diverged:
        return _(
            "It blew up in epoch {epoch}: each step overshot further, until a weight passed a billion. This is epoch "
            "{kept}. Lower the rate and start again.",
            epoch=loaded.stored.resume_state.diverged_epoch,
            kept=checkpoint.step,
        )
    if loaded.stored.is_untrained:
        return _("This network is untrained: its weights are random. Set the dials, then press TRAIN.")
    if checkpoint.is_edited and snapshot.is_last:
        return _("You set a weight by hand. Training will carry on from these weights.")
    result = _("No rows are held out, so nothing tests it.")
    if test_count := len(loaded.data.split.test_set):
        result = _("{hits} of {total} held-out rows are right.", hits=checkpoint.test_correct_count, total=test_count)
    if not snapshot.is_last:
        return f"{_('This is epoch {epoch}.', epoch=checkpoint.step)} {result}"
    if diagnosis := diagnose_run(loaded.run):
        return f"{result} {_(_DIAGNOSES[diagnosis], epoch=find_best_checkpoint(loaded.run).step)}"
    return result


def _describe_optimizer(config: OptimizerConfig) -> str:
    return _(
        "{optimiser}, rate {rate}, batch {batch}, L1 {l1}, L2 {l2}",
        optimiser=_(OPTIMIZER_NAMES[config.optimizer]),
        rate=format_decimal(config.learning_rate),
        batch=format_batch_size(config.batch_size),
        l1=format_decimal(config.l1),
        l2=format_decimal(config.l2),
    )
