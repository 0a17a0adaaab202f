"""The job scheduler: runs one generator at a time, in short slices between ticks."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, TypeVar

from pylab.lab.jobs import Job

T = TypeVar("T")

TIME_SLICE_SECONDS = 0.012
"""The longest that a job runs before input is checked. It never affects a job's result."""


@dataclass
class ActiveJob:
    generator: Job[Any]
    on_done: Callable[[Any], object]
    on_cancel: Callable[[], object] | None
    progress: float = 0.0
    needs_render: bool = False
    result: StopIteration | None = None


class JobScheduler:
    def __init__(self) -> None:
        self.active_job: ActiveJob | None = None

    def start(self, job: Job[T], on_done: Callable[[T], object], on_cancel: Callable[[], object] | None = None) -> None:
        """Replace `active_job` with `job`. `on_cancel` can save partial results."""
        self.active_job = ActiveJob(job, on_done, on_cancel)

    def cancel(self) -> None:
        """Drop `active_job` and call its `on_cancel`."""
        job, self.active_job = self.active_job, None
        if job and job.on_cancel:
            job.on_cancel()

    def request_render(self) -> None:
        """End the current time slice, so that the page shows the job's progress at once."""
        if self.active_job:
            self.active_job.needs_render = True

    def run_time_slice(self, is_waiting: Callable[[], bool] = lambda: False) -> None:
        """Advance `active_job` for `TIME_SLICE_SECONDS`, or until `is_waiting`. A late result waits a slice."""
        job, deadline = self.active_job, perf_counter() + TIME_SLICE_SECONDS
        while job and self.active_job is job and not (job.result or job.needs_render) and perf_counter() < deadline:
            try:
                job.progress = next(job.generator)
            except StopIteration as result:
                job.result = result
            if is_waiting():
                break
        if job and self.active_job is job and job.result and perf_counter() < deadline - TIME_SLICE_SECONDS / 2:
            self.active_job = None
            job.on_done(job.result.value)
