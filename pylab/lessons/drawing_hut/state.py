"""The lesson's state, and the stored sets of drawings. A network is never stored: it is trained again from its set."""

from dataclasses import dataclass, field

from pylab.i18n import _
from pylab.lab.dataset import MAX_CLASSES
from pylab.lab.doodles.drawing import Drawing
from pylab.lab.doodles.trainer import MAX_CLASS_SIZE
from pylab.lessons.drawing_hut.ideas import IDEAS
from pylab.storage.records import RecordType

MAX_SETS = 20
STARTING_PILE_SIZE = 3


@dataclass(frozen=True)
class Pile:
    """The training examples of one class."""

    drawings: tuple[Drawing, ...] = ()
    idea_id: str = ""
    name: str = ""
    """Typed by the player, or read from a file. It overrides the idea's name."""
    min_size: int = STARTING_PILE_SIZE
    """The player is asked for more drawings until there are this many."""

    def __post_init__(self) -> None:
        if len(self.drawings) > MAX_CLASS_SIZE or not all(self.drawings) or not 1 <= self.min_size <= MAX_CLASS_SIZE:
            raise ValueError(f"expected at most {MAX_CLASS_SIZE} drawings, none empty, and min_size in that range")


@dataclass(frozen=True)
class DrawingSet:
    """A pile's index is its label."""

    piles: tuple[Pile, ...] = ()

    def __post_init__(self) -> None:
        if len(self.piles) > MAX_CLASSES:
            raise ValueError(f"piles has {len(self.piles)} items; expected at most {MAX_CLASSES}")

    @property
    def is_trainable(self) -> bool:
        return len(self.piles) >= 2 and all(len(pile.drawings) >= pile.min_size for pile in self.piles)

    @property
    def examples(self) -> list[tuple[int, Drawing]]:
        return [(label, drawing) for label, pile in enumerate(self.piles) for drawing in pile.drawings]

    def get_name(self, label: int) -> str:
        pile = self.piles[label]
        idea = IDEAS.get(pile.idea_id)
        return pile.name if pile.name.strip() else _(idea.name) if idea else _("Pile {number}", number=label + 1)


@dataclass(frozen=True)
class Trial:
    """A drawing that was classified before it could be learned."""

    drawing: Drawing
    label: int | None
    """None if it belongs to no class."""
    predicted_label: int
    probabilities: tuple[float, ...]

    @property
    def is_correct(self) -> bool:
        return self.label == self.predicted_label


@dataclass
class HutState:
    set_id: int | None = None
    """None until the first pile of a new set is chosen."""
    draft: Drawing = field(default_factory=Drawing)
    """The drawing on the pad."""
    previous_draft: Drawing = field(default_factory=Drawing)
    """What Undo puts back on an empty pad."""
    previous_label: int | None = None
    """The pile that `previous_draft` was added to, if any."""
    previous_guess: int | None = None
    """The label that was predicted for `previous_draft` before it was added."""
    stamp_id: str = "line"
    stamp_size: int = 1
    idea_offset: int = 0
    first_guess_count: int = 0
    test_trials: list[Trial] = field(default_factory=list)
    training_correct_count: int = 0
    training_total_count: int = 0
    """With `training_correct_count`, the score on the training set when `test_trials` was completed."""
    friend_trials: list[Trial] = field(default_factory=list)
    has_learned_friend_trials: bool = False
    second_friend_trials: list[Trial] = field(default_factory=list)
    novel_trials: list[Trial] = field(default_factory=list)
    is_swapped: bool = False
    swapped_trials: list[Trial] = field(default_factory=list)
    quiz_trials: list[Trial] = field(default_factory=list)
    gate_trials: list[Trial] = field(default_factory=list)
    is_revealing: bool = False
    """Whether the result of the latest trial is shown instead of the pad."""
    is_choosing_guard: bool = False
    starred_chapter_ids: list[str] = field(default_factory=list)
    inside_tab: str = "patches"


STATE_RECORD = RecordType(HutState)
SET_RECORD = RecordType(DrawingSet)
