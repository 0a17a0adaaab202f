"""The Lost Sheep: a wide network overfits one outlier, and a single unit scores better on the test set."""

from functools import partial

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import MAX_SOLVER_UNITS, Job, TrainingRun, solve
from pylab.lesson_framework import Chapter, Choice, RequiredRun, Step, render_run, steps
from pylab.lesson_framework.run_descriptions import describe_verdict
from pylab.lessons.workshop import prompts
from pylab.lessons.workshop.network_builder import render_network_screen
from pylab.lessons.workshop.night import render_test_screen
from pylab.lessons.workshop.puzzles.geometric import LOST_SHEEP, OUTLIER_POSITION
from pylab.lessons.workshop.state import WorkshopRunner, WorkshopState

_SMALL_SLOT, _BIG_SLOT = "stray-small", "stray-big"
_UNIT_COUNTS = {_SMALL_SLOT: 1, _BIG_SLOT: MAX_SOLVER_UNITS}
_CHOICES = {"small": Choice(N_("Small brain"), "workshop-one"), "big": Choice(N_("Big brain"), "workshop-eight")}


def _create_job(slot: str, _runner: WorkshopRunner) -> Job[TrainingRun]:
    return solve(LOST_SHEEP.dataset, _UNIT_COUNTS[slot])


_BOTH_RUNS = [RequiredRun(slot, partial(_create_job, slot)) for slot in _UNIT_COUNTS]


def compute_test_counts(runner: WorkshopRunner) -> list[int]:
    """Return the correct test rows of the small and the big network, or [] unless both are trained."""
    runs = [run for slot in _UNIT_COUNTS if (run := runner.get_run(slot))]
    return [LOST_SHEEP.test_set.evaluate(run.get_network()).correct_count for run in runs] if len(runs) == 2 else []


def _render_field(runner: WorkshopRunner) -> ui.Screen:
    return render_run(runner, dataset=LOST_SHEEP.dataset).add_items(ui.build_ring(OUTLIER_POSITION, ui.GOLD))


def _describe_result(_runner: WorkshopRunner, run: TrainingRun) -> str:
    correctness = run.dataset.check_predictions(run.get_network())
    if [row[:2] for row, is_correct in zip(run.dataset.rows, correctness) if not is_correct] != [OUTLIER_POSITION]:
        return describe_verdict(run)
    return _("I got {hits} out of {total}. I only missed the lost sheep.", **run.counts)


def _build_training_step(slot: str, title: str, invitation: str) -> Step[WorkshopState]:
    def view(runner: WorkshopRunner) -> ui.Screen:
        screen = render_network_screen(runner, LOST_SHEEP.dataset, _UNIT_COUNTS[slot], _(title), shows_witness=False)
        return screen.add_items(ui.build_ring(OUTLIER_POSITION, ui.GOLD))

    create_job = partial(_create_job, slot)
    return steps.TrainingStep(
        slot, create_job, view, title_id="stray", invitation=invitation, describe_result=_describe_result
    )


def _build_test_step(step_id: str, slot: str, message: str) -> Step[WorkshopState]:
    def describe_score(runner: WorkshopRunner) -> str:
        return _(message, **LOST_SHEEP.test_set.evaluate(runner.require_network(slot)).counts)

    view = partial(render_test_screen, test_set=LOST_SHEEP.test_set)
    return steps.DialogueStep(step_id, describe_score, view, run_slot=slot, required_runs=_BOTH_RUNS)


def _describe_scores(runner: WorkshopRunner) -> str:
    counts = compute_test_counts(runner)
    return _("At night: small brain {small}, big brain {big}.", small=counts[0], big=counts[1]) if counts else ""


def _describe_conclusion(runner: WorkshopRunner) -> str:
    small_count, big_count = compute_test_counts(runner)
    if small_count <= big_count:
        return _describe_scores(runner)
    fact = _("The small brain won! The big one learned one odd sheep by heart.")
    return steps.describe_prediction_outcome(runner, "stray-bet", "small", fact)


CHAPTER = Chapter[WorkshopState](
    "stray",
    LOST_SHEEP.name,
    [
        steps.DialogueStep(
            "stray",
            N_("Sheep live on the left, zombies on the right. But one sheep got lost today!"),
            _render_field,
            prompt=prompts.OUTLIER,
        ),
        _build_training_step(_SMALL_SLOT, _CHOICES["small"].label, N_("First, try my smallest brain. Press TRAIN!")),
        _build_training_step(_BIG_SLOT, _CHOICES["big"].label, N_("Now try my biggest brain. Press TRAIN!")),
        steps.PredictionStep(
            "stray-bet",
            N_("Tonight the lost sheep goes home, and new animals come. Which brain will do better?"),
            _CHOICES,
            _render_field,
            run_slot=_BIG_SLOT,
            describe_result=_describe_scores,
        ),
        _build_test_step("stray-night-big", _BIG_SLOT, N_("Night falls! The big brain gets {hits} out of {total}.")),
        _build_test_step(
            "stray-night-small",
            _SMALL_SLOT,
            N_("Same night, same animals. The small brain gets {hits} out of {total}."),
        ),
        steps.DialogueStep(
            "stray-lesson",
            _describe_conclusion,
            _render_field,
            run_slot=_BIG_SLOT,
            required_runs=_BOTH_RUNS,
            prompt=prompts.OVERFITTING,
        ),
        steps.MultipleChoiceStep(
            "trust",
            N_("One last question! How can we tell if a brain really learned?"),
            {
                "bigger": Choice(N_("Add neurons"), "icon-plus"),
                "night": Choice(N_("New animals"), "icon-moon"),
                "longer": Choice(N_("Train more"), "icon-train"),
            },
            _render_field,
            correct_id="night",
            replies={
                "bigger": N_("A big brain can just learn by heart. How did we catch it out?"),
                "longer": N_("That shows it the same animals again. Who came at night?"),
            },
            prompt=prompts.CHECK,
        ),
    ],
)
