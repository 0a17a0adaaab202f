"""The dialog that lists a lesson's chapters, any of which can be started again."""

from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.definition import Chapter
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.session import Dialog
from pylab.ui.widgets.controls import render_button, render_sprite


def build_chapter_dialog(runner: LessonRunner[Any]) -> Dialog:
    def render_chapter(chapter: Chapter[Any]) -> Node:
        open_chapter = partial(runner.session.navigate, f"{runner.place.id}/{chapter.id}")
        is_complete = chapter.is_required and chapter.id in runner.progress.completed_chapter_ids
        label = [_(chapter.title), " ", render_sprite("mark-right", label=_("Finished")) if is_complete else None]
        return render_button(f"level-{chapter.id}", label, open_chapter, icon="icon-play")

    return Dialog(_("Pick a level"), h.div(".stack")[map(render_chapter, runner.lesson.listed_chapters.values())])


def render_replay_button(runner: LessonRunner[Any]) -> Node:
    session = runner.session
    return render_button(
        "levels",
        _("Play again"),
        lambda: session.open_dialog("chapters"),
        icon="icon-replay",
    )
