"""The Workshop's stored state."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pylab.lab import MAX_SOLVER_UNITS, Dataset, ManualLine
from pylab.lesson_framework import LessonRunner
from pylab.lesson_framework.editors.dataset_editor import EditableDataset
from pylab.lesson_framework.editors.line_set_editor import MAX_LINE_COUNT
from pylab.lesson_framework.run_descriptions import describe_untrainable
from pylab.lessons.workshop.puzzles import OWN_ID_PREFIX, PAGES, PUZZLES, PUZZLES_BY_ID, STRIP, Puzzle, find_puzzle
from pylab.storage.constraints import Between, MaxLength, OneOf
from pylab.storage.migrations import (
    chain_migrations,
    migrate_fields,
    migrate_items,
    migrate_values,
    remove_keys,
    rename_keys,
)
from pylab.storage.records import RecordType

Stars = tuple[bool, bool, bool]
"""Whether a puzzle was solved, solved at par, and passed its test set."""
NO_STARS: Stars = False, False, False
UnitCount = Annotated[int, Between(1, MAX_SOLVER_UNITS)]
_Coordinate = Annotated[float, Between(0, 1)]


@dataclass
class RunResult:
    unit_count: UnitCount
    correct_count: int
    test_correct_count: int | None = None
    is_imported: bool = False
    """True if the player did not train the run here, so that it earns no star."""


@dataclass
class Experiment:
    """The trained runs on one puzzle, one per unit count."""

    predicted_unit_count: Annotated[int, Between(0, MAX_SOLVER_UNITS)] = 0
    """0 if there is no prediction."""
    results: list[RunResult] = field(default_factory=list)

    @property
    def sorted_results(self) -> list[RunResult]:
        return sorted(self.results, key=lambda result: result.unit_count)

    @property
    def max_unit_count(self) -> int:
        """0 if there are no runs."""
        return max((result.unit_count for result in self.results), default=0)

    def find_result(self, unit_count: int) -> RunResult | None:
        return next((result for result in self.results if result.unit_count == unit_count), None)

    def get_min_solving_unit_count(self, puzzle: Puzzle) -> int:
        """Return 0 if no run has solved `puzzle`."""
        return min((each.unit_count for each in self.results if each.correct_count == len(puzzle.dataset)), default=0)


@dataclass
class Board:
    """The current attempt at one of the wall's puzzles."""

    lines: Annotated[list[ManualLine], MaxLength(MAX_LINE_COUNT)] = field(default_factory=list)
    moved_index: int | None = None
    moved_position: tuple[_Coordinate, _Coordinate] = (0.5, 0.5)
    witness_indices: list[int] = field(default_factory=list)
    is_proved: bool = False
    hint_count: int = 0
    is_assisted: bool = False
    """True after the last hint. The attempt then earns no more stars."""


@dataclass(frozen=True)
class Outcome:
    """The latest solution of one of the wall's puzzles."""

    puzzle_id: str
    fence_count: int
    test_correct_count: int
    is_assisted: bool = False


@dataclass
class WorkshopState:
    puzzle_id: str = STRIP.id
    """The trainer's puzzle."""
    unit_count: UnitCount = 1
    experiments: dict[str, Experiment] = field(default_factory=dict)
    own_dataset: EditableDataset = field(default_factory=Dataset)
    """The trainer's dataset, if `puzzle_id` is not on the wall."""
    draft_dataset: EditableDataset = field(default_factory=Dataset)
    stump_dataset: EditableDataset = field(default_factory=Dataset)
    stump_unit_count: UnitCount = 1
    stumped_unit_counts: list[UnitCount] = field(default_factory=list)
    share_code: str = ""
    """The code of the latest link that was opened."""
    introduction_lines: list[ManualLine] = field(default_factory=list)
    stars: dict[str, Stars] = field(default_factory=dict)
    page_index: Annotated[int, OneOf(range(len(PAGES)))] = 0
    board_puzzle_id: str = PUZZLES[0].id
    board: Board = field(default_factory=Board)
    saved_boards: dict[str, Board] = field(default_factory=dict)
    """The attempts at the other puzzles, by id."""
    outcome: Outcome | None = None

    @property
    def puzzle(self) -> Puzzle:
        if self.puzzle_id.startswith(OWN_ID_PREFIX) and not describe_untrainable(self.own_dataset):
            return find_puzzle(self.own_dataset)
        return PUZZLES_BY_ID.get(self.puzzle_id, STRIP)

    @property
    def board_puzzle(self) -> Puzzle:
        return PUZZLES_BY_ID.get(self.board_puzzle_id, PUZZLES[0])

    @property
    def board_dataset(self) -> Dataset:
        """The dataset of `board_puzzle`, with the row that the player has moved."""
        board, rows = self.board, self.board_puzzle.dataset.rows
        if board.moved_index is None:
            return self.board_puzzle.dataset
        moved_rows = ((*board.moved_position, row[2]) if i == board.moved_index else row for i, row in enumerate(rows))
        return Dataset.from_rows(moved_rows)

    @property
    def board_fence_count(self) -> int:
        return len(self.board_puzzle.fixed_lines) + len(self.board.lines)

    @property
    def star_count(self) -> int:
        return sum(sum(self.get_stars(puzzle)) for puzzle in PUZZLES)

    def get_stars(self, puzzle: Puzzle) -> Stars:
        return self.stars.get(puzzle.id, NO_STARS)

    def get_experiment(self, puzzle: Puzzle) -> Experiment:
        """Return the experiment on `puzzle`, or an empty one that is not stored."""
        return self.experiments.get(puzzle.id) or Experiment()


_VERSION_1_ROW_COUNTS_BY_PAR = {
    1: {"crowd": 24},
    2: {"strip": 13, "corner": 12, "bow-tie": 16},
    3: {"island": 18, "stripes": 20, "windmill": 18},
    4: {"castle": 25, "crossroads": 21, "two-islands": 23, "checkerboard": 36},
    5: {"ring": 23},
    6: {"spiral": 40},
}


def _derive_version_1_stars(data: Any) -> Any:
    """Version 1 derived its stars from the trained runs."""
    stars = {}
    for par, row_counts in _VERSION_1_ROW_COUNTS_BY_PAR.items():
        for puzzle_id, row_count in row_counts.items():
            if record := data["records"].get(puzzle_id):
                counts = [result["fences"] for result in record["results"] if result["hits"] == row_count]
                stars[puzzle_id] = [bool(counts), any(count <= par for count in counts), record["passed_night"]]
    return data | {"stars": stars}


_migrate_result = rename_keys(fences="unit_count", hits="correct_count", night="test_correct_count")
_migrate_experiment = chain_migrations(
    remove_keys("passed_night"),
    rename_keys(guess="predicted_unit_count"),
    migrate_fields(results=migrate_items(_migrate_result)),
)
_migrate_v1_to_v2 = chain_migrations(
    _derive_version_1_stars,
    remove_keys("met_stray"),
    migrate_fields(records=migrate_values(_migrate_experiment)),
    rename_keys(puzzle="puzzle_id", neurons="unit_count", records="experiments", gift="share_code"),
    rename_keys(own="own_dataset", draft="draft_dataset", trap="stump_dataset"),
    rename_keys(trap_fences="stump_unit_count", stumped="stumped_unit_counts"),
)
STATE_RECORD = RecordType(WorkshopState, migrations=(_migrate_v1_to_v2,))

WorkshopRunner = LessonRunner[WorkshopState]
