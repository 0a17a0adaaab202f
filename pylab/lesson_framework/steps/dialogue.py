"""One turn of speech."""

from dataclasses import dataclass, field

from pylab.i18n import _
from pylab.lesson_framework.buttons import render_next_button
from pylab.lesson_framework.definition import S, Speech, Step, View, resolve_speech
from pylab.lesson_framework.run_renderer import render_run
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import Screen


@dataclass(frozen=True)
class DialogueStep(Step[S]):
    speech: Speech[S]
    view: View[S] = render_run
    next_label: str = field(default="", kw_only=True)
    """Untranslated."""
    next_icon: str = field(default="icon-next", kw_only=True)

    def render(self, runner: LessonRunner[S]) -> Screen:
        controls = render_next_button(runner, _(self.next_label), icon=self.next_icon)
        return self.compose_screen(runner, self.view, resolve_speech(self.speech, runner), controls)
