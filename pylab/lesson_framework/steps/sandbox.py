"""Steps that render their own controls."""

from dataclasses import dataclass, field

from pylab.lesson_framework.definition import Callback, Finding, S, Step
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import Screen


@dataclass(frozen=True)
class CustomStep(Step[S]):
    """A step of a chapter's sequence that no other type fits. Back shows it read-only."""

    render_step: Callback[S, Screen]
    is_complete: Callback[S, bool] | None = field(default=None, kw_only=True)
    """If set, the chapter requires the step to be left while this holds."""
    create_finding: Callback[S, Finding | None] | None = field(default=None, kw_only=True)

    def render(self, runner: LessonRunner[S]) -> Screen:
        return self.render_step(runner)

    def is_satisfied(self, runner: LessonRunner[S]) -> bool:
        return not self.is_complete or self.is_complete(runner)

    def get_finding(self, runner: LessonRunner[S]) -> Finding | None:
        return self.create_finding(runner) if self.create_finding else None

    @property
    def is_required(self) -> bool:
        return self.is_complete is not None and not self.is_optional


@dataclass(frozen=True)
class SandboxStep(CustomStep[S]):
    """An open-ended screen, such as an editor or a hub. Back makes it live again, with the current state."""

    def is_resumable(self, runner: LessonRunner[S]) -> bool:
        return True
