"""The objects that the drawer's views share while the drawer is open."""

from typing import Any

from pylab.lesson_framework import LessonRunner
from pylab.lessons.workshop.drawer.data_loader import DataLoader
from pylab.lessons.workshop.drawer.records import DRAWER_SETTINGS_RECORD
from pylab.lessons.workshop.drawer.render_cache import RenderCache
from pylab.lessons.workshop.drawer.run_slots import RunSlots
from pylab.lessons.workshop.drawer.training_controller import TrainingController


class DrawerContext:
    """The step's transient state. `open` must be called first."""

    def open(self, runner: LessonRunner[Any]) -> None:
        """Load the current player's drawer."""
        # The key is fixed here, so that a job that a change of player cancels is saved for the first player.
        store, key = runner.session.store, runner.get_record_key("drawer")
        self.runner, self.session = runner, runner.session
        self.settings = store.get_tracked(key, DRAWER_SETTINGS_RECORD)
        self.loader = DataLoader(store, f"{key}/table")
        self.slots = RunSlots(store, key, self.settings)
        self.controller = TrainingController(runner, self.settings, self.loader, self.slots)
        self.cache = RenderCache()
        self.edited_weight_index = 0
        self.controller.load()
