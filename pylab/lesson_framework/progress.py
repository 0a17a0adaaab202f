"""The stored record of one player's way through one lesson."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pylab.storage.constraints import Between, MaxLength
from pylab.storage.records import RecordType

MAX_NOTE_LENGTH = 20_000


@dataclass
class HistoryEntry:
    """A step that the player has left. The names are those of records under the lesson's key."""

    step_id: str
    state_name: str = ""
    """The state as it was on leaving. If empty, the current state is shown."""
    run_name: str = ""
    """The run that was displayed, if any."""


@dataclass
class LessonProgress:
    """Fields keyed by step id hold the current attempt of each chapter; `ChapterAttempt` resets them."""

    step_id: str = ""
    step_history: list[HistoryEntry] = field(default_factory=list)
    review_index: int | None = None
    """The index in `step_history` of the step that Back is showing."""
    playback_index: int | None = None
    is_playing: bool = False
    animation_fraction: Annotated[float, Between(0, 1)] = 1.0
    """The position of the step's animation while it is paused."""
    completed_chapter_ids: list[str] = field(default_factory=list)
    """Chapters completed in any attempt."""
    attempt_counts: dict[str, int] = field(default_factory=dict)
    completed_step_ids: list[str] = field(default_factory=list)
    predictions: dict[str, str] = field(default_factory=dict)
    """Choice ids by step id, or by `step id:subject`."""
    locked_predictions: list[str] = field(default_factory=list)
    answers: dict[str, list[str]] = field(default_factory=dict)
    """The distinct choices made at each question, the first one first and the latest last."""
    hint_counts: dict[str, int] = field(default_factory=dict)
    page_numbers: dict[str, int] = field(default_factory=dict)
    """The notebook page of each training step's latest run."""
    notes: Annotated[str, MaxLength(MAX_NOTE_LENGTH)] = ""

    def __post_init__(self) -> None:
        if self.review_index is not None and not 0 <= self.review_index < len(self.step_history):
            raise ValueError(f"review_index is {self.review_index}; expected below {len(self.step_history)}")


def _migrate_v1_to_v2(data: Any) -> Any:
    """Version 1 recorded only visited steps. Chapter ids were step ids, so every visited chapter counts as complete."""
    visited_ids = list(dict.fromkeys(data["trail"]))
    return {
        "step_id": data["step"],
        "step_history": [{"step_id": step_id} for step_id in data["trail"]],
        "completed_chapter_ids": visited_ids,
        "completed_step_ids": visited_ids,
        "predictions": data["bets"],
        "locked_predictions": list(data["bets"]),
        "notes": data["notes"],
    }


LESSON_PROGRESS_RECORD = RecordType(LessonProgress, migrations=(_migrate_v1_to_v2,))
