"""Four Corners' stored state: the prediction, the trials, the flags, the takeaway and the shelf."""

from dataclasses import dataclass, field
from typing import Annotated

from pylab.i18n import _
from pylab.lesson_framework import LessonRunner
from pylab.lessons.four_corners.experiment import CORNERS, SEEDS, UNIT_COUNTS, Trial, find_positive_corners
from pylab.storage.constraints import Between, MaxLength, OneOf
from pylab.storage.migrations import chain_migrations, migrate_fields, migrate_items, remove_keys, rename_keys
from pylab.storage.records import RecordType

LATEST_SLOT, ENTRY_SLOT = "latest", "entry"
"""The slots of the latest run, and of the latest two-unit run that passed."""
MAX_TAKEAWAY_LENGTH = 160


@dataclass(frozen=True)
class ShelfEntry:
    trial: Trial
    takeaway: str

    @property
    def run_slot(self) -> str:
        return f"shelf-{self.trial.seed}"


_UnitCount = Annotated[int, OneOf(UNIT_COUNTS)]
_Corners = list[Annotated[int, OneOf(CORNERS)]]


@dataclass
class SurveyState:
    dug_corners: _Corners = field(default_factory=list)
    predicted_unit_count: _UnitCount | None = None
    """The player's prediction of the fewest units that pass."""
    unit_count: _UnitCount = 1
    seed: Annotated[int, OneOf(SEEDS)] = SEEDS[0]
    run_count: Annotated[int, Between(0)] = 0
    """Runs made, repeats included. They open the hints."""
    trials: list[Trial] = field(default_factory=list)
    """One for each unit count and seed, the latest last."""
    flags: tuple[_Corners, _Corners] = field(default_factory=lambda: ([], []))
    checked_units: tuple[bool, bool] = (False, False)
    seed_trials: list[Trial] = field(default_factory=list)
    """Two-unit trials of consecutive seeds."""
    takeaway: Annotated[str, MaxLength(MAX_TAKEAWAY_LENGTH)] | None = None
    """The player's own, once they have edited it."""
    shelf: list[ShelfEntry] = field(default_factory=list)
    shelf_index: int = 0
    """The shelf entry that was opened last."""

    def __post_init__(self) -> None:
        if not 0 <= self.shelf_index < max(1, len(self.shelf)):
            raise ValueError(f"shelf_index is {self.shelf_index}; expected below {len(self.shelf)}")


_migrate_trial = rename_keys(units="unit_count")
_migrate_v1_to_v2 = chain_migrations(
    remove_keys("guess", "entry"),
    rename_keys(
        dug="dug_corners",
        prediction="predicted_unit_count",
        units="unit_count",
        made="run_count",
        starts="seed_trials",
        opened="shelf_index",
        checked="checked_units",
    ),
    migrate_fields(
        trials=migrate_items(_migrate_trial),
        seed_trials=migrate_items(_migrate_trial),
        shelf=migrate_items(migrate_fields(trial=_migrate_trial)),
    ),
)
STATE_RECORD = RecordType(SurveyState, migrations=(_migrate_v1_to_v2,))
SurveyRunner = LessonRunner[SurveyState]


def get_entry(runner: SurveyRunner) -> Trial | None:
    """Return the latest two-unit trial that passed."""
    run = runner.get_run(ENTRY_SLOT)
    return Trial.from_run(run) if run else None


def is_unit_described(unit: int, runner: SurveyRunner) -> bool:
    """Return whether the flags of `unit` were checked, and mark exactly the corners where it is positive."""
    entry, state = get_entry(runner), runner.state
    return bool(entry and state.checked_units[unit] and state.flags[unit] == find_positive_corners(entry.network, unit))


def are_units_described(runner: SurveyRunner) -> bool:
    return is_unit_described(0, runner) and is_unit_described(1, runner)


def get_takeaway(state: SurveyState) -> str:
    return _("One fence cuts off a corner, and two make a band.") if state.takeaway is None else state.takeaway
