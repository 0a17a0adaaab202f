"""Small records: device settings, and each player's progress."""

from dataclasses import dataclass, field

from pylab.storage.keys import is_player_id
from pylab.storage.migrations import migrate_fields, rename_keys
from pylab.storage.records import RecordType

DEVICE_KEY = "device"
MAX_EXPLANATION_LENGTH = 2_000
MAX_PUPIL_NAME_LENGTH = 30


@dataclass
class DeviceSettings:
    """Settings shared by all players on this device. An empty `language` follows the browser."""

    player: str = "p1"
    language: str = ""
    muted: bool = False
    read_aloud: bool = False
    last_backup_date: str = ""

    def __post_init__(self) -> None:
        if not is_player_id(self.player):
            raise ValueError(f"player is {self.player!r}; expected an id such as 'p1'")


@dataclass
class ClassAssignment:
    """What a class link opened. An empty `chapter_id` is the whole place."""

    place: str
    chapter_id: str
    after_page: int
    """The notebook's last page before it began."""
    explanation: str = ""
    is_open: bool = True
    """False once the pupil has left the card to play on."""
    last_page: int | None = None
    """The notebook's last page when the assignment was completed, or None until then."""
    pupil_name: str = ""
    nonce: int | None = None
    """Distinguishes the result codes of pupils with equal answers. None if the assignment has no quiz."""
    quiz_answers: list[int] = field(default_factory=list)
    """The index of the first option chosen at each question: those before the lesson, then those after it."""

    @property
    def link(self) -> str:
        return f"class/{self.place}/{self.chapter_id}".rstrip("/")


@dataclass
class ProjectorState:
    tallies: dict[str, dict[str, int]] = field(default_factory=dict)
    """Raised hands by choice id, for each `place/step/attempt`."""
    latest_key: str = ""


@dataclass
class PlayerProgress:
    """One player's location and rewards. `place` is empty while they are in the world."""

    place: str = ""
    position: tuple[float, float] | None = None
    finished: list[str] = field(default_factory=list)
    """The places whose rewards have been earned."""
    star_counts: dict[str, int] = field(default_factory=dict)
    """The stars earned so far, by place id. Each lesson writes its own entry, and the Home Pen spends the total."""
    panel: str = ""
    """The open tab of the side panel, if any."""
    lesson: ClassAssignment | None = None
    """The current class assignment."""
    other_assignments: list[ClassAssignment] = field(default_factory=list)
    projector: ProjectorState | None = None
    """Set while the projector view is on."""


@dataclass(frozen=True)
class EarnedRewards:
    """A copy of `PlayerProgress.finished`, so that one damaged record costs no reward."""

    place_ids: tuple[str, ...] = ()


DEVICE_RECORD = RecordType(DeviceSettings)
REWARDS_RECORD = RecordType(EarnedRewards)
PLAYER_PROGRESS_RECORD = RecordType(
    PlayerProgress, migrations=(migrate_fields(lesson=rename_keys(level="chapter_id", open="is_open")),)
)
