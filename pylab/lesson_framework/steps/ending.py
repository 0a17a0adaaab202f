"""The steps that end a lesson."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from pylab.i18n import _
from pylab.lesson_framework.buttons import render_next_button
from pylab.lesson_framework.chapter_menu import render_replay_button
from pylab.lesson_framework.definition import S, Speech, Step, View, resolve_speech
from pylab.lesson_framework.run_renderer import render_run
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import Screen
from pylab.ui.widgets.controls import render_button
from pylab.ui.widgets.rewards import render_reward_ceremony


@dataclass(frozen=True)
class RewardStep(Step[S]):
    """Grants the place's reward. The runner enters it only when every required chapter is complete."""

    speech: Speech[S]
    guests: Sequence[str] = field(default=(), kw_only=True)
    """The sprites that cheer on each side of the host."""

    grants_reward: ClassVar[bool] = True

    def enter(self, runner: LessonRunner[S]) -> None:
        if not runner.has_reward:
            runner.session.progress.finished.append(runner.place.id)
            runner.session.effects.play_sound("reward")
        super().enter(runner)

    def render(self, runner: LessonRunner[S]) -> Screen:
        place = runner.place
        board = render_reward_ceremony(place.reward, place.host.sprite, self.guests) if place.reward else None
        return Screen(resolve_speech(self.speech, runner), render_next_button(runner), board=board)


@dataclass(frozen=True)
class FarewellStep(Step[S]):
    """A lesson's last step, which leads to the world or to any chapter."""

    speech: Speech[S]
    view: View[S] = render_run

    def render(self, runner: LessonRunner[S]) -> Screen:
        leave = partial(runner.session.navigate, "")
        controls = [
            render_button("explore", _("Explore"), leave, icon="icon-map", primary=True),
            render_replay_button(runner),
        ]
        return self.compose_screen(runner, self.view, resolve_speech(self.speech, runner), controls)

    def is_resumable(self, runner: LessonRunner[S]) -> bool:
        return True
