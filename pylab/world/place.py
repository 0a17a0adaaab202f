"""The metadata of a place, available before its lesson is imported."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pylab.runtime.notebook_catalog import NotebookCatalog
from pylab.runtime.screen import SceneItem, Speaker
from pylab.runtime.session import Session


@dataclass(frozen=True)
class Reward:
    """A crafted item and an achievement. Text is untranslated."""

    item: str
    sprite: str
    description: str
    enchantments: tuple[str, ...]
    achievement: str
    achievement_description: str
    host_sprite: str = ""
    """The sprite that replaces the host's once the reward is earned, if any."""
    version_1_step_id: str = ""
    """The step that granted the reward in version-1 saves, from which a damaged progress record is repaired."""


@dataclass(frozen=True)
class Place:
    """Exported as `PLACE` by a lesson's package. Text is untranslated."""

    id: str
    name: str
    host: Speaker
    question: str
    summary: str
    """One sentence for the journal, once the place is finished."""
    reward: Reward | None = None
    is_advanced: bool = False
    """For 9 and up, or with a grown-up."""
    hides_inspector: bool = False
    """Whether the inspector and timeline are hidden until the first reward, unless the side panel is open."""
    notebook: NotebookCatalog = field(default_factory=NotebookCatalog)
    example_script: str = ""
    """The name of its file in `assets/scripts/`, without `.py`."""
    guide_questions: tuple[str, ...] = ()
    """For the teaching guide: each is a question followed by its answer."""
    link_aliases: Mapping[str, str] = field(default_factory=dict)
    """Chapter ids by top-level link: `#ALIAS` opens `#place/CHAPTER`."""
    build_world_entities: Callable[[Session], list[SceneItem]] | None = None
    """Returns the player's own objects in the world. It may read only player-level records."""
