"""Chapter 2: predict the fewest units, then train, predict the test score, unseal it and compare."""

from dataclasses import dataclass, replace
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, ngettext
from pylab.lab import Job, TrainingRun
from pylab.lesson_framework import Chapter, Choice, RequiredRun, record_run, render_next_button, steps
from pylab.lessons.four_corners import parent_panel, plot, prompts
from pylab.lessons.four_corners.checklist import render_clipboard_button
from pylab.lessons.four_corners.digging import render_corners
from pylab.lessons.four_corners.experiment import CORNERS, SEEDS, TEST_SET, UNIT_COUNTS, Trial, train_trial
from pylab.lessons.four_corners.state import ENTRY_SLOT, LATEST_SLOT, SurveyRunner, SurveyState, get_entry
from pylab.lessons.four_corners.trial_cards import render_trial_cards

_UNIT_CHOICES = {str(count): Choice(str(count), f"plot-fences-{count}") for count in UNIT_COUNTS}
_OUTCOME_CHOICES = {"pass": Choice(N_("Pass"), "icon-yes"), "fail": Choice(N_("Fail"), "icon-no")}


@dataclass
class _SampleView:
    shows_test_set: bool = True


def render_evaluated_run(runner: SurveyRunner, speech: str, controls: Node) -> ui.Screen:
    """Render the displayed run with a switch between the training set and the test set, which are never mixed."""
    view = runner.get_transient_state(_SampleView)
    label, icon = (_("See training"), "plot-spade") if view.shows_test_set else (_("See sealed"), "plot-jar")
    toggle = partial(setattr, view, "shows_test_set", not view.shows_test_set)
    button = ui.render_button("samples", label, toggle, icon=icon, css="small")
    screen = plot.render_plot_run(runner, shows_test_set=view.shows_test_set)
    return replace(screen, speech=speech, controls=controls, tools=[button, render_clipboard_button(runner, "small")])


def _save_prediction(runner: SurveyRunner, choice_id: str) -> None:
    runner.state.predicted_unit_count = runner.state.unit_count = int(choice_id)


def _select_next_seed(runner: SurveyRunner) -> None:
    runner.state.seed = SEEDS[(SEEDS.index(runner.state.seed) + 1) % len(SEEDS)]


def _render_settings(runner: SurveyRunner) -> ui.Screen:
    state, select_next_seed = runner.state, partial(_select_next_seed, runner)
    speech = ngettext(
        "{n} fence, from start number {seed}. Change it, or press TRAIN!",
        "{n} fences, from start number {seed}. Change them, or press TRAIN!",
        state.unit_count,
        seed=state.seed,
    )
    if not state.run_count:
        speech = _("This is start {seed}: the number picks where the fences begin. Press TRAIN!", seed=state.seed)
    options: dict[int, Node] = {count: [ui.render_sprite(f"plot-fences-{count}"), count] for count in UNIT_COUNTS}
    units = ui.render_toggle_group("units", _("Fences"), options, state.unit_count, runner.create_setter("unit_count"))
    seeds = [ui.render_button("new-start", _("New start"), select_next_seed, icon="icon-dice", css="small")]
    if state.seed != SEEDS[0]:
        label, reset_seed = _("Start {seed}", seed=SEEDS[0]), partial(setattr, state, "seed", SEEDS[0])
        seeds.append(ui.render_button("first-start", label, reset_seed, icon="icon-undo", css="small"))
    train = ui.render_button("train", _("TRAIN"), runner.go_next, icon="icon-train", primary=True)
    controls, tools = [train, render_clipboard_button(runner)], [units, h.div(".button-group")[seeds]]
    scene_items = [*plot.build_sample_items(), plot.build_seed_label(state.seed)]
    return ui.Screen(speech, controls, plot.build_plot_scene(plot.describe_corners(), *scene_items), tools=tools)


def _evaluate_latest_run(runner: SurveyRunner) -> None:
    """Score the latest run on the test set, and record it."""
    state, run = runner.state, runner.require_run(LATEST_SLOT)
    trial = Trial.from_run(run)
    others = [other for other in state.trials if (other.unit_count, other.seed) != (trial.unit_count, trial.seed)]
    state.trials, state.run_count = [*others, trial], state.run_count + 1
    if trial.unit_count == 2 and trial.has_passed and trial != get_entry(runner):
        state.flags, state.checked_units = ([], []), (False, False)
        runner.save_run(ENTRY_SLOT, run)
    record_run(runner, "survey", run, steps.get_prediction(runner, "sealed-bet"), test_set=TEST_SET)
    runner.session.effects.play_verdict(trial.has_passed)


def _describe_trial(runner: SurveyRunner, trial: Trial) -> str:
    fact = _("{hits} right is a pass.") if trial.has_passed else _("{hits} right is too few.")
    if trial.has_stalled:
        reason = _("Start {seed} was an unlucky start, so try a new one.", seed=trial.seed)
    else:
        reasons = {1: _("One fence gets only three corners right."), 2: _("Two fences work on samples they never saw.")}
        reason = reasons.get(trial.unit_count, _("That is plenty of fences, but is it the fewest?"))
    fact = f"{fact.format(hits=trial.test_correct_count)} {reason}"
    return steps.describe_prediction_outcome(runner, "sealed-bet", "pass" if trial.has_passed else "fail", fact)


def _has_compared_sizes(runner: SurveyRunner) -> bool:
    """Return whether this attempt has a one-unit trial, and a two-unit trial that passed."""
    trials = runner.state.trials
    return {1, 2} <= {trial.unit_count for trial in trials if trial.unit_count == 1 or trial.has_passed}


def _render_result(runner: SurveyRunner) -> ui.Screen:
    """The primary button leads to the most instructive run, or to the comparison once it is possible."""
    trial = Trial.from_run(runner.require_run(LATEST_SLOT))

    def render_again_button(unit_count: int, label: str, *, primary: bool = True) -> Node:
        def open_settings() -> None:
            runner.state.unit_count = unit_count
            runner.go_to("bench")

        return ui.render_button("again", label, open_settings, icon=f"plot-fences-{unit_count}", primary=primary)

    def restart() -> None:
        _select_next_seed(runner)
        runner.go_to("run")

    controls: Node
    if trial.has_stalled:
        new_start = ui.render_button("new-start", _("New start"), restart, icon="icon-dice", primary=True)
        controls = [new_start, render_again_button(trial.unit_count, _("Change"), primary=False)]
    elif _has_compared_sizes(runner):
        again = render_again_button(trial.unit_count, _("Run again"), primary=False)
        controls = [render_next_button(runner, _("Compare")), again]
    elif any(other.unit_count == 2 and other.has_passed for other in runner.state.trials):
        controls = render_again_button(1, _("Try one fence"))
    else:
        controls = render_again_button(2, _("Try more") if trial.unit_count == 1 else _("Try fewer"))
    return render_evaluated_run(runner, _describe_trial(runner, trial), controls)


def _describe_comparison(runner: SurveyRunner) -> str:
    messages = {
        None: _("Two fences are enough!"),
        1: _("You bet on one fence, and found out that it takes two!"),
        2: _("You bet on two fences, and two is the fewest! One cannot pass."),
    }
    count = runner.state.predicted_unit_count
    return messages.get(count) or _("You bet on {count} fences. You found that two are enough!", count=count)


def _train_selected(runner: SurveyRunner) -> Job[TrainingRun]:
    return train_trial(runner.state.unit_count, runner.state.seed)


_render_unevaluated_run = partial(plot.render_plot_run, shows_test_score=False)

CHAPTER = Chapter[SurveyState](
    "commit",
    N_("How many fences?"),
    [
        steps.PredictionStep(
            "commit",
            N_("To pass, 190 of the 200 sealed samples must be right. Bet in ink: how few fences can do it?"),
            _UNIT_CHOICES,
            partial(render_corners, dug_corners=CORNERS),
            result_step_id="run",
            describe_result=parent_panel.describe_trials,
            on_select=_save_prediction,
            prompt=prompts.PREDICTING,
        ),
        steps.SandboxStep("bench", _render_settings, prompt=prompts.RUNNING),
        steps.TrainingStep(
            "run",
            _train_selected,
            _render_unevaluated_run,
            run_slot=LATEST_SLOT,
            starts_on_enter=True,
            progress_speech=lambda runner: _(
                "Training from start {seed}. Each fence's arrows point to its plus side.", seed=runner.state.seed
            ),
            describe_result=lambda _runner, run: _(
                "It gets {hits} of 400 training samples right.", hits=run.correct_count
            ),
        ),
        steps.PredictionStep(
            "sealed-bet",
            N_("Will it pass on the sealed samples?"),
            _OUTCOME_CHOICES,
            _render_unevaluated_run,
            run_slot=LATEST_SLOT,
            get_subject=lambda runner: f"{runner.state.unit_count}-{runner.state.seed}",
        ),
        steps.CustomStep(
            "unsealed",
            _render_result,
            is_complete=_has_compared_sizes,
            on_enter=_evaluate_latest_run,
            required_runs=[RequiredRun(LATEST_SLOT, _train_selected)],
        ),
        steps.DialogueStep(
            "compare",
            _describe_comparison,
            lambda runner: ui.Screen(board=render_trial_cards(runner.state.trials), css="has-workspace"),
            render_extra_controls=lambda runner: ui.render_button(
                "again", _("Run again"), partial(runner.go_to, "bench"), icon="icon-train"
            ),
            prompt=prompts.COMPARING,
        ),
    ],
    state_fields=("predicted_unit_count", "unit_count", "seed", "run_count", "trials"),
)
