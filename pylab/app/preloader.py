"""Does slow first-time work while the player is idle, so that the press that needs it responds at once."""

from pylab.app.router import Router
from pylab.lesson_framework.side_panel.parent_panel import render_maths_tab
from pylab.lessons import is_downloaded, load_lesson
from pylab.ui.widgets.actions import render_html
from pylab.world.place import Place


class Preloader:
    """Imports the lesson of the host that the player stops beside, and fills the side panel's render caches."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._imported_place_ids: set[str] = set()
        self._rendered_chapters: set[tuple[str, str]] = set()

    @property
    def has_work(self) -> bool:
        return bool(self._pending_place or self._pending_chapter)

    @property
    def _pending_place(self) -> Place | None:
        walker = self._router.walker
        host = None if self._router.runner or walker.is_moving else walker.nearby_host
        if not host or host.hosted_place in self._imported_place_ids:
            return None
        return self._router.find_place(host.hosted_place)

    @property
    def _pending_chapter(self) -> tuple[str, str] | None:
        runner = self._router.runner
        key = (runner.place.id, runner.chapter.id) if runner and not (runner.needs_tick or runner.is_waiting) else None
        return None if key in self._rendered_chapters else key

    def run(self) -> None:
        if place := self._pending_place:
            self._imported_place_ids.add(place.id)
            if is_downloaded(place):  # Otherwise the import would wait for a download.
                load_lesson(place)
        elif (key := self._pending_chapter) and (runner := self._router.runner):
            self._rendered_chapters.add(key)
            render_html(render_maths_tab(runner))
