"""Trains a network, plays the run back, and records it in the notebook with the player's prediction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from htpy import Node

from pylab.i18n import N_
from pylab.lab.dataset import Dataset
from pylab.lab.jobs import Job
from pylab.lab.run import TrainingRun
from pylab.lesson_framework.buttons import render_next_button, render_train_button
from pylab.lesson_framework.definition import Callback, S, Speech, Step, View, resolve_speech
from pylab.lesson_framework.run_descriptions import describe_training, describe_verdict
from pylab.lesson_framework.run_recorder import record_run
from pylab.lesson_framework.run_renderer import render_run
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.steps.prediction import PredictionStep, get_prediction, reveal_prediction
from pylab.runtime.screen import Screen


@dataclass(frozen=True)
class TrainingStep(Step[S]):
    """`run_slot` defaults to the step's id. Moving forward to the step empties the slot."""

    create_job: Callback[S, Job[TrainingRun]]
    view: View[S] = render_run
    title_id: str = field(default="", kw_only=True)
    """The title of the run's notebook page. If empty, the run is not recorded."""
    prediction_id: str = field(default="", kw_only=True)
    """The prediction step that the notebook page quotes."""
    invitation: Speech[S] = field(default=N_("Let's find out. Press TRAIN!"), kw_only=True)
    starts_on_enter: bool = field(default=False, kw_only=True)
    progress_speech: Speech[S] = field(default=describe_training, kw_only=True)
    """Shown while the run is computed and first played back."""
    describe_result: Callable[[LessonRunner[S], TrainingRun], str] | None = field(default=None, kw_only=True)
    """Default: the outcome of the prediction if it declares one, or else the solver's verdict."""
    render_result_controls: Callable[[LessonRunner[S], TrainingRun], Node] | None = field(default=None, kw_only=True)
    """Default: Next."""
    get_test_set: Callback[S, Dataset | None] | None = field(default=None, kw_only=True)
    on_trained: Callable[[LessonRunner[S], TrainingRun], object] | None = field(default=None, kw_only=True)
    is_accepted: Callable[[TrainingRun], bool] = field(default=lambda _run: True, kw_only=True)
    """Whether a run completes the step."""
    describes_checkpoint: bool = field(default=True, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "run_slot", self.run_slot or self.id)

    def enter(self, runner: LessonRunner[S]) -> None:
        runner.save_run(self.run_slot, None)
        super().enter(runner)
        if self.starts_on_enter:
            runner.start_training(self.create_job(runner), partial(self.record, runner))

    def render(self, runner: LessonRunner[S]) -> Screen:
        run = runner.get_run(self.run_slot)
        if runner.is_training or not run:
            speech = resolve_speech(self.progress_speech if runner.is_training else self.invitation, runner)
            controls = render_train_button(runner, partial(self.create_job, runner), partial(self.record, runner))
        else:
            speech = self._describe_result(runner, run)
            render_controls = self.render_result_controls
            controls = render_controls(runner, run) if render_controls else render_next_button(runner)
        return self.compose_screen(runner, self.view, speech, controls)

    def _describe_result(self, runner: LessonRunner[S], run: TrainingRun) -> str:
        if self.describe_result:
            return self.describe_result(runner, run)
        prediction = runner.lesson.steps.get(self.prediction_id)
        if isinstance(prediction, PredictionStep) and prediction.correct_id and prediction.describe_result:
            return reveal_prediction(self.prediction_id)(runner)
        return describe_verdict(run)

    def record(self, runner: LessonRunner[S], run: TrainingRun) -> None:
        """Add `run` to the notebook, and call `on_trained`."""
        if self.title_id:
            test_set = self.get_test_set(runner) if self.get_test_set else None
            page_number = record_run(runner, self.title_id, run, self._get_prediction(runner), test_set=test_set)
            runner.progress.page_numbers[self.id] = page_number
        if self.on_trained:
            self.on_trained(runner, run)

    def _get_prediction(self, runner: LessonRunner[S]) -> str:
        """Return the notebook catalog's id for the prediction: `step id/choice id` if it has that, or the choice id."""
        choice_id = self.prediction_id and get_prediction(runner, self.prediction_id)
        qualified_id = f"{self.prediction_id}/{choice_id}"
        return qualified_id if qualified_id in runner.place.notebook.predictions else choice_id

    def is_satisfied(self, runner: LessonRunner[S]) -> bool:
        run = runner.get_run(self.run_slot)
        return run is not None and self.is_accepted(run)

    @property
    def is_required(self) -> bool:
        return not self.is_optional

    @property
    def produces_run(self) -> bool:
        return True

    @property
    def referenced_step_ids(self) -> Sequence[str]:
        return [self.prediction_id] if self.prediction_id else []
