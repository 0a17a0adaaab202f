"""Direct manipulation, with a completion predicate and hints that escalate to a demonstration."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.buttons import render_next_button
from pylab.lesson_framework.definition import Callback, S, Speech, Step, View, resolve_speech
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import Screen
from pylab.ui.widgets.controls import render_button


@dataclass(frozen=True)
class ExerciseStep(Step[S]):
    """Next appears only while `is_complete` holds, or after the last hint."""

    speech: Speech[S]
    view: View[S]
    is_complete: Callback[S, bool] = field(kw_only=True)
    success_speech: Speech[S] | None = field(default=None, kw_only=True)
    """Shown while `is_complete` holds, unless the exercise was demonstrated."""
    hints: Sequence[Speech[S]] = field(default=(), kw_only=True)
    offers_hint: Callback[S, bool] = field(default=lambda _runner: True, kw_only=True)
    """Whether the Hint button is displayed now."""
    demonstrate: Callback[S, object] | None = field(default=None, kw_only=True)
    """Solves the exercise. It is called with the last hint, whose text should describe it."""
    shows_check_mark: bool = field(default=True, kw_only=True)
    """Whether the speech is ticked once complete. False where completion is no success, such as a first try."""
    next_label: str = field(default="", kw_only=True)
    next_icon: str = field(default="icon-next", kw_only=True)

    def get_hint_count(self, runner: LessonRunner[S]) -> int:
        return max(0, min(len(self.hints), runner.progress.hint_counts.get(self.id, 0)))

    def has_used_all_hints(self, runner: LessonRunner[S]) -> bool:
        return 0 < self.get_hint_count(runner) == len(self.hints)

    def render(self, runner: LessonRunner[S]) -> Screen:
        hint_count = self.get_hint_count(runner)
        speech = self.hints[hint_count - 1] if hint_count else self.speech
        if self.is_complete(runner) and not (self.demonstrate and self.has_used_all_hints(runner)):
            speech = self.success_speech or self.speech

        def take_hint() -> None:
            runner.progress.hint_counts[self.id] = hint_count + 1
            if self.demonstrate and self.has_used_all_hints(runner):
                self.demonstrate(runner)

        controls: Node = None
        if self.is_satisfied(runner):
            controls = render_next_button(runner, _(self.next_label), icon=self.next_icon)
        elif self.hints and self.offers_hint(runner):
            label = _("Show me") if self.demonstrate and hint_count == len(self.hints) - 1 else _("Hint")
            controls = render_button("hint", label, take_hint, icon="icon-hint")
        screen = self.compose_screen(runner, self.view, resolve_speech(speech, runner), controls)
        css = f"{screen.css} exercise-complete" if self.is_complete(runner) and self.shows_check_mark else screen.css
        return replace(screen, is_exercise=not self.is_satisfied(runner), css=css)

    def is_satisfied(self, runner: LessonRunner[S]) -> bool:
        return self.has_used_all_hints(runner) or self.is_complete(runner)

    @property
    def is_required(self) -> bool:
        return not self.is_optional
