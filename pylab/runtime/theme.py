"""The appearance and wording of a dataset."""

from dataclasses import dataclass
from typing import Literal

from pylab.i18n import N_
from pylab.lab.geometry.viewport import UNIT_VIEWPORT, Viewport


@dataclass(frozen=True)
class DatasetTheme:
    """Pairs are indexed by label, and text is untranslated. Without `sprites`, examples are drawn as dots."""

    sprites: tuple[str, str] | None = ("zombie", "sheep")
    class_names: tuple[str, str] = (N_("zombie"), N_("sheep"))
    score_labels: tuple[str, str] = (N_("Zombies blocked"), N_("Sheep safe"))
    ground: str = "pasture"
    surround: str = "grass"
    frame: Viewport = UNIT_VIEWPORT
    axis_names: tuple[str, str] | None = None
    """Input names. If set, the field has axes in the dataset's units."""
    has_night: bool = True
    """Whether the night animation follows a playback."""
    thumbnail_colour: str = "#b9d65c"
    """The background colour of a thumbnail."""
    target_accuracy: float = 1.0
    """The accuracy that counts as success."""
    unit_noun: Literal["fence", "neuron", "raptor"] = "fence"
    """What the notebook calls a first-layer unit."""


PASTURE_THEME = DatasetTheme()
