"""Buttons that steps share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from htpy import Node

from pylab.i18n import N_, _
from pylab.lab.jobs import Job
from pylab.lab.run import TrainingRun
from pylab.lesson_framework.runner import LessonRunner
from pylab.ui.widgets.controls import render_button


class Choice(NamedTuple):
    """An untranslated label, and a sprite for players who cannot read it."""

    label: str
    icon: str = ""


YES_OR_NO = {"yes": Choice(N_("Yes"), "icon-yes"), "no": Choice(N_("No"), "icon-no")}


def render_next_button(runner: LessonRunner[Any], label: str = "", to: str = "", icon: str = "icon-next") -> Node:
    """Render the primary button that goes to the step `to` (default: the following step). `label` is translated."""
    on_press = partial(runner.go_to, to) if to else runner.go_next
    return render_button("next", label or _("Next"), on_press, icon=icon, primary=True)


def render_choice_buttons(choices: Mapping[str, Choice], on_select: Callable[[str], object]) -> Node:
    """Render an equal button per choice, with the action `answer-ID`. None of them is primary."""
    return [
        render_button(f"answer-{choice_id}", _(choice.label), partial(on_select, choice_id), icon=choice.icon)
        for choice_id, choice in choices.items()
    ]


def render_undo_button(runner: LessonRunner[Any], on_undo: Callable[[], object] | None = None) -> Node:
    """Render Undo for the displayed step's `undo_fields`. `on_undo` is called after they are restored."""
    history = runner.get_undo_history()

    def undo() -> None:
        history.undo()
        if on_undo:
            on_undo()

    return render_button("undo", _("Undo"), undo, icon="icon-undo", enabled=history.can_undo, css="tool")


def render_train_button(
    runner: LessonRunner[Any],
    create_job: Callable[[], Job[TrainingRun]],
    on_done: Callable[[TrainingRun], object] | None = None,
    label: str = "",
) -> Node:
    """Render TRAIN. While the run is computed and played back, it stays in position beside Stop or Skip."""
    session, playback = runner.session, runner.playback
    is_busy = bool(session.jobs.active_job or (playback and playback.is_playing))

    def handle_press() -> None:
        if is_busy:
            session.notice = _("Already training! Watch what happens.")
        elif playback and not playback.is_at_end:
            playback.play()
        else:
            runner.start_training(create_job(), on_done)

    css = "in-progress" if is_busy else ""
    train = render_button("train", label or _("TRAIN"), handle_press, icon="icon-train", primary=True, css=css)
    if session.jobs.active_job:
        return [train, render_button("stop", _("Stop"), session.jobs.cancel, icon="icon-stop")]
    if playback and not playback.is_at_end:
        return [train, render_button("skip", _("Skip"), playback.skip, icon="icon-skip")]
    return train


def render_job_button(runner: LessonRunner[Any], name: str, label: str, start: Callable[[], object]) -> Node:
    """Render the primary button that calls `start`, or Stop while a job is active."""
    jobs = runner.session.jobs
    if jobs.active_job:
        return render_button("stop", _("Stop"), jobs.cancel, icon="icon-stop")
    return render_button(name, label, start, icon="icon-train", primary=True)


def render_dialog_button(runner: LessonRunner[Any], dialog_name: str, label: str, icon: str, css: str = "") -> Node:
    """Render a button that opens the lesson's dialog `dialog_name`."""
    return render_button(dialog_name, label, partial(runner.session.open_dialog, dialog_name), icon=icon, css=css)
