"""One play-through of a chapter."""

from dataclasses import dataclass
from typing import Generic

from pylab.lesson_framework.definition import Chapter, S, Step
from pylab.lesson_framework.progress import LessonProgress


@dataclass(frozen=True)
class ChapterAttempt(Generic[S]):
    """The predictions, answers, hints and runs in `progress` that belong to `chapter`."""

    chapter: Chapter[S]
    progress: LessonProgress

    @property
    def number(self) -> int:
        """The number of earlier attempts."""
        return self.progress.attempt_counts.get(self.chapter.id, 0)

    @property
    def run_slots(self) -> list[str]:
        return [*self.chapter.run_slots, *(step.run_slot for step in self.chapter.steps if step.produces_run)]

    @property
    def missing_step(self) -> Step[S] | None:
        """The first required step that is incomplete."""
        completed_ids = self.progress.completed_step_ids
        return next((step for step in self.chapter.steps if step.is_required and step.id not in completed_ids), None)

    @property
    def is_complete(self) -> bool:
        return not self.missing_step and self.chapter.steps[-1].id in self.progress.completed_step_ids

    def contains(self, key: str) -> bool:
        """Return whether `key`, a step id with an optional `:subject`, belongs to the chapter."""
        return any(step.id == key.partition(":")[0] for step in self.chapter.steps)

    def reset(self) -> None:
        """Discard the predictions, answers and hints, and count a new attempt."""
        progress = self.progress
        progress.attempt_counts[self.chapter.id] = self.number + 1
        for keys in (progress.completed_step_ids, progress.locked_predictions):
            keys[:] = [key for key in keys if not self.contains(key)]
        for mapping in (progress.predictions, progress.answers, progress.hint_counts, progress.page_numbers):
            for key in list(filter(self.contains, mapping)):
                del mapping[key]
