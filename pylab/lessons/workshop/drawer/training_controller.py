"""Keeps run A consistent with the settings, and runs the jobs that load, train and edit it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import Checkpoint, Job, Network, TrainingRun
from pylab.lab.config import NetworkConfig, OptimizerConfig
from pylab.lab.epochs import edit_weight, get_resume_state, restore_run, start_run, train_epochs
from pylab.lab.jobs import scale_progress
from pylab.lab.table import TableError
from pylab.lesson_framework import LessonRunner
from pylab.lessons.workshop.drawer.data_loader import DataLoader, LoadedData
from pylab.lessons.workshop.drawer.run_slots import RunSlots
from pylab.lessons.workshop.drawer.settings import DataSettings, DrawerSettings, Slot, StoredRun

T = TypeVar("T")

MIN_UPDATE_SECONDS, MAX_UPDATE_SECONDS = 0.03, 0.3
"""The interval between displayed checkpoints. A run changes fastest at first, so it grows from one to the other."""
SAVE_TIME_FACTOR = 6
"""The interval is also at least this many times the duration of the last save."""
PINNED_B_WARNING = N_("B is pinned: a run that you leave now is not kept.")


@dataclass(frozen=True, eq=False)
class LoadedRun:
    """A stored run, joined with its data."""

    data: LoadedData
    stored: StoredRun
    run: TrainingRun

    @classmethod
    def restore(cls, data: LoadedData, stored: StoredRun) -> "LoadedRun":
        """Raises ValueError if `stored` does not fit `data`."""
        datasets = data.split.training_set, data.split.test_set
        return cls(data, stored, restore_run(*datasets, stored.network, stored.checkpoints, stored.resume_state))


class RunSnapshot(NamedTuple):
    """A run at one of its checkpoints."""

    loaded: LoadedRun
    checkpoint: Checkpoint

    @property
    def network(self) -> Network:
        return self.loaded.run.initial_network.with_weights(self.checkpoint.weights)

    @property
    def is_last(self) -> bool:
        return self.checkpoint is self.loaded.run.last_checkpoint

    @property
    def has_diverged(self) -> bool:
        """Whether training diverged just after `checkpoint`."""
        return self.is_last and bool(self.loaded.stored.resume_state.diverged_epoch)


class TrainingController:
    """The only writer of the data, network and optimizer settings. Whatever it displays has already been saved."""

    def __init__(
        self, runner: LessonRunner[Any], settings: DrawerSettings, loader: DataLoader, slots: RunSlots
    ) -> None:
        self._runner, self._jobs = runner, runner.session.jobs
        self._settings, self._loader, self._slots = settings, loader, slots
        self.current: LoadedRun | None = None
        """Run A. While other data loads, it is still the previous run."""
        self._baseline: LoadedRun | None = None
        self._training_job: Job[None] | None = None
        self._pending_run: TrainingRun | None = None
        """The latest run of the training job, if it is ahead of `current`."""
        self._last_epoch = 0

    @property
    def is_training(self) -> bool:
        return bool(self._jobs.active_job and self._jobs.active_job.generator is self._training_job)

    @property
    def is_ready(self) -> bool:
        """Whether `current` is run A and matches the settings."""
        stored = self._slots.get_run("a")
        return bool(self.current and self.current.stored is stored and self._matches_settings(stored))

    @property
    def baseline(self) -> LoadedRun | None:
        """Run B, once its data has loaded."""
        stored = self._slots.get_run("b")
        if not stored or not (data := self._get_loaded_data().get(stored.data)):
            return None
        if not self._baseline or self._baseline.stored is not stored:
            self._baseline = LoadedRun.restore(data, stored)
        return self._baseline

    @property
    def snapshot(self) -> RunSnapshot | None:
        """`current` at the checkpoint that every view displays."""
        if not self.current:
            return None
        playback = self._runner.playback
        return RunSnapshot(self.current, playback.checkpoint if playback else self.current.run.last_checkpoint)

    def start_job(self, job: Job[T], on_done: Callable[[T], object] = lambda _result: None) -> None:
        """Stop training and start `job`. A short job finishes before the next render."""
        self._jobs.cancel()
        self._jobs.start(job, on_done)
        self._jobs.run_time_slice()

    def load(self) -> None:
        """Load the runs, and start a new run A if it does not match the settings."""
        self.start_job(self._prepare_runs())

    def configure(self, data: DataSettings | None = None, network: NetworkConfig | None = None) -> None:
        """Change settings that need a new run. Asks first if that discards run A."""
        settings, stored = self._settings, self._slots.get_run("a")
        values = data or settings.data, network or settings.network

        def apply() -> None:
            settings.data, settings.network = values
            if not self.is_ready:
                self.load()

        if stored and values != (stored.data, stored.network):
            self._confirm_leaving_a(apply)
        else:
            apply()

    def configure_optimizer(self, config: OptimizerConfig) -> None:
        """Change settings with which run A continues, even during training. The run so far becomes run B."""
        if config == self._settings.optimizer:
            return
        was_training = self.is_training
        if was_training:
            self._jobs.cancel()
        self._settings.optimizer = config
        if self.is_ready:
            self._slots.preserve_a()
        if was_training:
            snapshot = self.snapshot if self.is_ready else None
            self.train(self._last_epoch - snapshot.checkpoint.step if snapshot else self._settings.epoch_count)

    def train(self, epoch_count: int) -> None:
        """Start training run A for `epoch_count` more epochs."""
        self._training_job = self._train(epoch_count)
        self._jobs.start(self._training_job, self._finish_training, self._finish_training)

    def set_weight(self, index: int, value: float) -> None:
        """Set the weight at `index` of run A's last checkpoint to `value`."""
        if self.current:
            self.start_job(edit_weight(self.current.run, index, value), self._finish_training)

    def restart(self) -> None:
        """Replace run A with an untrained run. Asks first if that discards run A."""

        def apply() -> None:
            self._jobs.cancel()
            self._slots.clear_a()
            self.load()

        self._confirm_leaving_a(apply)

    def swap_runs(self) -> None:
        """Exchange runs A and B, and restore the settings of the new run A."""
        self._jobs.cancel()
        self._slots.swap()
        if stored := self._slots.get_run("a"):
            if phases := stored.resume_state.phases:
                self._settings.optimizer = phases[-1].config
            self.configure(stored.data, stored.network)

    def delete_table(self) -> None:
        """Delete the user's table and every run on it."""
        self._jobs.cancel()
        self._loader.delete_table()
        self._slots.delete_runs(["table"])
        settings, self._baseline = self._settings, self.baseline
        settings.table_name, settings.table_columns = "", None
        if settings.data.source == "table":
            settings.data = replace(settings.data, source="circle", columns=None)
        if self.current and self.current.stored is not self._slots.get_run("a"):
            self.current = None
            self._show_timeline()

    def _confirm_leaving_a(self, leave: Callable[[], None]) -> None:
        """Call `leave`, after a confirmation if run A has progress that the pinned run B neither holds nor can take."""
        run = self._slots.get_run("a")
        has_progress = self.is_training or (run and not run.is_untrained and run != self._slots.get_run("b"))
        if has_progress and self._settings.pinned_slot == "b":
            ui.request_confirmation(self._runner.session, _(PINNED_B_WARNING), _("Start again"), leave)
        else:
            leave()

    def _get_loaded_data(self) -> dict[DataSettings, LoadedData]:
        return {run.data.settings: run.data for run in (self._baseline, self.current) if run}

    def _matches_settings(self, stored: StoredRun | None) -> bool:
        return stored is not None and (stored.data, stored.network) == (self._settings.data, self._settings.network)

    def _prepare_runs(self) -> Job[None]:
        try:
            yield from self._load_runs()
        except TableError as error:
            self._runner.session.notice = str(error)
            self._settings.data = DataSettings()
            self._slots.delete_runs(["penguins", "table"], quarantine=True)
            yield from self._load_runs()

    def _load_runs(self) -> Job[None]:
        settings, known = self._settings.data, self._get_loaded_data()
        data = known[settings] = known.get(settings) or (yield from scale_progress(0, 0.7, self._loader.load(settings)))
        loaded = self._restore_run("a", data) if self._matches_settings(self._slots.get_run("a")) else None
        if not loaded:
            network = self._settings.network
            run = yield from scale_progress(0.7, 0.9, start_run(data.split.training_set, data.split.test_set, network))
            loaded = LoadedRun(data, StoredRun(data.settings, network, run.checkpoints, get_resume_state(run)), run)
            self._slots.clear_a()
            self._slots.save_run("a", loaded.stored)
        if not self.current or self.current.data.theme != data.theme:
            self._runner.inspector.probe = None
        self.current = loaded
        self._show_timeline()
        if other := self._slots.get_run("b"):
            data = known.get(other.data) or (yield from scale_progress(0.9, 1, self._loader.load(other.data)))
            self._baseline = self._restore_run("b", data)

    def _restore_run(self, slot: Slot, data: LoadedData) -> LoadedRun | None:
        """Return the run in `slot`. One that does not fit `data` is quarantined."""
        stored = self._slots.get_run(slot)
        try:
            return LoadedRun.restore(data, stored) if stored else None
        except ValueError:
            self._slots.delete_run(slot, quarantine=True)
            return None

    def _train(self, epoch_count: int) -> Job[None]:
        if not self.is_ready:
            yield from self._prepare_runs()
        assert self.current
        self._runner.playback = None
        self._last_epoch = self.current.run.last_checkpoint.step + epoch_count

        def train_to_end(run: TrainingRun) -> Job[None]:
            on_checkpoint = partial(setattr, self, "_pending_run")
            self._pending_run = yield from train_epochs(run, self._settings.optimizer, self._last_epoch, on_checkpoint)

        start_time = perf_counter()
        update_time = start_time + MIN_UPDATE_SECONDS
        for progress in train_to_end(self.current.run):
            if self._pending_run and (now := perf_counter()) > update_time:
                self._commit_pending_run()
                self._jobs.request_render()
                interval = max(MIN_UPDATE_SECONDS, min(MAX_UPDATE_SECONDS, (now - start_time) / 2))
                update_time = now + max(interval, SAVE_TIME_FACTOR * (perf_counter() - now))
            yield progress

    def _commit_pending_run(self) -> None:
        """Save the pending run as run A, and display it."""
        run, self._pending_run = self._pending_run, None
        if run and self.current:
            stored = replace(self.current.stored, checkpoints=run.checkpoints, resume_state=get_resume_state(run))
            self.current = LoadedRun(self.current.data, stored, run)
            self._slots.save_run("a", stored)

    def _finish_training(self, run: TrainingRun | None = None) -> None:
        self._pending_run = run or self._pending_run
        self._commit_pending_run()
        self._show_timeline()

    def _show_timeline(self) -> None:
        """Give the runner's playback those checkpoints of `current` that have weights."""
        run, probe = self.current and self.current.run, self._runner.inspector.probe
        checkpoints = [checkpoint for checkpoint in run.checkpoints if checkpoint.weights] if run else []
        self._runner.show_run(replace(run, checkpoints=checkpoints) if run and len(checkpoints) > 1 else None)
        self._runner.inspector.probe = probe
