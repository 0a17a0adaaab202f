"""The player's pen: a player-level record, so that the world can draw it without loading the lesson."""

from dataclasses import dataclass
from typing import NamedTuple

from pylab.i18n import N_
from pylab.lab import Network
from pylab.lessons.home.creatures import SIZE, WOOL, Rulers, Species, validate_creatures, validate_rulers
from pylab.runtime.session import Session
from pylab.storage.records import RecordType

MAX_RESIDENTS, MAX_FENCES = 10, 4
GROUNDS = ("pasture", "sand", "heath", "grass", "paving")


class Recipe(NamedTuple):
    """An untranslated name, and a cost in stars."""

    name: str
    cost: int


RECIPES = {
    "home-flowers": Recipe(N_("Sunflowers"), 1),
    "home-ball": Recipe(N_("Beach ball"), 1),
    "hay-bale": Recipe(N_("Hay bed"), 1),
    "home-balloons": Recipe(N_("Balloons"), 2),
    "street-lamp": Recipe(N_("Tall lamp"), 2),
    "scarecrow": Recipe(N_("Scarecrow"), 2),
    "home-campfire": Recipe(N_("Campfire"), 2),
    "home-cake": Recipe(N_("Giant cake"), 3),
    "home-snowman": Recipe(N_("Snowman"), 3),
    "duck": Recipe(N_("Pet duck"), 3),
    "home-trampoline": Recipe(N_("Trampoline"), 4),
    "cherry-tree": Recipe(N_("Cherry tree"), 4),
    "home-rainbow": Recipe(N_("Rainbow"), 5),
    "home-rocket": Recipe(N_("Rocket"), 6),
}
"""By sprite name, which is also the stored id. Share links hold indices into this, so only append to it."""


def build_network(weights: tuple[float, ...]) -> Network | None:
    """Return the two-input network of `weights`: 3 for one fence, or 4n + 1 for n fences. None if it is empty."""
    if not weights:
        return None
    layer_sizes = (2, 1) if len(weights) == 3 else (2, len(weights) // 4, 1)
    return Network.initialize(layer_sizes, float).with_weights(weights)


def validate_weights(weights: tuple[float, ...]) -> None:
    allowed_counts = (0, 3, *(4 * count + 1 for count in range(2, MAX_FENCES + 1)))
    if len(weights) not in allowed_counts:
        raise ValueError(f"weights has {len(weights)} values; expected one of {allowed_counts}")


@dataclass(frozen=True)
class Resident:
    species: Species
    creature: int


@dataclass(frozen=True)
class Decoration:
    """A crafted item. `x` and `y` are percentages of the plot."""

    recipe_id: str
    x: int
    y: int

    def __post_init__(self) -> None:
        if self.recipe_id not in RECIPES or not (0 <= self.x <= 100 and 0 <= self.y <= 100):
            raise ValueError(f"got {self}; expected a key of RECIPES, and x and y from 0 to 100")


@dataclass(frozen=True)
class Pen:
    """The network of the latest night, the friends that have been let in, and the crafted items."""

    weights: tuple[float, ...] = ()
    rulers: Rulers = (WOOL, SIZE)
    species: Species = "sheep"
    residents: tuple[Resident, ...] = ()
    decorations: tuple[Decoration, ...] = ()
    ground: str = GROUNDS[0]

    def __post_init__(self) -> None:
        validate_weights(self.weights)
        validate_rulers(self.rulers)
        validate_creatures([resident.creature for resident in self.residents])
        if len(self.residents) > MAX_RESIDENTS:
            raise ValueError(f"residents has {len(self.residents)} items; expected at most {MAX_RESIDENTS}")
        if len({decoration.recipe_id for decoration in self.decorations}) < len(self.decorations):
            raise ValueError(f"decorations is {self.decorations}; expected each recipe_id at most once")
        if self.ground not in GROUNDS:
            raise ValueError(f"ground is {self.ground!r}; expected one of {GROUNDS}")


PEN_RECORD = RecordType(Pen)


def load_pen(session: Session) -> Pen:
    return session.store.get(session.get_player_key("home-pen"), PEN_RECORD) or Pen()


def save_pen(session: Session, pen: Pen) -> None:
    session.store.put(session.get_player_key("home-pen"), PEN_RECORD, pen)


def count_unspent_stars(session: Session) -> int:
    """Return the stars of every place, minus the cost of the crafted items."""
    spent_count = sum(RECIPES[decoration.recipe_id].cost for decoration in load_pen(session).decorations)
    return max(0, sum(session.progress.star_counts.values()) - spent_count)


def count_owned_fences(session: Session) -> int:
    """Return 1, plus 1 for the Pasture's reward and 2 for the Workshop's."""
    finished = session.progress.finished
    return 1 + ("pasture" in finished) + 2 * ("workshop" in finished)
