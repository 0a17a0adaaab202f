"""Chapter 4: two units from eight consecutive seeds."""

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import run_in_sequence
from pylab.lesson_framework import YES_OR_NO, Chapter, render_job_button, steps
from pylab.lessons.four_corners import parent_panel, prompts
from pylab.lessons.four_corners.experiment import Trial, train_trial
from pylab.lessons.four_corners.state import SurveyRunner, SurveyState
from pylab.lessons.four_corners.trial_cards import COMPARED_SEEDS, render_seed_cards


def _render_trials(runner: SurveyRunner) -> ui.Screen:
    trials, session = runner.state.seed_trials, runner.session

    def start() -> None:
        """Each trial is stored as it ends, so that the job can be stopped and resumed."""
        jobs = [train_trial(2, seed) for seed in COMPARED_SEEDS[len(trials) :]]
        job = run_in_sequence(jobs, lambda run: trials.append(Trial.from_run(run)))
        session.jobs.start(job, lambda _result: session.effects.play_sound("solved"))

    speech = _("Same samples, same two fences. Only the start changes.") if session.jobs.active_job else ""
    return ui.Screen(speech, render_job_button(runner, "train", _("TRAIN"), start), board=render_seed_cards(trials))


def _describe_trials(runner: SurveyRunner) -> str:
    passed_count = sum(trial.has_passed for trial in runner.state.seed_trials)
    fact = _("{count} of 8 passed. The rest were unlucky starts!", count=passed_count)
    return steps.describe_prediction_outcome(runner, "every-start", passed_count == len(COMPARED_SEEDS), fact)


CHAPTER = Chapter[SurveyState](
    "every-start",
    N_("Lucky starts"),
    [
        steps.PredictionStep(
            "every-start",
            N_("Each run begins from a random start. Will two fences pass from every start?"),
            YES_OR_NO,
            lambda _runner: render_seed_cards([]),
            describe_result=parent_panel.describe_seed_trials,
            prompt=prompts.LUCK,
        ),
        steps.ExerciseStep(
            "starts",
            N_("Let us train two fences from eight different starts."),
            _render_trials,
            is_complete=lambda runner: len(runner.state.seed_trials) >= len(COMPARED_SEEDS),
            success_speech=_describe_trials,
        ),
    ],
    state_fields=("seed_trials",),
)
