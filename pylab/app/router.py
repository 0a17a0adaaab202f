"""The router: resolves links to the world, a lesson, a chapter or a class assignment.

The class kit is imported where it is used, which keeps it out of the start-up download.
"""

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from pylab.dialogs.notebook_replay import open_notebook_page
from pylab.dialogs.paste_code import CLASS_LINK_PREFIXES
from pylab.i18n import _
from pylab.lesson_framework.runner import LessonRunner
from pylab.lessons import load_lesson, load_places
from pylab.runtime.notebook import read_page
from pylab.runtime.progress import ProjectorState
from pylab.runtime.session import Session
from pylab.world.movement import Walker
from pylab.world.place import Place
from pylab.world.reactions import ReactionState
from pylab.world.tile_map import load_world


class Router:
    """Owns the current location. `runner` is None while the player is in the world."""

    def __init__(self, session: Session) -> None:
        self.session, self.world = session, load_world()
        self.places, self.reactions = load_places(self.world), ReactionState(self.world)
        session.notebook_catalogs = {place.id: place.notebook for place in self.places}
        self.walker = Walker(self.world, session.progress.position)
        self.runner: LessonRunner[Any] | None = None
        self._pending: deque[tuple[str, Callable[[], None]]] = deque([(session.progress.place, self._resume)])
        """Navigations that wait for records, each with the id of the place that it enters."""

    def go_back(self) -> None:
        """Close the dialog, or else show the previous step, or else return to the world."""
        if self.session.dialog:
            self.session.open_dialog(None)
        elif self.runner and self.runner.can_go_back and not self.runner.step.is_modal:
            self.runner.go_back()
        elif self.runner:
            self.session.navigate("")

    def open_link(self, link: str) -> None:
        """Queue `link`. A bare place id positions the player by its host; a longer link enters the lesson."""
        link = next((f"{each.id}/{each.link_aliases[link]}" for each in self.places if link in each.link_aliases), link)
        place_id, _slash, subpath = link.partition("/")
        if place_id in ("class", "projector"):
            start = partial(self._start_class_link, subpath, is_projector=place_id == "projector")
            self._pending.append((subpath.partition("/")[0], start))
        elif place_id == "class-table":
            self._pending.append(("", partial(self._open_class_table, subpath)))
        elif link and not self.find_place(place_id):
            self._reject_link()
        elif subpath:
            self._pending.append((place_id, partial(self._navigate, link)))
        elif link:
            self._pending.append(("", partial(self._move_to_host, place_id)))

    def walk_towards(self, x: float, y: float, *, is_tap: bool) -> None:
        """Enter the lesson of a nearby host at (`x`, `y`), or else walk to that position."""
        nearby_host = self.walker.nearby_host
        if nearby_host and nearby_host.contains_point((x, y)):
            self.session.navigate(nearby_host.hosted_place)
        else:
            self.walker.waypoints = self.walker.find_path_to((x, y))
            if is_tap and (reaction := self.reactions.handle_tap((x, y))):
                self.session.effects.play_sound(reaction.sound)

    def apply_pending_navigation(self) -> bool:
        """Apply the requested navigations, and end a completed class assignment. Return False while records load."""
        session = self.session
        while True:
            if (link := session.navigation.take()) is not None:
                self._queue_navigation(link)
            if not self._pending:
                break
            if not self._request_place(self._pending[0][0]):
                return False
            self._pending.popleft()[1]()
        if self.runner and session.progress.lesson and not session.progress.projector:
            from pylab.dialogs.class_kit.assignment import advance_assignment

            advance_assignment(self.runner)
        return True

    def find_place(self, place_id: str) -> Place | None:
        return next((place for place in self.places if place.id == place_id), None)

    def _reject_link(self) -> None:
        self.session.notice = _("That link is not whole. Ask for it again.")

    def _queue_navigation(self, link: str) -> None:
        if link.startswith(CLASS_LINK_PREFIXES):
            self.open_link(link)
        else:
            self._pending.append((link.partition("/")[0], partial(self._navigate, link)))

    def _request_place(self, place_id: str) -> bool:
        """Request every record that the lesson may read: its own and the notebook's. Return whether all are loaded."""
        place, session = self.find_place(place_id), self.session
        if not place:
            return True
        load_lesson(place)  # If its pack is missing, this must fail in the tick whose input the page will retry.
        prefixes = (session.get_player_key(f"{place_id}/"), session.get_player_key("notebook/"))
        return session.store.request_records(
            key for prefix in prefixes for key in session.store.list_keys(prefix, include_marked=True)
        )

    def _resume(self) -> None:
        """Restore the player's saved location, beneath the saved dialog."""
        dialog = self.session.dialog
        self._navigate(self.session.progress.place)
        self.session.open_dialog(dialog)

    def _move_to_host(self, place_id: str) -> None:
        self.session.open_dialog(None)
        if place_id != self.session.progress.place:
            self._navigate("")
            self.walker.move_to_host(self.world.hosts[place_id])

    def _open_class_table(self, code: str) -> None:
        from pylab.dialogs.class_kit.teacher_table import add_codes

        self.session.open_dialog("class-table")
        if code:
            add_codes(self.session, code)

    def _start_class_link(self, link: str, *, is_projector: bool) -> None:
        """Enter `link`, which is `place` or `place/chapter`, as a pupil's assignment or in the projector view."""
        from pylab.dialogs.class_kit.assignment import start_assignment

        session, (place_id, _slash, chapter_id) = self.session, link.partition("/")
        place = self.find_place(place_id)
        if not place or (chapter_id and chapter_id not in load_lesson(place).listed_chapters):
            return self._reject_link()
        session.progress.projector = ProjectorState() if is_projector else None
        self._navigate(place_id)
        assert self.runner
        if is_projector:
            session.progress.panel = ""
            return self.runner.start_chapter(chapter_id or self.runner.lesson.chapters[0].id)
        session.device.muted = True
        return start_assignment(self.runner, chapter_id)

    def _create_runner(self, place: Place) -> LessonRunner[Any]:
        """Quarantine a record that decodes but cannot be rendered, so that no save can lock a place."""
        session, lesson = self.session, load_lesson(place)
        for record in ("bookmark", "state"):
            try:
                runner = LessonRunner(session, place, lesson)
                runner.render()
            except (LookupError, ValueError, ArithmeticError):
                session.store.quarantine_record(session.get_player_key(f"{place.id}/{record}"))
            else:
                return runner
        return LessonRunner(session, place, lesson)

    def _navigate(self, link: str) -> None:
        session, (place_id, _slash, subpath) = self.session, link.partition("/")
        place = self.find_place(place_id)
        session.jobs.cancel()
        session.open_dialog(None)
        self.walker.held_directions, self.walker.waypoints = [], []
        session.progress.place = place.id if place else ""
        self.runner = runner = self._create_runner(place) if place else None
        if not runner:
            return
        if self.walker.nearby_host is not self.world.hosts[place_id]:
            self.walker.move_to_host(self.world.hosts[place_id])
        if subpath in runner.lesson.listed_chapters:
            runner.start_chapter(subpath)
        elif (match := re.fullmatch("notebook/([0-9]{1,9})", subpath)) and (page := read_page(session, int(match[1]))):
            open_notebook_page(runner, page, link)
        elif subpath and runner.lesson.open_link:
            runner.lesson.open_link(runner, subpath)
        elif subpath:
            self._reject_link()
