"""The Home Pen's saved state. An example is stored as `2 * creature + label`."""

from dataclasses import dataclass, field
from typing import Literal

from pylab.lessons.home.creatures import SIZE, WOOL, Rulers, validate_creatures, validate_rulers
from pylab.lessons.home.pen import MAX_FENCES, validate_weights
from pylab.storage.records import RecordType

MAX_EXAMPLES = 200


@dataclass(frozen=True)
class TrainingInput:
    """Everything that determines a network."""

    examples: tuple[int, ...] = ()
    rulers: Rulers = (WOOL, SIZE)
    fence_count: int = 1

    def __post_init__(self) -> None:
        validate_creatures([example // 2 for example in self.examples])
        validate_rulers(self.rulers)
        if len(self.examples) > MAX_EXAMPLES:
            raise ValueError(f"examples has {len(self.examples)} items; expected at most {MAX_EXAMPLES}")
        if not 1 <= self.fence_count <= MAX_FENCES:
            raise ValueError(f"fence_count is {self.fence_count}; expected 1 to {MAX_FENCES}")

    def __deepcopy__(self, _memo: object) -> "TrainingInput":
        """Return self, which is immutable. The runner copies the whole state before each action."""
        return self


@dataclass
class NightResult:
    """The test of one network. `labels` holds the true label of each creature that has reached the gate so far."""

    training_input: TrainingInput
    creatures: tuple[int, ...]
    predictions: tuple[int, ...]
    labels: list[int] = field(default_factory=list)
    learning_curve: tuple[tuple[int, int], ...] = ()
    """(example count, correct count) of networks trained on prefixes of the examples. Empty until computed."""

    def __post_init__(self) -> None:
        validate_creatures(self.creatures)
        if not len(self.labels) <= len(self.creatures) == len(self.predictions):
            raise ValueError("predictions must match creatures in length, and labels must not be longer")

    @property
    def is_finished(self) -> bool:
        return len(self.labels) == len(self.creatures)

    @property
    def mistakes(self) -> list[int]:
        rows = zip(self.creatures, self.predictions, self.labels)
        return [creature for creature, prediction, label in rows if prediction != label]

    @property
    def correct_count(self) -> int:
        return len(self.labels) - len(self.mistakes)


@dataclass
class NightAttempt:
    """One play-through of a night: any number of rounds of day, night and morning."""

    night_id: str
    number: int = 0
    date: str = ""
    training_input: TrainingInput = field(default_factory=TrainingInput)
    weights: tuple[float, ...] = ()
    is_trained: bool = True
    """False while `weights` are not yet the solver's result for `training_input`."""
    phase: Literal["day", "dusk", "night", "morning"] = "day"
    """`dusk` waits for training to finish."""
    queue: list[int] = field(default_factory=list)
    """The creatures that wait for a label."""
    has_waiting_mistakes: bool = False
    """Whether the last night's mistakes have yet to join `queue`."""
    undoable_count: int = 0
    """The number of trailing examples that were labelled today."""
    is_fast: bool = False
    result: NightResult | None = None
    scores: list[int] = field(default_factory=list)
    """The correct count of each finished night."""
    first_hill_score: tuple[int, int] = (0, 0)
    """The Hill Flock's admitted and total friends on the first night."""
    star_count: int = 0

    def __post_init__(self) -> None:
        validate_weights(self.weights)
        validate_creatures(self.queue)
        if self.phase in ("night", "morning") and not self.result:
            raise ValueError(f"phase is {self.phase!r}, which requires a result")


@dataclass
class HomeState:
    attempts: dict[str, NightAttempt] = field(default_factory=dict)
    """The latest attempt, by night id."""
    best_stars: dict[str, int] = field(default_factory=dict)
    visit_code: str = ""
    """The share code of the pen that is being visited."""


STATE_RECORD = RecordType(HomeState)
