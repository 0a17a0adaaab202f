"""The run slots of a lesson, and the snapshots that let Back show an earlier step as it was."""

import json
from collections.abc import Callable
from typing import Generic
from zlib import crc32

from pylab.lab.run import TrainingRun
from pylab.lesson_framework.definition import S
from pylab.lesson_framework.progress import HistoryEntry, LessonProgress
from pylab.storage.records import RecordType
from pylab.storage.runs import RUN_RECORD
from pylab.storage.serializer import serialize_value
from pylab.storage.store import Store

MAX_HISTORY_LENGTH = 12
_SNAPSHOT_PREFIX = "history/"


class StepHistory(Generic[S]):
    """Owns the records `run/*` and `history/*` under `key_prefix`, and `progress.step_history`."""

    def __init__(self, store: Store, key_prefix: str, state_record: RecordType[S], progress: LessonProgress) -> None:
        self._store, self._key_prefix, self._state_record, self._progress = store, key_prefix, state_record, progress
        self._run_cache: dict[str, TrainingRun | None] = {}

    def load_run(self, name: str) -> TrainingRun | None:
        if name and name not in self._run_cache:
            self._run_cache[name] = self._store.get(self._key_prefix + name, RUN_RECORD)
        return self._run_cache.get(name)

    def replace_run(self, name: str, run: TrainingRun | None) -> None:
        """Write `run` as the record `name`. A previous run that a history entry displays is moved to a snapshot."""
        entries = [entry for entry in self._progress.step_history if entry.run_name == name]
        if entries and (previous := self.load_run(name)):
            snapshot_name = self._write_snapshot(previous)
            for entry in entries:
                entry.run_name = snapshot_name
        self._write_run(name, run)

    def push(self, step_id: str, state: S, run_name: str, run: TrainingRun | None) -> None:
        """Append the step `step_id`, which displayed `state` and `run`. Equal states share one record."""
        state_name = f"{_SNAPSHOT_PREFIX}state-{_compute_checksum(state)}"
        self._store.put(self._key_prefix + state_name, self._state_record, state)
        if run and run is not self.load_run(run_name):
            run_name = self._write_snapshot(run)
        self._progress.step_history.append(HistoryEntry(step_id, state_name, run_name if run else ""))
        self._retain(self._progress.step_history[-MAX_HISTORY_LENGTH:])

    def load_state(self, entry: HistoryEntry) -> S | None:
        return self._store.get(self._key_prefix + entry.state_name, self._state_record) if entry.state_name else None

    def truncate(self, length: int) -> None:
        self._retain(self._progress.step_history[:length])

    def remove(self, matches_step_id: Callable[[str], bool]) -> None:
        self._retain([entry for entry in self._progress.step_history if not matches_step_id(entry.step_id)])

    def _retain(self, entries: list[HistoryEntry]) -> None:
        """Make `entries` the history, leave review, and delete the snapshots that no entry uses."""
        self._progress.step_history, self._progress.review_index = entries, None
        used_names = {name for entry in entries for name in (entry.state_name, entry.run_name)}
        for key in self._store.list_keys(self._key_prefix + _SNAPSHOT_PREFIX):
            if (name := key.removeprefix(self._key_prefix)) not in used_names:
                self._store.delete(key)
                self._run_cache.pop(name, None)

    def _write_snapshot(self, run: TrainingRun) -> str:
        name = f"{_SNAPSHOT_PREFIX}run-{_compute_checksum([run.config, run.last_checkpoint])}"
        self._write_run(name, run)
        return name

    def _write_run(self, name: str, run: TrainingRun | None) -> None:
        self._run_cache[name] = run
        if run:
            self._store.put(self._key_prefix + name, RUN_RECORD, run)
        else:
            self._store.delete(self._key_prefix + name)


def _compute_checksum(value: object) -> str:
    return f"{crc32(json.dumps(value, default=serialize_value).encode()):x}"
