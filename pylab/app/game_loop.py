"""The tick loop of one session: handles input, advances time, and returns what changed."""

from binascii import a2b_base64
from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial
from time import perf_counter
from typing import Any

from pylab.app.double_tap import DoubleTapFilter
from pylab.app.language import activate_language
from pylab.app.page_renderer import RenderResult, render_page
from pylab.app.preloader import Preloader
from pylab.app.router import Router
from pylab.app.speech import SpeechController
from pylab.app.startup import recover_rewards
from pylab.dialogs.record_descriptions import describe_unreadable
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.screen import PointerEvent
from pylab.runtime.session import Session
from pylab.storage.store import RecordNotLoadedError
from pylab.ui.scene.keyboard_cursor import KeyboardCursor
from pylab.world.movement import Walker

MAX_TICK_SECONDS = 0.25
"""Longer gaps between ticks, such as a hidden tab, are clamped to this."""
FLUSH_INTERVAL_SECONDS = 0.5
"""How often state that changes without input, such as the playback position, is saved."""
RENDER_INTERVAL_SECONDS = 0.045
"""Minimum interval between renders without input. The canvas interpolates between them."""
RENDER_INTERVAL_FACTOR = 3
"""While a job runs, the next render is also delayed by this many times the last one's duration."""


class GameLoop:
    def __init__(self, session: Session, link: str = "", languages: Sequence[str] = ()) -> None:
        self.session, self._languages = session, languages
        activate_language(session.device.language, languages)
        self.router = Router(session)
        self.router.open_link(link)
        recover_rewards(session, self.router.places)
        self.render_result, self._cursor, self._speech = RenderResult(), KeyboardCursor(), SpeechController()
        self._preloader, self._double_tap_filter = Preloader(self.router), DoubleTapFilter()
        self._sent_updates: dict[str, Any] = {}
        self._needs_render, self._seconds_since_render = True, RENDER_INTERVAL_SECONDS
        self._seconds_since_flush = 0.0
        self._is_blocked = True
        """Whether the screen is out of date until records have loaded. Input and time wait meanwhile."""
        self._has_requested_persistence = False

    @property
    def runner(self) -> LessonRunner[Any] | None:
        return self.router.runner

    @property
    def walker(self) -> Walker:
        return self.router.walker

    @property
    def needs_tick(self) -> bool:
        """Whether the page must send another tick without input."""
        return not self._is_blocked and (self._has_pending_changes or self._preloader.has_work)

    @property
    def _is_job_runnable(self) -> bool:
        session = self.session
        return bool(session.jobs.active_job or (session.transfers.active_job and not self._is_transfer_waiting()))

    @property
    def _has_pending_changes(self) -> bool:
        """Whether a job, an animation or a render is outstanding."""
        if self._is_job_runnable or self._needs_render:
            return True
        return (not self.session.dialog and self.runner.needs_tick) if self.runner else self.walker.is_moving

    @property
    def _is_render_due(self) -> bool:
        return self._needs_render and self._seconds_since_render >= RENDER_INTERVAL_SECONDS

    def _is_transfer_waiting(self) -> bool:
        return self.session.store.is_loading or self.session.picked_file.is_waiting

    def tick(self, seconds: float, inputs: deque[Mapping[str, Any]]) -> dict[str, Any]:
        """Consume `inputs`, advance by `seconds`, and return the response. Inputs that must wait stay in `inputs`."""
        session, job = self.session, self.session.jobs.active_job
        seconds = max(0.0, min(MAX_TICK_SECONDS, seconds)) if self.needs_tick else 0.0
        self._seconds_since_render += seconds
        had_input = self._is_blocked or bool(inputs)
        self._handle_inputs(inputs)
        if not (self._is_blocked or session.player_switch):
            self._run_jobs(is_idle=not had_input)
            if session.jobs.active_job is not job or (job and job.needs_render):
                self._request_render()
            self._advance(0.0 if had_input and self.runner and self.runner.playback else seconds)
            if self._is_render_due:
                self._render()
        self._seconds_since_flush += seconds
        is_flush_due = self._seconds_since_flush >= FLUSH_INTERVAL_SECONDS or not self._has_pending_changes
        if had_input or session.jobs.active_job is not job or is_flush_due:
            self._save()
        return self._build_response()

    def _handle_inputs(self, inputs: deque[Mapping[str, Any]]) -> None:
        if self._is_blocked:
            self._render()
        while inputs and not (self._is_blocked or self.session.player_switch):
            match inputs.popleft():
                case {"file_chunk": str(content), "request_id": int(request_id)}:
                    self.session.picked_file.receive_chunk(request_id, a2b_base64(content))
                case event if self._double_tap_filter.accepts(event, self.render_result.screen_id):
                    self._handle_input(event)
                    self._request_render()
                    if inputs and inputs[0].get("pointer") != "move":
                        self._render()  # The input may have changed which controls there are.

    def _handle_input(self, event: Mapping[str, Any]) -> None:
        session, router, scene = self.session, self.router, self.render_result.scene
        match event:
            case {"action": str(name)} if name in self.render_result.action_handlers:
                session.notice = ""
                handler = partial(self.render_result.action_handlers[name], str(event.get("value", "")))
                router.runner.handle_action(handler) if router.runner else handler()
                activate_language(session.device.language, self._languages)
            case {"held_directions": list(directions)} if not router.runner:
                session.notice = ""
                router.walker.set_held_directions([] if session.dialog else directions)
            case {"pointer": phase, "x": float(x) | int(x), "y": float(y) | int(y)} if not session.dialog:
                self._cursor.is_visible = False
                session.notice = "" if phase == "down" else session.notice
                if not router.runner:
                    router.walk_towards(x, y, is_tap=phase == "down")
                elif scene and scene.on_pointer:
                    scene.on_pointer(PointerEvent(phase, *(round(max(0.0, min(1.0, v)), 3) for v in (x, y))))
            case {"key": str(key)} if scene and not session.dialog:
                session.notice = ""
                self._cursor.handle_key(session, scene, key)
            case {"link": str(link)}:
                session.notice = ""
                router.open_link(link)
            case {"history_back": True}:
                session.notice = ""
                router.go_back()
            case {"voices": list(voices)}:
                session.voice_languages = voices
            case {"offline_status": str(status)}:
                session.offline_status = status
            case {"is_storage_persistent": bool(is_persistent)}:
                session.is_storage_persistent = is_persistent

    def _run_jobs(self, *, is_idle: bool) -> None:
        """Run one time slice, unless this tick renders: input then waits for only one of the two."""
        session = self.session
        if session.dialog != "backup":
            session.transfers.cancel()
        if self._is_render_due:
            return
        if session.transfers.active_job and not self._is_transfer_waiting():
            session.transfers.run_time_slice(self._is_transfer_waiting)
            self._needs_render = True
        elif session.jobs.active_job:
            session.jobs.run_time_slice()
            self._needs_render = True
        elif is_idle:
            self._preloader.run()

    def _advance(self, seconds: float) -> None:
        if not self._apply_navigation():
            return
        if not self.runner and self.walker.is_moving:
            self.walker.advance(seconds)
            self._request_render()
        elif self.runner and not self.session.dialog:
            self._needs_render |= self.runner.advance(seconds)

    def _apply_navigation(self) -> bool:
        """Return whether the router has reached its destination."""
        self._is_blocked = not self.router.apply_pending_navigation()
        return not self._is_blocked

    def _request_render(self) -> None:
        self._needs_render, self._seconds_since_render = True, RENDER_INTERVAL_SECONDS

    def _render(self) -> None:
        session, router, start_time = self.session, self.router, perf_counter()
        if session.player_switch or not self._apply_navigation():
            return
        if router.runner:
            router.runner.synchronize()
        try:
            self.render_result = render_page(router, self._cursor)
        except RecordNotLoadedError:  # Rendering changes no state, so it is simply repeated.
            self._is_blocked = True
            return
        if not self.render_result.updates["dialog"]:
            session.open_dialog(None)  # Its id may no longer apply.
        if unreadable := session.store.drain_unreadable():
            session.notice = f"{session.notice} {describe_unreadable(session, router.places, unreadable)}".strip()
            self._render()
            return
        self._speech.update(session, self.render_result.speech_text)
        if session.jobs.active_job:
            session.jobs.active_job.needs_render = False
        has_job = session.jobs.active_job or session.transfers.active_job
        self._needs_render = False
        self._seconds_since_render = -RENDER_INTERVAL_FACTOR * (perf_counter() - start_time) if has_job else 0.0

    def _save(self) -> None:
        """Write what has changed, and request persistent storage once there is work to keep."""
        session, self._seconds_since_flush = self.session, 0.0
        session.progress.position = self.walker.position
        session.save()
        if not self._has_requested_persistence and (
            session.progress.finished or session.store.list_keys(session.get_player_key("notebook/"))
        ):
            self._has_requested_persistence = True
            if session.is_storage_persistent is None:
                session.effects.emit("persist-storage")

    def _build_response(self) -> dict[str, Any]:
        """While blocked, effects are held back, since they may refer to the screen that is not rendered yet."""
        updates = self.render_result.updates
        changed = {name: value for name, value in updates.items() if self._sent_updates.get(name) != value}
        self._sent_updates.update(changed)
        delay_seconds = max(0.0, RENDER_INTERVAL_SECONDS - self._seconds_since_render) if self.runner else 0.0
        return {
            "updates": changed,
            "effects": [] if self._is_blocked else self.session.effects.drain(),
            "needs_tick": self.needs_tick,
            "job_running": self._is_job_runnable and not self._is_blocked,
            "next_tick_delay_seconds": delay_seconds,
        }
