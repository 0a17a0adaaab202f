"""The rules of a round, played by a simulated child without the user interface."""

import random
from dataclasses import replace
from datetime import date, timedelta
from itertools import product

import pytest

from pylab.lab.jobs import run_to_completion
from pylab.lessons.home import rounds
from pylab.lessons.home.creatures import CREATURE_COUNT, get_ruler_value
from pylab.lessons.home.nights import DAILY_NIGHT_ID, HILL_FLOCK_MIN_SHADE, STAR_NIGHTS, create_daily_night
from pylab.lessons.home.pen import build_network
from pylab.lessons.home.sampling import is_hill_flock
from pylab.lessons.home.state import TrainingInput
from pylab.lessons.home.training import train_golem

MAX_ROUND_COUNT = 10
SLIP_PROBABILITY = 0.1


def train_attempt(attempt):
    attempt.weights = tuple(run_to_completion(train_golem(attempt.training_input)).last_checkpoint.weights)
    attempt.is_trained = True


def play_night(attempt):
    train_attempt(attempt)
    rounds.start_night(attempt)
    trained_creatures = {example // 2 for example in attempt.training_input.examples}
    rule, creatures = rounds.get_night(attempt).rule, attempt.result.creatures
    assert len(set(creatures)) == 20
    assert trained_creatures.isdisjoint(creatures)
    assert not any(map(rule.is_ambiguous, creatures))
    for creature in creatures:
        rounds.reveal_label(attempt, rule.get_label(creature))


def play_round(attempt, rng, slip_probability=SLIP_PROBABILITY):
    """Label the queue, follow the game's hints if a night has passed, and play a night. Corrections slip too."""
    rule = rounds.get_night(attempt).rule

    def choose_label(creature):
        return rule.get_label(creature) ^ (rng.random() < slip_probability)

    if attempt.scores:
        rounds.start_day(attempt)
    while attempt.queue or (attempt.scores and rounds.diagnose_attempt(attempt) in ("ruler", "fence", "label")):
        training_input, diagnosis = attempt.training_input, rounds.diagnose_attempt(attempt)
        if attempt.queue:
            rounds.label_next_creature(attempt, choose_label(attempt.queue[0]))
        elif diagnosis == "ruler":
            rounds.cycle_ruler(attempt, int(training_input.rulers[0] in rule.traits))
        elif diagnosis == "fence":
            rounds.update_training_input(attempt, fence_count=training_input.fence_count + 1)
        else:
            index = rounds.find_mislabelled_indices(attempt)[0]
            rounds.relabel_example(attempt, index, choose_label(training_input.examples[index] // 2))
        rounds.queue_mistakes(attempt)
    play_night(attempt)


def play_until_stars(attempt, rng, star_count):
    while attempt.star_count < star_count:
        assert len(attempt.scores) < MAX_ROUND_COUNT, (attempt.night_id, attempt.date, attempt.scores)
        play_round(attempt, rng)


def compute_hill_flock_recall(attempt):
    """Return the admitted fraction of every possible position of a dark friend."""
    levels = product(range(5, 9), range(HILL_FLOCK_MIN_SHADE, 9))
    points = [(get_ruler_value(wool), get_ruler_value(shade)) for wool, shade in levels]
    return sum(build_network(attempt.weights).predict_labels(list(zip(*points)))) / len(points)


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 12), marks=pytest.mark.extended)], ids=str)
@pytest.mark.parametrize("night", STAR_NIGHTS, ids=lambda night: night.id)
def test_child_who_slips_and_mends_earns_three_stars_on_unseen_creatures(night, seeds):
    for seed in seeds:
        attempt = rounds.create_attempt(night.id, seed)
        play_until_stars(attempt, random.Random(seed), 3)
        assert attempt.scores[-1] == 20


@pytest.mark.parametrize("stride", [61, pytest.param(1, marks=pytest.mark.extended)])
def test_daily_night_is_solvable_for_a_year(stride):
    for offset in range(0, 366, stride):
        attempt = rounds.create_attempt(DAILY_NIGHT_ID, date=str(date(2027, 1, 1) + timedelta(offset)))
        play_until_stars(attempt, random.Random(offset), 3)
        assert attempt.training_input.fence_count <= 2


def test_daily_night_depends_only_on_date():
    first, replay = (rounds.create_attempt(DAILY_NIGHT_ID, number, "2027-03-04") for number in (0, 5))
    assert first.queue == replay.queue
    assert len({create_daily_night(f"2027-03-{day:02}").rule for day in range(1, 29)}) > 14


@pytest.mark.parametrize("number", range(5))
def test_hill_flock_bias_comes_from_examples_and_is_gone_at_first_star(number):
    attempt = rounds.create_attempt("hill-flock", number)
    assert not any(is_hill_flock(each // 2) for each in attempt.training_input.examples if each % 2)
    assert not rounds.find_mislabelled_indices(attempt)
    play_night(attempt)
    assert attempt.scores[0] >= 16
    assert rounds.count_admitted_friends(attempt.result, in_hill_flock=False) == (8, 8)
    assert rounds.count_admitted_friends(attempt.result, in_hill_flock=True) == (0, 3)
    assert compute_hill_flock_recall(attempt) < 0.6
    assert attempt.star_count == 0
    play_until_stars(attempt, random.Random(number), 1)
    assert compute_hill_flock_recall(attempt) == 1
    assert (attempt.training_input.rulers, attempt.training_input.fence_count) == ((0, 1), 1)


def test_hill_flock_bias_remains_with_more_examples_of_same_kind():
    attempt = rounds.create_attempt("hill-flock")
    more_examples = [
        each for n in range(1, 4) for each in rounds.create_attempt("hill-flock", n).training_input.examples
    ]
    rounds.update_training_input(attempt, examples=(*attempt.training_input.examples, *more_examples))
    play_night(attempt)
    assert compute_hill_flock_recall(attempt) < 0.6
    assert attempt.star_count == 0


@pytest.mark.parametrize("label", [0, 1])
def test_network_shown_one_class_predicts_it_everywhere(label):
    grid = list(zip(*product(map(get_ruler_value, range(9)), repeat=2)))
    for creature in range(0, CREATURE_COUNT, 410):
        network = run_to_completion(train_golem(TrainingInput((2 * creature + label,)))).get_network()
        assert set(network.predict_labels(grid)) == {label}


@pytest.mark.parametrize("night_id", ["first-night", "more-examples", "just-right", "wrong-ruler", "costume"])
def test_first_night_of_required_chapter_shows_its_defect(night_id):
    for number in range(3):
        attempt = rounds.create_attempt(night_id, number)
        play_round(attempt, random.Random(0), slip_probability=0)
        assert attempt.scores[0] < 20


def test_training_ignores_label_order_and_fits_contradictory_labels():
    rng = random.Random(3)
    examples = [rng.randrange(2 * CREATURE_COUNT) for _ in range(12)]
    training_input = TrainingInput((*examples, examples[0] ^ 1), fence_count=2)
    first, second = (
        run_to_completion(train_golem(replace(training_input, examples=training_input.examples[::step])))
        for step in (1, -1)
    )
    assert first.last_checkpoint.weights == second.last_checkpoint.weights
    assert 7 <= first.last_checkpoint.correct_count < 13
