"""The lesson runner: moves between steps, and enforces the invariants listed in `docs/lessons.md`."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from pylab.i18n import _
from pylab.lab.dataset import Point
from pylab.lab.jobs import Job
from pylab.lab.run import TrainingRun
from pylab.lesson_framework.animation import StepAnimation
from pylab.lesson_framework.attempt import ChapterAttempt
from pylab.lesson_framework.definition import Chapter, LessonDefinition, MissingRunError, RequiredRun, S, Step
from pylab.lesson_framework.history import StepHistory
from pylab.lesson_framework.progress import LESSON_PROGRESS_RECORD, HistoryEntry
from pylab.lesson_framework.undo import UNDO_STACK_RECORD, UndoHistory
from pylab.nn.network import Network
from pylab.runtime.playback import Playback
from pylab.runtime.screen import Screen
from pylab.runtime.session import Session
from pylab.storage.runs import train_and_quantize
from pylab.ui.widgets.controls import render_button
from pylab.world.place import Place

T = TypeVar("T")


@dataclass
class InspectorState:
    """The inspector's settings, which reset with each step and each run."""

    probe: Point | None = None
    shows_hidden_space: bool = False
    shows_test_set: bool = False


class LessonRunner(Generic[S]):
    """One player inside one lesson."""

    def __init__(self, session: Session, place: Place, lesson: LessonDefinition[S]) -> None:
        self.session, self.place, self.lesson = session, place, lesson
        self.progress = session.store.get_tracked(self.get_record_key("bookmark"), LESSON_PROGRESS_RECORD)
        self._live_state = self.state = session.store.get_tracked(self.get_record_key("state"), lesson.state_record)
        """During review, a snapshot that is never saved."""
        self._history = StepHistory(session.store, self.get_record_key(""), lesson.state_record, self.progress)
        self.overlay: Step[S] | None = None
        self.turn = 0
        """Counts step activations, so that the page knows when to move the focus."""
        self.playback: Playback | None = None
        self.inspector = InspectorState()
        self.animation = StepAnimation()
        self.theme = lesson.theme
        self._transient_states: dict[type, Any] = {}
        self._is_animating = False
        self._displayed: tuple[S, TrainingRun | None] | None = None
        if any(entry.step_id not in lesson.steps for entry in self.progress.step_history):
            self._history.remove(lambda step_id: step_id not in lesson.steps)
        if self.progress.step_id in lesson.steps:
            attempt, completed_ids = self.attempt, self.progress.completed_chapter_ids
            if attempt.chapter.id in completed_ids and not (attempt.number or attempt.is_complete):
                completed_ids.remove(attempt.chapter.id)  # Version 1 recorded only that the chapter was begun.
            self._resume()
        else:
            self._enter((self.missing_chapters or lesson.chapters)[0].steps[0])

    # The current position.

    @property
    def step(self) -> Step[S]:
        """The displayed step."""
        entry = self._reviewed_entry
        return self.overlay or self.lesson.steps[entry.step_id if entry else self.progress.step_id]

    @property
    def chapter(self) -> Chapter[S]:
        """The chapter of the displayed step, or of the step under an overlay."""
        return self.lesson.chapters_by_step_id[self.progress.step_id if self.overlay else self.step.id]

    @property
    def attempt(self) -> ChapterAttempt[S]:
        return ChapterAttempt(self.chapter, self.progress)

    @property
    def missing_chapters(self) -> list[Chapter[S]]:
        """The chapters that the reward still requires."""
        completed_ids = self.progress.completed_chapter_ids
        required = [] if self.has_reward else [chapter for chapter in self.lesson.chapters if chapter.is_required]
        return [chapter for chapter in required if chapter.id not in completed_ids]

    @property
    def has_reward(self) -> bool:
        return self.place.id in self.session.progress.finished

    @property
    def is_satisfied(self) -> bool:
        """Whether leaving the displayed step now completes it."""
        return self.step.is_satisfied(self)

    @property
    def is_reviewing(self) -> bool:
        return self._reviewed_entry is not None

    @property
    def can_go_back(self) -> bool:
        return bool(self.overlay or (self.progress.step_history and self.progress.review_index != 0))

    @property
    def _reviewed_entry(self) -> HistoryEntry | None:
        index = self.progress.review_index
        return None if index is None or self.overlay else self.progress.step_history[index]

    # State.

    def get_record_key(self, name: str) -> str:
        """Return the key of the current player's record `name` for this place."""
        return self.session.get_player_key(f"{self.place.id}/{name}")

    def get_transient_state(self, state_type: type[T]) -> T:
        """Return unsaved state, such as a drag in progress. It is created on first use and dropped with the step."""
        if state_type not in self._transient_states:
            self._transient_states[state_type] = state_type()
        value: T = self._transient_states[state_type]
        return value

    @property
    def predictions(self) -> dict[str, str]:
        """The choice id of each prediction step without a subject, by step id. Only `PredictionStep` writes it."""
        return self.progress.predictions

    def get_first_answer(self, step_id: str) -> str:
        """Return the first choice made at the question `step_id` in this attempt, or an empty string."""
        return next(iter(self.progress.answers.get(step_id, ())), "")

    def get_latest_answer(self) -> str:
        """Return the latest choice made at the displayed question, or an empty string."""
        return self.progress.answers.get(self.step.id, [""])[-1]

    def create_setter(self, field_name: str) -> Callable[[object], None]:
        """Return a handler that assigns its argument to the state's `field_name`."""
        return partial(setattr, self.state, field_name)

    def get_undo_history(self, step: Step[S] | None = None) -> UndoHistory:
        """Return the undo history of the `undo_fields` of `step` (default: the displayed step)."""
        step = step or self.step
        stack = self.session.store.get_tracked(self.get_record_key(f"undo/{step.id}"), UNDO_STACK_RECORD)
        return UndoHistory(stack, self.state, self.lesson.state_record.version, step.undo_fields)

    # Navigation.

    def go_next(self) -> None:
        """Go to the following step. After a chapter's last, go to whatever the reward still requires."""
        if following := self.lesson.get_following_step(self.step):
            self.go_to(following.id)
        else:
            self.finish_chapter()

    def go_to(self, step_id: str) -> None:
        """Move forward to any step, without starting a new attempt."""
        self._leave()
        self._enter(self.lesson.steps[step_id])

    def finish_chapter(self) -> None:
        """Leave the current chapter as complete, or go to its first required step that is not."""
        self._leave()
        attempt, chapters = self.attempt, list(self.lesson.chapters)
        if attempt.missing_step:
            return self._enter(attempt.missing_step)
        _add_once(self.progress.completed_step_ids, attempt.chapter.steps[-1].id)
        _add_once(self.progress.completed_chapter_ids, attempt.chapter.id)
        later_chapters = chapters[chapters.index(attempt.chapter) + 1 :]
        if self.lesson.reward_chapter and not self.has_reward:
            missing = [chapter for chapter in later_chapters if chapter in self.missing_chapters]
            return self._enter((missing[0] if missing else self.lesson.reward_chapter).steps[0])
        following = (later_chapters or chapters)[0]
        if ChapterAttempt(following, self.progress).is_complete:
            self.reset_chapter(following)
        return self._enter(following.steps[0])

    def start_chapter(self, chapter_id: str) -> None:
        """Begin a new attempt at a chapter, with empty state and no history."""
        chapter = next(chapter for chapter in self.lesson.chapters if chapter.id == chapter_id)
        self.session.jobs.cancel()
        self.clear_history()
        self.reset_chapter(chapter)
        self._enter(chapter.steps[0])

    def clear_history(self) -> None:
        self._history.truncate(0)
        self.overlay, self.state = None, self._live_state

    def go_back(self) -> None:
        """Close the overlay, or else show the previous step: live if it is resumable, and otherwise read-only."""
        progress = self.progress
        if self.overlay:
            self.overlay = None
        elif self.can_go_back:
            index = (len(progress.step_history) if progress.review_index is None else progress.review_index) - 1
            progress.review_index, step = index, self.lesson.steps[progress.step_history[index].step_id]
            self._load_state()
            if step.is_resumable(self):
                self._history.truncate(index)
                progress.step_id, progress.playback_index, progress.animation_fraction = step.id, None, 1.0
        self._resume()

    def go_forward(self) -> None:
        """Undo one `go_back` during review."""
        index = (self.progress.review_index or 0) + 1
        self.progress.review_index = index if index < len(self.progress.step_history) else None
        self._resume()

    def push_overlay(self, step: Step[S]) -> None:
        """Display `step`, which is not part of the lesson and is not saved, until `go_back`."""
        self.overlay = step
        self._activate()

    def _leave(self) -> None:
        self.session.jobs.cancel()
        if self.overlay or self.is_reviewing:
            self.overlay = self.progress.review_index = None
            self._resume()
        step = self.step
        if step.is_satisfied(self):
            _add_once(self.progress.completed_step_ids, step.id)
        state, run = self._displayed or (self.state, self.get_run(step.run_slot))
        self._history.push(step.id, state, f"run/{step.run_slot}", run)

    def _enter(self, step: Step[S]) -> None:
        if self.lesson.chapters_by_step_id[step.id] is self.lesson.reward_chapter and self.missing_chapters:
            chapter = self.missing_chapters[0]
            self.session.notice = _("First, there is one more thing to do: {title}", title=_(chapter.title))
            step = chapter.steps[0]
        self.progress.step_id, self.progress.playback_index = step.id, None
        if not step.produces_run:
            self.lock_predictions(step)
        self._activate(partial(step.enter, self))

    def lock_predictions(self, result_step: Step[S]) -> None:
        """Lock the predictions whose result `result_step` shows."""
        for key in self.progress.predictions:
            step = self.lesson.steps.get(key.partition(":")[0])
            if step and step.reveals_prediction(result_step, self.lesson.get_following_step(step)):
                _add_once(self.progress.locked_predictions, key)

    def reset_chapter(self, chapter: Chapter[S]) -> None:
        """Discard the current attempt at `chapter`. State that has an undo history stays in it."""
        attempt, defaults = ChapterAttempt(chapter, self.progress), self.lesson.state_record.value_type()
        self._history.remove(attempt.contains)
        attempt.reset()
        changed = [name for name in chapter.state_fields if getattr(self.state, name) != getattr(defaults, name)]
        for step in chapter.steps:
            if set(step.undo_fields) & set(changed):
                self.get_undo_history(step).push()
        for name in changed:
            setattr(self.state, name, getattr(defaults, name))
        for slot in attempt.run_slots:
            self._history.replace_run(f"run/{slot}", None)

    def _load_state(self) -> None:
        entry = self._reviewed_entry
        self.state = (self._history.load_state(entry) or deepcopy(self._live_state)) if entry else self._live_state

    def _resume(self) -> None:
        """Activate the step, and restore its saved playback position."""
        index, is_playing = self.progress.playback_index, self.progress.is_playing
        self._activate()
        if not (self.overlay or self.is_reviewing):
            self.animation.seek(self.progress.animation_fraction)
        if self.playback and index is not None and not self.is_reviewing:
            self.playback.seek(index)
            if is_playing and not self.playback.is_at_end:
                self.playback.play()

    def _activate(self, enter: Callable[[], object] | None = None) -> None:
        self.turn += 1
        self.session.jobs.cancel()
        self._transient_states.clear()
        self.animation = StepAnimation()
        self._displayed = None
        self._load_state()
        step = self.step
        self.theme = step.theme or self.lesson.theme
        self.show_run(self.get_run(step.run_slot))
        if missing := self._missing_run:

            def finish(run: TrainingRun) -> None:
                self._history.replace_run(f"run/{missing.slot}", run)
                self._activate(enter)

            return self.session.jobs.start(train_and_quantize(missing.create_job(self)), finish)
        if enter:
            enter()
        if step.on_activate and self.step is step:
            step.on_activate(self)
        return None

    # Runs.

    @property
    def _missing_run(self) -> RequiredRun | None:
        return next((required for required in self.step.required_runs if not self.get_run(required.slot)), None)

    def get_run(self, slot: str) -> TrainingRun | None:
        """Return the run in `slot`. During review, the step's own slot holds the run that it displayed."""
        entry = self._reviewed_entry
        if entry and entry.run_name and slot == self.step.run_slot:
            return self._history.load_run(entry.run_name)
        return self._history.load_run(slot and f"run/{slot}")

    def require_run(self, slot: str) -> TrainingRun:
        """Return the run in `slot`, or raise MissingRunError."""
        if not (run := self.get_run(slot)):
            raise MissingRunError(f"slot {slot!r} is empty at step {self.step.id!r}; expected a run")
        return run

    def require_network(self, slot: str) -> Network:
        """Return the trained network of the run in `slot`, or raise MissingRunError."""
        return self.require_run(slot).get_network()

    def require_playback(self) -> Playback:
        """Return the playback of the displayed run, or raise MissingRunError."""
        if not self.playback:
            raise MissingRunError(f"step {self.step.id!r} displays no run; expected one")
        return self.playback

    def save_run(self, slot: str, run: TrainingRun | None) -> None:
        """Store `run` in `slot`, or empty it with None."""
        self._history.replace_run(f"run/{slot}", run)
        if slot == self.step.run_slot:
            self.show_run(run)

    def show_run(self, run: TrainingRun | None) -> None:
        """Display `run` at its last checkpoint."""
        self.playback = Playback(run, has_night=self.theme.has_night) if run else None
        self.inspector = InspectorState()

    def start_training(self, job: Job[TrainingRun], on_done: Callable[[TrainingRun], object] | None = None) -> None:
        """Run `job`, store its run in the step's slot, play it back from the start, and call `on_done`."""

        def finish(run: TrainingRun) -> None:
            self.save_run(self.step.run_slot, run)
            if self.playback:
                self.playback.play()
            if on_done:
                on_done(run)

        self.lock_predictions(self.step)
        self.session.effects.play_sound("train")
        self.session.jobs.start(train_and_quantize(job), finish)

    @property
    def is_waiting(self) -> bool:
        """Whether a required run is being computed, so that the step cannot be rendered yet."""
        return bool(self._missing_run)

    @property
    def is_training(self) -> bool:
        """Whether a job is active, or the displayed run is not at its last checkpoint."""
        return bool(self.session.jobs.active_job or (self.playback and not self.playback.is_at_end))

    def is_win(self, run: TrainingRun) -> bool:
        if self.step.is_win:
            return self.step.is_win(run)
        return run.correct_count >= self.theme.target_accuracy * len(run.dataset)

    # The game loop's interface.

    @property
    def needs_tick(self) -> bool:
        return self._is_animating or self.animation.is_running or bool(self.playback and self.playback.is_animating)

    def handle_action(self, handler: Callable[[], object]) -> None:
        """Call `handler`. If it leaves the step, the history gets the state and run from before the call."""
        self._displayed = deepcopy(self.state), self.get_run(self.step.run_slot)
        handler()
        self._displayed = None

    def advance(self, seconds: float) -> bool:
        """Advance the playback and the lesson's animation by `seconds`, and return whether a render is needed."""
        needs_render = self._is_animating or self.animation.is_running
        self.animation.advance(seconds)
        if playback := self.playback:
            was_playing, correct_count = playback.is_playing, playback.checkpoint.correct_count
            needs_render |= playback.advance(seconds)
            if was_playing:
                self._play_playback_sounds(playback, correct_count)
        self._is_animating = bool(self.lesson.animate and self.lesson.animate(self, seconds))
        self.synchronize()
        return needs_render or self._is_animating

    def _play_playback_sounds(self, playback: Playback, previous_correct_count: int) -> None:
        effects = self.session.effects
        if not playback.is_playing:
            is_win, self.session.notice = self.is_win(playback.run), ""
            effects.play_sound("solved" if is_win else "stuck")
            if playback.night_seconds:
                effects.play_sound("night-safe" if is_win else "night-loose")
        elif self.theme.has_night and playback.checkpoint.correct_count != previous_correct_count:
            effects.play_sound("sheep" if playback.checkpoint.correct_count > previous_correct_count else "zombie")

    def synchronize(self) -> None:
        """Save the playback position, and enable every unit again once the side panel is closed."""
        playback = self.playback
        if playback and not self.session.progress.panel:
            playback.disabled_units = frozenset()
        if not (self.overlay or self.is_reviewing):
            self.progress.playback_index = playback.index if playback and not playback.is_at_end else None
            self.progress.is_playing = bool(playback and playback.is_playing)
            self.progress.animation_fraction = 1.0 if self.animation.is_running else self.animation.fraction

    def render(self) -> Screen:
        """Render the displayed step. Speech about a run's result is replaced while another network is displayed."""
        step, playback = self.step, self.playback
        if self.is_waiting:
            return Screen(_("One moment. I am training first."))
        if self.is_reviewing:
            forward = render_button("next", _("Next"), self.go_forward, icon="icon-next", primary=True)
            screen = step.render_review(self, forward, self._explain_review)
        else:
            screen = step.render(self)
        if playback and (playback.disabled_units or not (playback.is_at_end or step.describes_checkpoint)):
            screen = replace(screen, speech=_describe_displayed_network(playback))
        return replace(screen, speaker=screen.speaker or step.speaker)

    def _explain_review(self, _input: object) -> None:
        self.session.notice = _("This is an earlier step. Press Next to go on.")


def _describe_displayed_network(playback: Playback) -> str:
    checkpoint = playback.checkpoint
    counts = {"hits": checkpoint.correct_count, "total": len(playback.run.dataset)}
    if playback.disabled_units:
        return _("Part of the brain is off. Now it gets {hits} out of {total}.", **counts)
    return _("At step {step}, it gets {hits} out of {total}.", step=checkpoint.step, **counts)


def _add_once(items: list[str], item: str) -> None:
    if item not in items:
        items.append(item)


def rewind_animation(runner: LessonRunner[Any]) -> None:
    """An `on_enter` callback, for an animation that waits for the player to start it."""
    runner.animation.seek(0.0)
