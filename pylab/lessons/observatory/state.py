"""The Observatory's stored state."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pylab.lab import Dataset, Metrics, Network
from pylab.lesson_framework import LessonRunner
from pylab.lessons.observatory.configs import PRETEND_STARS, RACE_SEEDS, RACE_WIDTHS, WIDTHS
from pylab.lessons.observatory.stars import STARS
from pylab.storage.constraints import Between, MaxLength, OneOf
from pylab.storage.migrations import chain_migrations, migrate_fields, migrate_items, rename_keys
from pylab.storage.records import RecordType

WEIGHT_RANGE, THRESHOLD_RANGE = (-1.0, 1.0, 0.1), (0.05, 0.95, 0.05)
STEEPNESS = (1, 4, 16)
"""The activation slider's multipliers. The position after the last is the step function."""
MAX_PHASE_COUNT = 400
_Weight = Annotated[float, Between(-1, 1)]
_StarIndex = Annotated[int, OneOf(range(len(PRETEND_STARS)))]


@dataclass
class UnitSettings:
    heat: _Weight = 0.5
    light: _Weight = 0.5
    bias: _Weight = 0.1
    steepness_index: Annotated[int, Between(0, len(STEEPNESS))] = 0

    @property
    def weights(self) -> list[float]:
        return [self.heat, self.light, self.bias]

    def build_network(self) -> Network:
        """Return the unit as a network. A steeper sigmoid equals the same unit with scaled weights."""
        if self.steepness_index == len(STEEPNESS):
            return Network([[self.weights]], output_activation="step")
        return Network([[[STEEPNESS[self.steepness_index] * weight for weight in self.weights]]])


@dataclass
class ThresholdRule:
    """The player's own classifier: a star is a giant if its `feature` exceeds `threshold`."""

    feature: Literal["heat", "light"] = "light"
    threshold: Annotated[float, Between(0, 1)] = 0.9

    def predict(self, stars: Dataset) -> list[float]:
        return [float(value > self.threshold) for value in stars.columns[self.feature == "light"]]

    def evaluate(self, stars: Dataset) -> Metrics:
        return stars.evaluate_outputs(self.predict(stars))


_RaceCounts = Annotated[list[int], MaxLength(len(RACE_SEEDS))]


@dataclass
class Race:
    """The final correct count of each seed on a `size` × `size` board, for each of `RACE_WIDTHS`."""

    size: Annotated[int, OneOf((3, 4))]
    correct_counts: list[_RaceCounts] = field(default_factory=lambda: [[] for _width in RACE_WIDTHS])

    def __post_init__(self) -> None:
        if len(self.correct_counts) != len(RACE_WIDTHS):
            raise ValueError(f"correct_counts has {len(self.correct_counts)} items; expected {len(RACE_WIDTHS)}")

    @property
    def solved_counts(self) -> list[int]:
        return [scores.count(self.size**2) for scores in self.correct_counts]


@dataclass
class ObservatoryState:
    observed_stars: list[_StarIndex] = field(default_factory=list)
    """The pretend stars that the telescope has been aimed at, the latest last."""
    star_index: _StarIndex = 2
    """The selected pretend star."""
    unit_settings: UnitSettings = field(default_factory=UnitSettings)
    phase_count: Annotated[int, Between(0, MAX_PHASE_COUNT)] = 0
    """The phases stepped through by hand. Four make a pass."""
    rule: ThresholdRule = field(default_factory=ThresholdRule)
    width: Annotated[int, OneOf(WIDTHS)] = WIDTHS[-1]
    races: list[Race] = field(default_factory=list)
    real_star_index: Annotated[int, OneOf(range(len(STARS)))] = 2
    """The selected real star."""

    def get_race(self, size: int) -> Race | None:
        return next((race for race in self.races if race.size == size), None)


_migrate_v1_to_v2 = chain_migrations(
    rename_keys(
        found="observed_stars",
        star="star_index",
        dials="unit_settings",
        turns="phase_count",
        real_star="real_star_index",
    ),
    migrate_fields(
        unit_settings=rename_keys(snap="steepness_index"),
        rule=rename_keys(clue="feature", limit="threshold"),
        races=migrate_items(rename_keys(hits="correct_counts")),
    ),
)
STATE_RECORD = RecordType(ObservatoryState, migrations=(_migrate_v1_to_v2,))
ObservatoryRunner = LessonRunner[ObservatoryState]
