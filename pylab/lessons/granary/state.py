"""The Granary's stored state."""

from dataclasses import dataclass, field
from typing import Annotated

from pylab.lab import ManualLine
from pylab.lesson_framework import LessonRunner
from pylab.lessons.granary.datasets import GOOD, MOULDY, TEST_COUNT, TRAIN_COUNT, UNIT_COUNTS
from pylab.lessons.granary.notebook import GOAL_PERCENT
from pylab.storage.constraints import Between, MaxLength, OneOf
from pylab.storage.migrations import chain_migrations, migrate_fields, migrate_items, remove_keys, rename_keys
from pylab.storage.records import RecordType

ROUND_COUNT = 6
"""Stores that the player judges from the last desk."""
DOOR_COUNT = 16
"""Stores that the player opens on the map."""
MAX_CLUE_LENGTH = 120
LEARNED_SLOT, BEST_TRIAL_SLOT = "learned", "best-team"
"""The slots of the latest two-layer run that reached the goal, and of the run of `best_trial`."""
_UnitCount = Annotated[int, OneOf(UNIT_COUNTS)]


@dataclass(frozen=True)
class Trial:
    """The latest run of one hidden layer size on the twelve-input dataset."""

    unit_count: _UnitCount
    seed: Annotated[int, Between(1)]
    train_correct_count: Annotated[int, Between(0, TRAIN_COUNT)]
    test_correct_count: Annotated[int, Between(0, TEST_COUNT)]

    @property
    def accuracy(self) -> float:
        return self.test_correct_count / TEST_COUNT

    @property
    def has_reached_goal(self) -> bool:
        return 100 * self.test_correct_count >= GOAL_PERCENT * TEST_COUNT


@dataclass
class GranaryState:
    desk_answers: list[Annotated[int, OneOf((MOULDY, GOOD))]] = field(default_factory=list)
    """The label that the player gave in each round at the last desk."""
    round_index: Annotated[int, OneOf(range(ROUND_COUNT))] = 0
    """The current round, which is revealed once it has an answer."""
    open_doors: list[Annotated[int, OneOf(range(DOOR_COUNT))]] = field(default_factory=list)
    line: ManualLine = field(default_factory=ManualLine)
    line_correct_count: Annotated[int, Between(0, TRAIN_COUNT)] = 0
    """The score of the line that the player settled on, or 0 before that."""
    unit_count: _UnitCount = 2
    trials: list[Trial] = field(default_factory=list)
    best_trial: Trial | None = None
    """The trial with the fewest units that reached the goal on the test set."""
    own_clue: Annotated[str, MaxLength(MAX_CLUE_LENGTH)] = ""

    def __post_init__(self) -> None:
        if len(self.desk_answers) - self.round_index not in (0, 1):
            raise ValueError(f"desk_answers has {len(self.desk_answers)} items; expected {self.round_index} or 1 more")

    def get_trial(self, unit_count: int) -> Trial | None:
        return next((trial for trial in self.trials if trial.unit_count == unit_count), None)

    def add_trial(self, trial: Trial) -> None:
        others = [other for other in self.trials if other.unit_count != trial.unit_count]
        self.trials = sorted([*others, trial], key=lambda each: each.unit_count)
        if trial.has_reached_goal and (not self.best_trial or trial.unit_count <= self.best_trial.unit_count):
            self.best_trial = trial


_migrate_trial = rename_keys(team="unit_count", known="train_correct_count", unseen="test_correct_count")
_migrate_v1_to_v2 = chain_migrations(
    rename_keys(
        calls="desk_answers",
        round="round_index",
        doors="open_doors",
        string="line",
        line_hits="line_correct_count",
        team="unit_count",
        champion="best_trial",
    ),
    migrate_fields(trials=migrate_items(_migrate_trial), best_trial=_migrate_trial),
)
STATE_RECORD = RecordType(GranaryState, migrations=(_migrate_v1_to_v2, remove_keys("rewound_step_id")))
GranaryRunner = LessonRunner[GranaryState]
