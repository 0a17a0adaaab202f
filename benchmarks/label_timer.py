"""Runs inside the shipped Pyodide for `benchmarks.home_pen`: gives labels, and times the response."""

from collections.abc import Sequence
from time import perf_counter

from pylab.lessons.home import rounds
from pylab.lessons.home.controller import get_attempt
from pylab.lessons.home.sampling import CreatureSampler
from pylab.nn.rng import Mulberry32
from tests.headless_driver import HeadlessDriver

NIGHT_IDS = {1: "first-night", 2: "haircut", 3: "fruit-show"}
"""A night whose rule needs each fence count."""


def time_labels(
    example_count: int, noise: float, fence_counts: Sequence[int], label_count: int
) -> dict[str, list[float]]:
    """Return the seconds that each label takes to make `example_count` examples, a fraction `noise` of them wrong."""
    timings: dict[str, list[float]] = {"next creature": [], "first move": [], "final fences": []}
    rng = Mulberry32(1)
    for fence_count in fence_counts:
        driver = HeadlessDriver(f"home/{NIGHT_IDS[fence_count]}")
        driver.press("next")
        attempt = get_attempt(driver.runner)
        night = rounds.get_night(attempt)
        assert night.rule
        creatures = CreatureSampler(night, 1).sample_balanced(example_count + label_count)
        examples = [2 * each + (night.rule.get_label(each) ^ (rng.random() < noise)) for each in creatures]
        for index in range(-1, label_count):  # The first label only warms up the caches.
            *previous, example = examples[index + 1 : index + 1 + example_count]
            rounds.update_training_input(attempt, examples=tuple(previous), fence_count=fence_count)
            attempt.queue = [example // 2, creatures[0]]
            fences, start_time = driver.get_items("fence"), perf_counter()
            driver.press("label-in" if example % 2 else "label-out", wait=False)
            response_time, move_time = perf_counter(), None
            while driver.needs_tick:
                driver.tick(0.012)
                if move_time is None and driver.get_items("fence") != fences:
                    move_time = perf_counter()
            end_time = perf_counter()
            if index >= 0:
                for values, time in zip(timings.values(), (response_time, move_time or end_time, end_time)):
                    values.append(time - start_time)
    return timings
