"""Chapter 5: twelve inputs, a hidden layer of the player's size, and backpropagation."""

from dataclasses import replace
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_percent, ngettext
from pylab.lab import Job, TrainingRun
from pylab.lesson_framework import (
    Chapter,
    Choice,
    RequiredRun,
    record_run,
    render_next_button,
    render_train_button,
    steps,
)
from pylab.lesson_framework.runner import rewind_animation
from pylab.lessons.granary import datasets, prompts
from pylab.lessons.granary.cellar import build_backward_pass_scene, build_cellar_scene
from pylab.lessons.granary.misclassified import RowSelection
from pylab.lessons.granary.props import EMBER, render_split_scores
from pylab.lessons.granary.state import BEST_TRIAL_SLOT, GranaryRunner, GranaryState, Trial

_SUFFICIENT_UNIT_COUNT = 4
"""A hidden layer of this size can represent the cellar's rule, so its failure is due to the seed."""
_ANIMATION_SECONDS = 1.6
_UNIT_CHOICES = {
    "2": Choice(N_("Two"), "raptor-pip-face"),
    "4": Choice(N_("Four"), "raptor-cousin-4"),
    "8": Choice(N_("Eight"), "raptor-cousin-8"),
}
_GRADIENT_CHOICES = {
    "ember": Choice(N_("Only Ember"), "raptor-ember-face"),
    "equal": Choice(N_("Equal shares"), "pebbles-white"),
    "shares": Choice(N_("Unequal shares"), "pebble-blame"),
}


def _render_cellar(runner: GranaryRunner) -> ui.Screen:
    """Render the displayed run, or else the untrained network of the selected size."""
    (train_set, test_set), playback, job = datasets.get_cellar_split(), runner.playback, runner.session.jobs.active_job
    row = train_set.rows[int(40 * job.progress) if job else playback.index if playback else 0]
    if job or not playback:
        network = datasets.build_cellar_config(runner.state.unit_count, 1).create_network(len(row) - 1)
        return ui.Screen(scene=build_cellar_scene(network, row, is_busy=bool(job)))
    scene = build_cellar_scene(playback.network, row, is_busy=playback.is_playing)
    return ui.Screen(scene=scene, score=render_split_scores(playback.network, train_set, test_set), test_set=test_set)


def _record_trial(runner: GranaryRunner, run: TrainingRun) -> None:
    state, test_set = runner.state, datasets.get_cellar_split().test
    test_correct_count = test_set.evaluate(run.get_network()).correct_count
    trial = Trial(run.first_layer_size, run.config.seed, run.correct_count, test_correct_count)
    record_run(runner, "twelve", run.downsample(2), steps.get_prediction(runner, "team-bet"), test_set=test_set)
    state.add_trial(trial)
    if state.best_trial == trial:
        runner.save_run(BEST_TRIAL_SLOT, run)


def _select_unit_count(runner: GranaryRunner, unit_count: int) -> None:
    if unit_count != runner.state.unit_count:
        runner.state.unit_count = unit_count
        runner.session.jobs.cancel()
        runner.save_run("twelve", None)


def _render_size_buttons(runner: GranaryRunner) -> Node:
    """Render a button per hidden layer size, with its latest test accuracy."""
    state = runner.state

    def render_label(unit_count: int) -> Node:
        trial = None if unit_count == state.unit_count and runner.is_training else state.get_trial(unit_count)
        noun = ui.render_hidden_text(f" {ngettext('raptor', 'raptors', unit_count)} ")
        score = format_percent(datasets.to_percent(trial.accuracy) / 100) if trial else "?"
        return [h.b[unit_count], noun, h.small[score]]

    options = {unit_count: render_label(unit_count) for unit_count in datasets.UNIT_COUNTS}
    select = partial(_select_unit_count, runner)
    return h.div(".layer-sizes")[ui.render_toggle_group("team", _("First row"), options, state.unit_count, select)]


def _describe_trial(trial: Trial) -> str:
    percent = datasets.to_percent(trial.accuracy)
    if trial.has_reached_goal:
        return _("They got {score} in 100 new stores right! Try other teams, or go on.", score=percent)
    if trial.unit_count >= _SUFFICIENT_UNIT_COUNT:
        return _("An unlucky start: {score} in 100 new stores. Try a new start!", score=percent)
    return _("Only {score} in 100 new stores were right. Try more raptors!", score=percent)


def _render_trials(runner: GranaryRunner) -> ui.Screen:
    state, trial = runner.state, runner.state.get_trial(runner.state.unit_count)
    create_job = partial(datasets.train_in_cellar, state.unit_count, trial.seed + 1 if trial else 1)
    record = partial(_record_trial, runner)
    speech = _("Pick how many raptors sit in the first row. Then press TRAIN!")
    speech = _describe_trial(trial) if trial and runner.playback else speech
    if runner.is_training:
        speech = _("They practise on 400 old stores. The new stores only test them.")
        controls = render_train_button(runner, create_job, record)
    elif trial and runner.playback and (state.best_trial or trial.unit_count < _SUFFICIENT_UNIT_COUNT):
        restart = ui.render_button(
            "again", _("New start"), lambda: runner.start_training(create_job(), record), icon="icon-dice"
        )
        grow = partial(_select_unit_count, runner, trial.unit_count + 1)
        grow_button = ui.render_button("more", _("One more"), grow, icon="icon-plus", primary=True)
        controls = [restart, render_next_button(runner) if state.best_trial else grow_button]
    else:
        next_button = bool(state.best_trial) and ui.render_button("next", _("Next"), runner.go_next, icon="icon-next")
        controls = [render_train_button(runner, create_job, record, _("New start") if trial else ""), next_button]
    return replace(_render_cellar(runner), speech=speech, controls=controls, tools=_render_size_buttons(runner))


def _describe_best_trial(runner: GranaryRunner) -> str:
    trial, message = runner.state.best_trial, _("My smallest winning team had {team}. It got {score} in 100.")
    return message.format(team=trial.unit_count, score=datasets.to_percent(trial.accuracy)) if trial else ""


def _describe_size_prediction(runner: GranaryRunner) -> str:
    trial, prediction = runner.state.best_trial, steps.get_prediction(runner, "team-bet")
    if not (trial and prediction):
        return _("Twelve measurements hide more ways to go mouldy. More raptors can spot more clues.")
    message = _(
        "You guessed {guess}, and your smallest winning team had {team}. More kinds of mould need more raptors."
    )
    return message.format(guess=prediction, team=trial.unit_count)


def _render_backward_pass(runner: GranaryRunner) -> ui.Screen:
    selection, animation = runner.get_transient_state(RowSelection), runner.animation
    scene = build_backward_pass_scene(runner, animation.fraction)

    def play(index: int) -> None:
        selection.index = index
        animation.start(_ANIMATION_SECONDS)

    if not (animation.fraction or animation.is_running):
        speech = _("The first row never sees the answer. So I pass my mistake back along the wires.")
        button = ui.render_button("pass", _("Pass the blame"), partial(play, 0), icon="pebble-blame", primary=True)
        return ui.Screen(speech, button, scene)
    speech = steps.reveal_prediction("blame-bet")(runner)
    if animation.is_running:
        speech = _("Watch where the blame goes.")
    elif selection.index:
        speech = _("Each mistake is shared out its own way. More blame means a bigger nudge.")
    another = ui.render_button("another", _("Another store"), partial(play, selection.index + 1), icon="store-shut")
    return ui.Screen(speech, [another, render_next_button(runner)], scene)


def _train_best_trial(runner: GranaryRunner) -> Job[TrainingRun]:
    trial = runner.state.best_trial
    unit_count, seed = (trial.unit_count, trial.seed) if trial else (_SUFFICIENT_UNIT_COUNT, 1)
    return datasets.train_in_cellar(unit_count, seed)


_BEST_RUN = RequiredRun(BEST_TRIAL_SLOT, _train_best_trial)
CHAPTER = Chapter[GranaryState](
    "twelve",
    N_("Twelve measurements"),
    [
        steps.DialogueStep(
            "twelve",
            N_("Down in the cellar, each store has twelve gauges. Nobody can draw a map of that!"),
            _render_cellar,
            prompt=prompts.TWELVE,
        ),
        steps.PredictionStep(
            "team-bet",
            N_("We want 90 in 100 new stores right. How many raptors will the first row need?"),
            _UNIT_CHOICES,
            _render_cellar,
            describe_result=_describe_best_trial,
        ),
        steps.SandboxStep(
            "teams",
            _render_trials,
            is_complete=lambda runner: bool(runner.state.best_trial),
            run_slot="twelve",
            describes_checkpoint=True,
            prompt=prompts.TEAMS,
        ),
        steps.DialogueStep("team-found", _describe_size_prediction, _render_cellar, required_runs=[_BEST_RUN]),
        steps.PredictionStep(
            "blame-bet",
            N_("Early in training, I got this store wrong. How should we share the blame?"),
            _GRADIENT_CHOICES,
            build_backward_pass_scene,
            describe_result=N_("Whoever could change the answer most gets the most blame."),
            correct_id="shares",
            speaker=EMBER,
            prompt=prompts.BLAME,
            required_runs=[_BEST_RUN],
        ),
        steps.CustomStep(
            "blame", _render_backward_pass, on_enter=rewind_animation, speaker=EMBER, required_runs=[_BEST_RUN]
        ),
    ],
    state_fields=("unit_count", "trials", "best_trial"),
    run_slots=("twelve", BEST_TRIAL_SLOT),
)
