"""Stores runs A and B, and decides which run a new one replaces."""

from collections.abc import Container

from pylab.lessons.workshop.drawer.records import STORED_RUN_RECORD
from pylab.lessons.workshop.drawer.settings import DrawerSettings, Slot, Source, StoredRun
from pylab.storage.store import Store


class RunSlots:
    """The only writer of the records `key_prefix`/a and /b, and of `settings.pinned_slot`. A pin follows its run."""

    def __init__(self, store: Store, key_prefix: str, settings: DrawerSettings) -> None:
        self._store, self._settings = store, settings
        self._keys: dict[Slot, str] = {"a": f"{key_prefix}/a", "b": f"{key_prefix}/b"}
        self._runs = {slot: store.get(key, STORED_RUN_RECORD) for slot, key in self._keys.items()}
        if settings.pinned_slot and not self._runs[settings.pinned_slot]:
            settings.pinned_slot = None

    def get_run(self, slot: Slot) -> StoredRun | None:
        return self._runs[slot]

    def save_run(self, slot: Slot, run: StoredRun) -> None:
        self._runs[slot] = run
        self._store.put(self._keys[slot], STORED_RUN_RECORD, run)

    def delete_run(self, slot: Slot, *, quarantine: bool = False) -> None:
        """Empty `slot`. With `quarantine`, its record remains available for download."""
        (self._store.quarantine_record if quarantine else self._store.delete)(self._keys[slot])
        self._runs[slot] = None
        if self._settings.pinned_slot == slot:
            self._settings.pinned_slot = None

    def delete_runs(self, sources: Container[Source], *, quarantine: bool = False) -> None:
        """Call `delete_run` for each run on one of `sources`."""
        for slot, run in self._runs.items():
            if run and run.data.source in sources:
                self.delete_run(slot, quarantine=quarantine)

    def preserve_a(self) -> None:
        """Copy run A to B before A changes course, unless B is pinned or A is an unpinned, untrained run."""
        run, pinned_slot = self._runs["a"], self._settings.pinned_slot
        if run and (pinned_slot == "a" or not (pinned_slot or run.is_untrained)):
            self.save_run("b", run)
            self._settings.pinned_slot = pinned_slot and "b"

    def clear_a(self) -> None:
        """Empty slot A, after `preserve_a`."""
        self.preserve_a()
        self.delete_run("a")

    def copy_a_to_b(self) -> None:
        """Make run B a pinned copy of run A."""
        if run := self._runs["a"]:
            self.save_run("b", run)
            self._settings.pinned_slot = "b"

    def toggle_pin(self) -> None:
        """Pin or unpin run B."""
        self._settings.pinned_slot = None if self._settings.pinned_slot == "b" else "b"

    def swap(self) -> None:
        """Exchange the runs, if both exist."""
        if (first := self._runs["a"]) and (second := self._runs["b"]):
            self.save_run("a", second)
            self.save_run("b", first)
            if pinned_slot := self._settings.pinned_slot:
                self._settings.pinned_slot = "b" if pinned_slot == "a" else "a"
