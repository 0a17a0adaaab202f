"""The steps that every challenge is built from."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab.doodles.trainer import DrawingClassifier
from pylab.lesson_framework import Speech, render_next_button, steps
from pylab.lesson_framework.definition import resolve_speech
from pylab.lessons.drawing_hut.state import DrawingSet, HutState
from pylab.lessons.drawing_hut.teaching import require_classifier
from pylab.lessons.drawing_hut.views.piles import render_idea, render_sign
from pylab.lessons.drawing_hut.workspace import Runner, Workspace, start_training


def _render_title_card(runner: Runner) -> Node:
    """Render the Golem between the first two piles' signs, above a star for each challenge."""
    signs = [*map(render_sign, Workspace(runner).drawing_set.piles[:2])] or [render_idea("sun"), render_idea("cat")]
    sheets = [h.div(".sheet")[sign] for sign in signs]
    stars = [
        ui.render_sprite("icon-star" if chapter.id in runner.state.starred_chapter_ids else "icon-star-empty", css)
        for chapter in runner.lesson.chapters
        if chapter.is_required
        for css in ["current" if chapter is runner.chapter else ""]
    ]
    label = _("Stars: {count} of {total}", count=len(runner.state.starred_chapter_ids), total=len(stars))
    return h.div(".title-card")[
        h.h2[_(runner.chapter.title)],
        h.div(".gallery")[sheets[0], ui.render_sprite("golem-painter", "hero"), sheets[1:]],
        h.div(".star-track", role="img", aria_label=label)[stars],
    ]


render_title_screen = _render_title_card


def reset_pad(runner: Runner) -> None:
    Workspace(runner).clear_draft()
    runner.state.is_revealing = False


def create_pad_step(
    step_id: str, render: Callable[[Workspace], ui.Screen], **options: Any
) -> steps.SandboxStep[HutState]:
    """Return a step that starts with a clean pad, and calls `render` once the current set is trained."""
    options = {"on_enter": reset_pad, "on_activate": start_training, **options}
    return steps.SandboxStep(step_id, require_classifier(render), **options)


def create_view_step(
    step_id: str, speech: Speech[HutState], render_view: Callable[[DrawingSet, DrawingClassifier], Node], **options: Any
) -> steps.SandboxStep[HutState]:
    """Return a turn of speech about a view of the trained classifier."""

    def render(workspace: Workspace) -> ui.Screen:
        runner, classifier = workspace.runner, workspace.classifier
        board = render_view(workspace.drawing_set, classifier) if classifier else None
        return ui.Screen(resolve_speech(speech, runner), render_next_button(runner), board=board)

    return steps.SandboxStep(step_id, require_classifier(render, has_pad=False), on_activate=start_training, **options)


def _award_star(runner: Runner) -> None:
    if runner.chapter.id not in runner.state.starred_chapter_ids:
        runner.state.starred_chapter_ids.append(runner.chapter.id)
    runner.session.progress.star_counts[runner.place.id] = len(runner.state.starred_chapter_ids)
    runner.session.effects.play_sound("solved")


def create_star_step(step_id: str, speech: str) -> steps.DialogueStep[HutState]:
    """Return the last step of a challenge, which awards its star."""
    return steps.DialogueStep(step_id, speech, render_title_screen, on_enter=_award_star)
