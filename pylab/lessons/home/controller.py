"""Connects an attempt to the runner: background training, the night's clock, stars and residents."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from pylab.lab import Job
from pylab.lesson_framework import LessonRunner
from pylab.lessons.home import rounds
from pylab.lessons.home.nights import DAILY_NIGHT_ID, OWN_RULE, STAR_NIGHTS
from pylab.lessons.home.pen import MAX_RESIDENTS, Resident, build_network, count_owned_fences, load_pen, save_pen
from pylab.lessons.home.state import HomeState, NightAttempt
from pylab.lessons.home.training import compute_learning_curve, continue_training, train_golem

Runner: TypeAlias = LessonRunner[HomeState]

SECONDS_PER_CREATURE, SECONDS_PER_MISTAKE, FAST_SECONDS_PER_CREATURE = 1.5, 2.3, 0.1
"""The first must be at least as long as the gate's CSS animations."""
_MIN_WARM_START_EXAMPLES = 25
_NEW_RESIDENTS_PER_NIGHT = 4


@dataclass
class NightClock:
    seconds: float = 0.0


def get_attempt(runner: Runner) -> NightAttempt:
    return runner.state.attempts[runner.chapter.id]


def prepare_attempt(runner: Runner) -> None:
    """Create the chapter's attempt unless it is current. The player's own rule is kept across replays."""
    night_id, attempts = runner.chapter.id, runner.state.attempts
    date, attempt = runner.session.today if night_id == DAILY_NIGHT_ID else "", attempts.get(night_id)
    number = attempt.number if attempt and night_id == OWN_RULE.id else runner.attempt.number
    if not attempt or (attempt.date != date if date else attempt.number != number):
        attempts[night_id] = rounds.create_attempt(night_id, number, date)


def count_available_fences(runner: Runner) -> int:
    """Return the player's own fences, or as many as the night's rule needs, which are then lent."""
    rule = rounds.get_night(get_attempt(runner)).rule
    return max(count_owned_fences(runner.session), rule.fence_count if rule else 1)


def _needs_learning_curve(runner: Runner, attempt: NightAttempt) -> bool:
    """The curve takes several trainings, so it is computed only while the side panel is open."""
    result = attempt.result
    return bool(runner.session.progress.panel and result and result.is_finished and not result.learning_curve)


def _update_attempt(runner: Runner, attempt: NightAttempt) -> Job[None]:
    """Train if the examples have changed, and then compute whatever the last night still lacks."""
    training_input, network = attempt.training_input, build_network(attempt.weights)
    if not attempt.is_trained:
        if network and len(training_input.examples) >= _MIN_WARM_START_EXAMPLES:
            attempt.weights = tuple((yield from continue_training(training_input, network)).last_checkpoint.weights)
            runner.session.jobs.request_render()
            yield 0.0
        attempt.weights = tuple((yield from train_golem(training_input)).last_checkpoint.weights)
        attempt.is_trained = True
        runner.session.jobs.request_render()
    if attempt.phase == "dusk":
        rounds.start_night(attempt)
    if attempt.result and _needs_learning_curve(runner, attempt):
        yield 0.0
        attempt.result.learning_curve = yield from compute_learning_curve(attempt.result)


def start_pending_work(runner: Runner) -> None:
    """Replace any running job, so that labelling never waits for training."""
    if not runner.is_reviewing:
        runner.session.jobs.start(_update_attempt(runner, get_attempt(runner)), lambda _result: None)


def reveal_label(runner: Runner, label: int) -> None:
    """Finish the turn of the creature at the gate and, after the last one, save the night's outcome."""
    attempt, session = get_attempt(runner), runner.session
    rounds.reveal_label(attempt, label)
    if attempt.phase != "morning":
        return
    night, result, pen = rounds.get_night(attempt), attempt.result, load_pen(session)
    assert result
    rows = zip(result.creatures, result.predictions, result.labels)
    friends = [Resident(night.species, creature) for creature, prediction, label in rows if prediction and label]
    residents = (*pen.residents, *friends[:_NEW_RESIDENTS_PER_NIGHT])[-MAX_RESIDENTS:]
    rulers = result.training_input.rulers
    save_pen(session, replace(pen, weights=attempt.weights, rulers=rulers, species=night.species, residents=residents))
    if night in STAR_NIGHTS:
        best_stars = runner.state.best_stars
        best_stars[night.id] = max(best_stars.get(night.id, 0), attempt.star_count)
        session.progress.star_counts[runner.place.id] = sum(best_stars.values())
    session.effects.play_sound("solved" if rounds.count_night_stars(attempt) else "night-loose")


def advance_night(runner: Runner, seconds: float) -> bool:
    """Advance the night by `seconds`, and return whether it is still running."""
    attempt = runner.state.attempts.get(runner.chapter.id)
    if attempt and not runner.session.jobs.active_job and _needs_learning_curve(runner, attempt):
        start_pending_work(runner)
    if not (attempt and attempt.result and attempt.phase == "night" and runner.step.id == attempt.night_id):
        return False
    if not (rule := rounds.get_night(attempt).rule):
        return False
    clock, result = runner.get_transient_state(NightClock), attempt.result
    clock.seconds += seconds
    while not result.is_finished:
        index = len(result.labels)
        label = rule.get_label(result.creatures[index])
        is_correct = label == result.predictions[index]
        duration = SECONDS_PER_CREATURE if is_correct else SECONDS_PER_MISTAKE
        duration = FAST_SECONDS_PER_CREATURE if attempt.is_fast else duration
        if clock.seconds < duration:
            return True
        clock.seconds -= duration
        if not attempt.is_fast:
            runner.session.effects.play_sound("wrong" if not is_correct else "sheep" if label else "bump")
        reveal_label(runner, label)
    clock.seconds = 0.0
    return True  # One more tick renders the morning.
