"""The Pasture's stored state, besides its predictions and runs."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pylab.lab import Dataset, ManualLine
from pylab.lesson_framework import LessonRunner
from pylab.lesson_framework.editors.dataset_editor import EditableDataset
from pylab.lessons.pasture.datasets import CORNER, EASY
from pylab.storage.constraints import Between, MaxLength
from pylab.storage.migrations import rename_keys
from pylab.storage.records import RecordType


def _has_both_classes(dataset: Dataset) -> bool:
    return len(set(dataset.labels)) == 2


@dataclass
class PastureState:
    meadow_dataset: Annotated[EditableDataset, _has_both_classes] = EASY
    """The dataset of Level 1."""
    meadow_draft: EditableDataset = field(default_factory=Dataset)
    """The player's own animals, which replace `meadow_dataset` once one line can separate them."""
    meadow_line: ManualLine = field(default_factory=lambda: ManualLine(0.17, 0.75, 135))
    taught_rows: Annotated[list[Annotated[int, Between(0)]], MaxLength(100)] = field(default_factory=list)
    """The row index of each gradient step that the player has taken by hand."""
    river_line: ManualLine = field(default_factory=lambda: ManualLine(0.5, 0.62, 90))
    river_lines: tuple[ManualLine, ManualLine] = field(
        default_factory=lambda: (ManualLine(0.97, 0.5, 180), ManualLine(0.03, 0.5, 0))
    )
    output_unit_answers: list[int] = field(default_factory=list)
    """The label that the player gave in each round behind the curtain."""
    puzzle_dataset: EditableDataset = CORNER
    unit_count: Annotated[int, Between(1, 2)] = 1


def _migrate_v1_to_v2(data: Any) -> Any:
    """Version 1's meadow could be incomplete, so it always becomes the draft, and the dataset only if it is usable."""
    state = rename_keys(
        meadow="meadow_draft",
        meadow_string="meadow_line",
        river_string="river_line",
        river_strings="river_lines",
        puzzle="puzzle_dataset",
        neurons="unit_count",
    )(data)
    del state["page"]
    is_usable = len({row[-1] for row in state["meadow_draft"]["rows"]}) == 2
    return state | ({"meadow_dataset": state["meadow_draft"]} if is_usable else {})


STATE_RECORD = RecordType(PastureState, migrations=(_migrate_v1_to_v2,))

PastureRunner = LessonRunner[PastureState]
