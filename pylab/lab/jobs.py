"""Cooperative jobs: generators that yield often, so that input is handled between time slices."""

from collections.abc import Callable, Generator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")

Job = Generator[float, None, T]
"""Yields its progress, from 0 to 1, every few milliseconds, and returns its result. Discard it to cancel it."""


def run_to_completion(job: Job[T]) -> T:
    """Exhaust `job` and return its result."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


def map_progress(job: Job[T], convert: Callable[[float], float]) -> Job[T]:
    """Run `job`, yielding `convert(progress)` for each progress value."""
    while True:
        try:
            progress = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield convert(progress)


def scale_progress(low: float, high: float, job: Job[T]) -> Job[T]:
    """Run `job` as one stage of a longer job, with its progress mapped to the range `low` to `high`."""
    return map_progress(job, lambda progress: low + (high - low) * progress)


def report_progress_by_yields(job: Job[T], get_progress: Callable[[int], float]) -> Job[T]:
    """Run `job`, yielding `get_progress(number of yields so far)` instead of its own progress."""
    yield_counts = count(1)
    return map_progress(job, lambda _own: get_progress(next(yield_counts)))


def run_in_sequence(jobs: Sequence[Job[T]], on_result: Callable[[T], object]) -> Job[None]:
    """Run `jobs` in order as one job, and call `on_result` as each ends."""
    for index, job in enumerate(jobs):
        on_result((yield from scale_progress(index / len(jobs), (index + 1) / len(jobs), job)))
