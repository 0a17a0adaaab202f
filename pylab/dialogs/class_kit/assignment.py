"""A class assignment's course: any opening quiz, the lesson, any closing quiz, and the card."""

import os
from functools import partial
from typing import Any

from pylab.dialogs.class_kit.class_card import build_card_step
from pylab.dialogs.class_kit.quiz import QUESTION_COUNT
from pylab.dialogs.class_kit.quiz_step import build_quiz_step
from pylab.dialogs.class_kit.result_code import NONCE_BITS
from pylab.dialogs.class_kit.teacher_plans import find_plan_id
from pylab.lesson_framework.attempt import ChapterAttempt
from pylab.lesson_framework.definition import Chapter, LessonDefinition
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.notebook import list_page_numbers
from pylab.runtime.progress import ClassAssignment, PlayerProgress


def list_assignable_chapters(lesson: LessonDefinition[Any]) -> list[Chapter[Any]]:
    """Return the listed chapters that ask something of the pupil, and so have an end to report."""
    return [chapter for chapter in lesson.listed_chapters.values() if any(step.is_required for step in chapter.steps)]


def _find_assignment(progress: PlayerProgress, link: str) -> ClassAssignment | None:
    """Return the player's latest assignment of `link`."""
    assignments = [*progress.other_assignments, progress.lesson]
    return next((each for each in reversed(assignments) if each and each.link == link), None)


def _select_assignment(progress: PlayerProgress, assignment: ClassAssignment) -> None:
    """Make `assignment` the current one. No earlier card is discarded."""
    assignments = [*progress.other_assignments, progress.lesson]
    progress.lesson = assignment
    progress.other_assignments = [each for each in assignments if each and each is not assignment]


def _get_last_page(runner: LessonRunner[Any]) -> int:
    return max(list_page_numbers(runner.session), default=0)


def _resume_assignment(runner: LessonRunner[Any], assignment: ClassAssignment) -> None:
    """Return to the card if the pupil has reached it, or else to the unfinished work, which is kept."""
    if assignment.last_page is not None or not assignment.is_open:
        assignment.is_open = True
        assignment.last_page = _get_last_page(runner) if assignment.last_page is None else assignment.last_page
    elif assignment.chapter_id not in ("", runner.chapter.id):
        chapter = runner.lesson.listed_chapters[assignment.chapter_id]
        runner.go_to((ChapterAttempt(chapter, runner.progress).missing_step or chapter.steps[0]).id)


def start_assignment(runner: LessonRunner[Any], chapter_id: str, *, is_new_attempt: bool = False) -> None:
    """Resume the player's latest assignment of this link, or else start one."""
    progress, assignment = runner.session.progress, ClassAssignment(runner.place.id, chapter_id, _get_last_page(runner))
    previous = None if is_new_attempt else _find_assignment(progress, assignment.link)
    _select_assignment(progress, previous or assignment)
    if previous:
        return _resume_assignment(runner, previous)
    if find_plan_id(assignment.link):
        assignment.nonce = int.from_bytes(os.urandom(4), "big") % 2**NONCE_BITS
    for chapter in [] if chapter_id else runner.lesson.chapters:
        runner.reset_chapter(chapter)
    return runner.start_chapter(chapter_id or runner.lesson.chapters[0].id)


def _is_chapter_complete(runner: LessonRunner[Any], chapter: Chapter[Any]) -> bool:
    """A first attempt also counts once the player has moved on from it, whichever steps the chapter had then."""
    attempt = ChapterAttempt(chapter, runner.progress)
    has_moved_on = chapter is not runner.chapter and chapter.id in runner.progress.completed_chapter_ids
    return attempt.is_complete or (has_moved_on and not attempt.number)


def _is_lesson_complete(runner: LessonRunner[Any], chapter_id: str) -> bool:
    if runner.is_reviewing or runner.step.grants_reward:
        return False
    if chapter_id:
        chapters = [chapter for chapter in list_assignable_chapters(runner.lesson) if chapter.id == chapter_id]
    else:
        chapters = [chapter for chapter in runner.lesson.chapters if chapter.is_required and runner.has_reward]
    return bool(chapters) and all(_is_chapter_complete(runner, chapter) for chapter in chapters)


def advance_assignment(runner: LessonRunner[Any]) -> None:
    """Show the question or the card that is due, if the player is in the place of an open assignment."""
    assignment = runner.session.progress.lesson
    if runner.overlay or not (assignment and assignment.is_open and assignment.place == runner.place.id):
        return
    due_count = 0 if assignment.nonce is None else QUESTION_COUNT
    if assignment.last_page is None and _is_lesson_complete(runner, assignment.chapter_id):
        assignment.last_page = _get_last_page(runner)
    is_complete = assignment.last_page is not None
    if len(assignment.quiz_answers) < due_count * (1 + is_complete):
        runner.push_overlay(build_quiz_step(assignment))
    elif is_complete:
        restart = partial(start_assignment, runner, assignment.chapter_id, is_new_attempt=True)
        runner.push_overlay(build_card_step(assignment, restart))
