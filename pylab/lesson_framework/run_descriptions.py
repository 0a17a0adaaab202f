"""The host's speech about a solver run, computed from that run."""

from collections.abc import Callable
from typing import Any

from pylab.animals import SHEEP, ZOMBIE
from pylab.i18n import _, ngettext
from pylab.lab.dataset import Dataset
from pylab.lab.run import TrainingRun
from pylab.lab.solver.padding_units import count_padding_units
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import Screen
from pylab.ui.widgets.rewards import get_host_sprite

_REINITIALIZATION_NOTICE_CHECKPOINTS = 12
"""The number of checkpoints for which a unit's reinitialization is mentioned."""


def describe_untrainable(dataset: Dataset) -> str:
    """Return a message if `dataset` lacks a class, or else an empty string."""
    if not dataset.rows:
        return _("The field is empty! Tap the grass to add animals.")
    if SHEEP not in dataset.labels:
        return _("There are only zombies here. Add a sheep to keep safe!")
    if ZOMBIE not in dataset.labels:
        return _("These sheep are safe already. Add a zombie to keep out!")
    return ""


def require_trainable(runner: LessonRunner[Any], dataset: Dataset, action: Callable[[], object]) -> Callable[[], None]:
    """Return a handler that calls `action` if `dataset` has both classes, and otherwise shows a notice."""

    def handle_press() -> None:
        runner.session.notice = describe_untrainable(dataset)
        if not runner.session.notice:
            action()

    return handle_press


def has_coincident_witness(run: TrainingRun) -> bool:
    """Return whether the witness of `run` is two rows with equal inputs and different labels."""
    return run.search is not None and len({run.dataset.rows[row][:-1] for row in run.search.witness}) == 1


def with_puzzled_host(runner: LessonRunner[Any], screen: Screen) -> Screen:
    """Return `screen` with the puzzled variant of the host's sprite."""
    screen.speaker = runner.place.host._replace(sprite=f"{get_host_sprite(runner.session, runner.place)}-puzzled")
    return screen


def with_mood(runner: LessonRunner[Any], screen: Screen) -> Screen:
    """Return `screen`, with a puzzled host if the displayed run has ended unsolved."""
    is_unsolved = runner.playback and not runner.is_training and not runner.playback.run.is_solved
    return with_puzzled_host(runner, screen) if is_unsolved else screen


def describe_training(runner: LessonRunner[Any]) -> str:
    """Return the speech for a run that is being computed or played back."""
    playback = runner.playback
    if runner.session.jobs.active_job or not playback:
        return _("Hmm, let me think…")
    recent = playback.run.checkpoints[
        max(0, playback.index - _REINITIALIZATION_NOTICE_CHECKPOINTS) : playback.index + 1
    ]
    unit_index = next(
        (checkpoint.reinitialized_unit for checkpoint in reversed(recent) if checkpoint.reinitialized_unit is not None),
        None,
    )
    if unit_index is not None:
        return _("I was stuck. So I picked up fence {number} and moved it.", number=unit_index + 1)
    if playback.run.search and playback.run.search.is_geometric:
        return _("I measured this start with string. Now I tidy it up.")
    return _("Try, check, nudge. Watch the error shrink!")


def describe_verdict(run: TrainingRun) -> str:
    """Return two short sentences on the verdict of `run`."""
    search, correct_count, total_count = run.search, run.last_checkpoint.correct_count, len(run.dataset)
    attempt_count = search.attempt_count if search else 1
    if search and search.verdict == "impossible":
        if has_coincident_witness(run):
            return _("A sheep and a zombie share one spot. No fence can part them!")
        return _("No straight fence can do this. The animals in the rings prove it.")
    if not run.is_solved:
        return ngettext(
            "My try got {hits} out of {total}. There may be a way that I missed.",
            "My best of {n} tries got {hits} out of {total}. There may be a way that I missed.",
            attempt_count,
            hits=correct_count,
            total=total_count,
        )
    if search and search.is_geometric:
        return _("I got all {total} right! I had to measure with string first.", total=total_count)
    if padding_count := count_padding_units(run.initial_network):
        first_sentence = ngettext(
            "I got all {total} right in {n} try!",
            "I got all {total} right in {n} tries!",
            attempt_count,
            total=total_count,
        )
        return (
            first_sentence + " " + ngettext("{n} fence was not needed.", "{n} fences were not needed.", padding_count)
        )
    return ngettext(
        "I got all {total} right! It took {n} try.",
        "I got all {total} right! It took {n} tries.",
        attempt_count,
        total=total_count,
    )
