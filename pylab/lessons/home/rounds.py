"""The rules of a round: day, night and morning. Every function here works on a `NightAttempt` alone."""

from dataclasses import replace
from typing import Any, Literal
from zlib import crc32

from pylab.lessons.home.creatures import TRAITS
from pylab.lessons.home.nights import DAILY_NIGHT_ID, MAX_STARS, NIGHTS, Night, create_daily_night
from pylab.lessons.home.pen import build_network
from pylab.lessons.home.sampling import TEST_SET_SIZE, CreatureSampler, is_hill_flock
from pylab.lessons.home.state import MAX_EXAMPLES, NightAttempt, NightResult, TrainingInput
from pylab.lessons.home.training import predict_creatures

DAY_SIZE = 6
"""The creatures of a day after a night. A sampled first day has two more."""
LABELS_PER_TOLERATED_ERROR = 10

Diagnosis = Literal["one_class", "ruler", "fence", "bias", "label", "examples", "perfect"]


def get_night(attempt: NightAttempt) -> Night:
    return create_daily_night(attempt.date) if attempt.night_id == DAILY_NIGHT_ID else NIGHTS[attempt.night_id]


def _create_sampler(attempt: NightAttempt, purpose: str) -> CreatureSampler:
    """Return a sampler that excludes the examples and the previous night. A daily night's seed is its date."""
    seed = crc32(f"{attempt.night_id}/{attempt.date or attempt.number}/{len(attempt.scores)}/{purpose}".encode())
    excluded = [example // 2 for example in attempt.training_input.examples]
    return CreatureSampler(get_night(attempt), seed, [*excluded, *(attempt.result.creatures if attempt.result else ())])


def create_attempt(night_id: str, number: int = 0, date: str = "") -> NightAttempt:
    attempt = NightAttempt(night_id, number, date)
    night, sampler = get_night(attempt), _create_sampler(attempt, "day")
    examples = [2 * each + label for x, y, label in night.given_examples for each in sampler.sample_in_cell((x, y))]
    attempt.training_input, attempt.is_trained = TrainingInput(tuple(examples), night.rulers), not examples
    if night.first_day is None:
        attempt.queue = sampler.sample_balanced(DAY_SIZE + 2)
    else:
        attempt.queue = [creature for cell in night.first_day for creature in sampler.sample_in_cell(cell)]
    return attempt


def update_training_input(attempt: NightAttempt, **changes: Any) -> None:
    attempt.training_input = replace(attempt.training_input, **changes)
    attempt.is_trained = not attempt.training_input.examples
    if attempt.is_trained:
        attempt.weights = ()


def label_next_creature(attempt: NightAttempt, label: int) -> None:
    update_training_input(attempt, examples=(*attempt.training_input.examples, 2 * attempt.queue.pop(0) + label))
    attempt.undoable_count += 1


def undo_label(attempt: NightAttempt) -> None:
    *examples, last_example = attempt.training_input.examples
    attempt.queue.insert(0, last_example // 2)
    attempt.undoable_count -= 1
    update_training_input(attempt, examples=tuple(examples))


def relabel_example(attempt: NightAttempt, index: int, label: int) -> None:
    examples = list(attempt.training_input.examples)
    examples[index] += label - examples[index] % 2
    update_training_input(attempt, examples=tuple(examples))


def cycle_ruler(attempt: NightAttempt, axis: int) -> None:
    """Put the next trait that the other axis does not measure on `axis`."""
    rulers = list(attempt.training_input.rulers)
    candidates = [(rulers[axis] + offset) % len(TRAITS) for offset in (1, 2)]
    rulers[axis] = next(trait for trait in candidates if trait != rulers[1 - axis])
    update_training_input(attempt, rulers=tuple(rulers))


def count_free_examples(attempt: NightAttempt) -> int:
    return MAX_EXAMPLES - len(attempt.training_input.examples)


def call_creatures(attempt: NightAttempt) -> None:
    """Fill the empty queue with new creatures."""
    sampler = _create_sampler(attempt, f"more-{len(attempt.training_input.examples)}")
    attempt.queue = sampler.sample_balanced(min(4, count_free_examples(attempt)))


def start_night(attempt: NightAttempt) -> None:
    """Classify a new test set with the trained network."""
    network, training_input = build_network(attempt.weights), attempt.training_input
    assert network
    creatures = _create_sampler(attempt, "night").sample_test_set()
    predictions = predict_creatures(network, creatures, training_input.rulers)
    attempt.result = NightResult(training_input, tuple(creatures), tuple(predictions))
    attempt.phase, attempt.queue, attempt.undoable_count, attempt.has_waiting_mistakes = "night", [], 0, False


def reveal_label(attempt: NightAttempt, label: int) -> None:
    """Record the true `label` of the creature at the gate. After the last one, it is morning."""
    assert attempt.result
    attempt.result.labels.append(label)
    if attempt.result.is_finished:
        if not attempt.scores:
            attempt.first_hill_score = count_admitted_friends(attempt.result, in_hill_flock=True)
        attempt.scores.append(attempt.result.correct_count)
        attempt.phase, attempt.star_count = "morning", max(attempt.star_count, count_night_stars(attempt))


def start_day(attempt: NightAttempt) -> None:
    """Begin the day after a night. If more examples cannot help, the mistakes wait until the defect is mended."""
    attempt.phase, attempt.has_waiting_mistakes = "day", True
    queue_mistakes(attempt)


def queue_mistakes(attempt: NightAttempt) -> None:
    """Queue the last night's waiting mistakes among some new creatures, unless another defect comes first."""
    if attempt.result and attempt.has_waiting_mistakes and diagnose_attempt(attempt) not in ("ruler", "fence", "label"):
        mistakes = attempt.result.mistakes[:DAY_SIZE]
        queue = _create_sampler(attempt, "day").sample_balanced(DAY_SIZE - len(mistakes), mistakes)
        attempt.has_waiting_mistakes, attempt.queue = False, queue[: count_free_examples(attempt)]


def count_admitted_friends(result: NightResult, *, in_hill_flock: bool) -> tuple[int, int]:
    """Return the admitted and the total friends of one flock."""
    rows = zip(result.creatures, result.predictions, result.labels)
    predictions = [prediction for each, prediction, label in rows if label and is_hill_flock(each) == in_hill_flock]
    return sum(predictions), len(predictions)


def find_mislabelled_indices(attempt: NightAttempt) -> list[int]:
    rule, examples = get_night(attempt).rule, attempt.training_input.examples
    return [index for index, each in enumerate(examples) if rule and rule.get_label(each // 2) != each % 2]


def _is_biased(attempt: NightAttempt) -> bool:
    """Return whether the last night shut out any of the Hill Flock, or no example shows one of its friends."""
    if not attempt.result or get_night(attempt).flaw != "sampling_bias":
        return False
    admitted_count, total_count = count_admitted_friends(attempt.result, in_hill_flock=True)
    has_example = any(each % 2 and is_hill_flock(each // 2) for each in attempt.training_input.examples)
    return admitted_count < total_count or not has_example


def count_night_stars(attempt: NightAttempt) -> int:
    """Return 3, 2 or 1 for 0, 1 or 2 mistakes. A good score from wrong labels, or hardly any, is luck."""
    night, given_count = get_night(attempt), len(get_night(attempt).given_examples)
    mislabelled_indices = find_mislabelled_indices(attempt)
    tolerance = (len(attempt.training_input.examples) - given_count) // LABELS_PER_TOLERATED_ERROR
    has_noise = len(mislabelled_indices) > tolerance or any(index < given_count for index in mislabelled_indices)
    has_own_labels = len(attempt.training_input.examples) - given_count >= DAY_SIZE
    if not (attempt.result and has_own_labels) or (night.rule and has_noise) or _is_biased(attempt):
        return 0
    return max(0, MAX_STARS - (TEST_SET_SIZE - attempt.result.correct_count))


def diagnose_attempt(attempt: NightAttempt) -> Diagnosis:
    """Return the most basic defect of the current examples, rulers and fences."""
    night, training_input = get_night(attempt), attempt.training_input
    if len({example % 2 for example in training_input.examples}) < 2:
        return "one_class"
    if night.rule and not night.rule.traits <= set(training_input.rulers):
        return "ruler"
    if night.rule and training_input.fence_count < night.rule.fence_count:
        return "fence"
    if find_mislabelled_indices(attempt):
        return "label"
    if _is_biased(attempt):
        return "bias"
    return "perfect" if attempt.scores[-1:] == [TEST_SET_SIZE] else "examples"
