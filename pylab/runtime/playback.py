"""Playback of a recorded run, slowed where the weights, loss or score change most."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise
from math import dist, hypot

from pylab.lab.geometry.boundaries import ablate_units
from pylab.lab.run import Checkpoint, TrainingRun
from pylab.nn.losses import compute_loss
from pylab.nn.network import Network

MAX_PLAYBACK_SECONDS = 11.5
"""With `NIGHT_SECONDS`, a playback lasts under 15 s."""
NIGHT_SECONDS = 3.0
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
SLOW_STEP_COUNT = 7
"""The first updates are the largest, so this many may be shown individually."""


def _normalize(weights: list[float]) -> list[float]:
    norm = hypot(*weights) or 1.0
    return [weight / norm for weight in weights]


def schedule_checkpoints(checkpoints: list[Checkpoint]) -> list[float]:
    """Return the time in seconds at which each of `checkpoints` appears."""
    transitions = list(pairwise(checkpoints))
    rotations = [dist(_normalize(a.weights), _normalize(b.weights)) for a, b in transitions]
    loss_changes = [abs(a.loss - b.loss) for a, b in transitions]
    total_rotation, total_loss_change, base_seconds = (
        sum(rotations) or 1.0,
        sum(loss_changes) or 1.0,
        min(3.3, len(transitions) / 30),
    )
    durations = []
    for i, (before, after) in enumerate(transitions):
        duration = min(
            0.3,
            base_seconds * (1 / len(transitions) + rotations[i] / total_rotation + loss_changes[i] / total_loss_change),
        )
        if after.reinitialized_unit is not None or before.reinitialized_unit is not None:
            duration = 0.8
        elif i < SLOW_STEP_COUNT and after.step == before.step + 1:
            duration = max(duration, min(0.5, 6 * rotations[i]))
        elif before.correct_count != after.correct_count:
            duration += 0.1
        durations.append(duration)
    time_scale = min(1.0, MAX_PLAYBACK_SECONDS / (sum(durations) or 1.0))
    return list(accumulate((duration * time_scale for duration in durations), initial=0.0))


class Playback:
    """The displayed checkpoint of `run`. Every view reads it here, so all views agree."""

    def __init__(self, run: TrainingRun, *, has_night: bool = True) -> None:
        self.run, self._has_night = run, has_night
        self.last_index = len(run.checkpoints) - 1
        self.index = self.last_index
        self.is_playing = False
        self.speed = 1.0
        self.disabled_units: frozenset[int] = frozenset()
        """The first-layer units that the inspector has switched off."""
        self.night_seconds = 0.0
        """The remaining duration of the night animation."""
        self._elapsed_seconds = 0.0

    @cached_property
    def timestamps(self) -> list[float]:
        return schedule_checkpoints(self.run.checkpoints)

    @property
    def checkpoint(self) -> Checkpoint:
        """The displayed checkpoint, evaluated again if units are disabled."""
        checkpoint, dataset = self.run.checkpoints[self.index], self.run.dataset
        if not self.disabled_units:
            return checkpoint
        network = self.network
        loss = compute_loss(network.forward(dataset.columns)[-1], dataset.labels, self.run.config.loss)
        return replace(checkpoint, loss=loss, correct_count=dataset.evaluate(network).correct_count)

    @property
    def full_network(self) -> Network:
        """The checkpoint's network with every unit enabled."""
        return self.run.get_network(self.index)

    @property
    def network(self) -> Network:
        """The displayed network."""
        return ablate_units(self.full_network, self.disabled_units) if self.disabled_units else self.full_network

    @property
    def is_at_end(self) -> bool:
        return self.index == self.last_index

    @property
    def is_animating(self) -> bool:
        return self.is_playing or self.night_seconds > 0

    def seek(self, index: int) -> None:
        """Pause at checkpoint `index`, clamped to the valid range."""
        self.index = max(0, min(self.last_index, index))
        self.is_playing, self.night_seconds = False, 0.0

    def play(self) -> None:
        """Resume, or restart if at the last checkpoint."""
        self.seek(0 if self.is_at_end else self.index)
        self._elapsed_seconds, self.is_playing = self.timestamps[self.index], True

    def skip(self) -> None:
        """Make the next `advance` reach the last checkpoint."""
        self._elapsed_seconds, self.is_playing = self.timestamps[-1], True

    def advance(self, seconds: float) -> bool:
        """Advance by `seconds`, and return whether a render is needed."""
        if self.is_playing:
            before = self.index
            self._elapsed_seconds += seconds * self.speed
            self.index = bisect_right(self.timestamps, self._elapsed_seconds) - 1
            if self.is_at_end:
                self.is_playing, self.night_seconds = False, NIGHT_SECONDS if self._has_night else 0.0
            return self.is_at_end or self.index != before
        if self.night_seconds:
            self.night_seconds = max(0.0, self.night_seconds - seconds)
            return not self.night_seconds
        return False
