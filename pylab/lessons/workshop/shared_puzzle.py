"""Opens a share link in a step and a run slot of its own, so that the player's work is unchanged."""

from dataclasses import replace
from functools import partial

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import TrainingConfig, TrainingRun, solve
from pylab.lesson_framework import record_run, render_run, render_train_button, steps
from pylab.lesson_framework.run_descriptions import describe_training
from pylab.lessons.workshop import prompts
from pylab.lessons.workshop.network_builder import render_network_screen
from pylab.lessons.workshop.sharing import REJECTION_MESSAGES, read_share_code
from pylab.lessons.workshop.shelf import render_keep_button
from pylab.lessons.workshop.state import WorkshopRunner, WorkshopState
from pylab.lessons.workshop.trainer import describe_run, open_dataset
from pylab.lessons.workshop.widgets import SECONDARY_CSS, render_link
from pylab.storage.share_link import ShareLinkError, SharePayload

_STEP_ID = "gift"


def _build_run(payload: SharePayload) -> TrainingRun | None:
    """Return a run of no steps that holds the weights of `payload`, if it has any. Its score is computed here."""
    if not (network := payload.network):
        return None
    config = TrainingConfig(network.layer_sizes[1:-1], 0.0, 0, payload.seed)
    return TrainingRun.from_network(payload.dataset, config, network)


def open_share_link(runner: WorkshopRunner, code: str) -> None:
    try:
        payload = read_share_code(code)
    except ShareLinkError as error:
        runner.session.notice = _(REJECTION_MESSAGES[error.reason])
        return
    runner.state.share_code = code
    runner.save_run(_STEP_ID, _build_run(payload))
    runner.go_to(_STEP_ID)


def _render_shared_puzzle(runner: WorkshopRunner) -> ui.Screen:
    try:
        payload = read_share_code(runner.state.share_code)
    except ShareLinkError:
        speech = _("No puzzle has come yet. Open a friend's link!")
        return render_run(runner, speech, render_link(runner, "bench", primary=True))
    dataset, unit_count = payload.dataset, payload.hidden_unit_count
    run = runner.playback.run if runner.playback else None
    open_trainer = partial(open_dataset, runner, dataset)
    button = ui.render_button("try", _("My turn"), open_trainer, icon="icon-brain", primary=True)
    other_controls = [render_keep_button(runner, dataset, run, SECONDARY_CSS), render_link(runner, "bench")]
    if not unit_count:
        speech = _("Someone sent you a puzzle! Can you solve it?")
        return render_run(runner, speech, [button, other_controls], dataset=dataset)
    if run and not runner.is_training:
        speech = describe_run(run)
        if payload.weights:
            speech = f"{_('Someone sent you a puzzle!')} {speech}"
        elif SharePayload.from_run(dataset, run) != payload:
            speech = _("This run ended differently from your friend's. Our games may differ.")
    else:
        button = render_train_button(runner, partial(solve, dataset, unit_count), partial(record_run, runner, "shared"))
        speech = ngettext(
            "Someone sent you a puzzle and {n} neuron! Press TRAIN to see their run.",
            "Someone sent you a puzzle and {n} neurons! Press TRAIN to see their run.",
            unit_count,
        )
    if runner.is_training:
        speech, other_controls = describe_training(runner), []
    return replace(render_network_screen(runner, dataset, unit_count), speech=speech, controls=[button, other_controls])


SHARED_PUZZLE_STEP = steps.SandboxStep[WorkshopState](
    _STEP_ID, _render_shared_puzzle, run_slot=_STEP_ID, describes_checkpoint=True, prompt=prompts.SHARED_PUZZLE
)
