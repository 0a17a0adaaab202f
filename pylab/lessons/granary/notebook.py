"""The titles, predictions and themes of this lesson's notebook pages. Imported at start-up."""

from pylab.i18n import N_
from pylab.lab.geometry.viewport import Viewport
from pylab.runtime.notebook_catalog import NotebookCatalog
from pylab.runtime.theme import DatasetTheme

GOAL_PERCENT = 90
"""The accuracy that counts as having learned."""
STORE_SPRITES = ("store-mouldy", "store-good")
MAP_THEME = DatasetTheme(
    thumbnail_colour="#e2c080",
    sprites=STORE_SPRITES,
    class_names=(N_("mouldy"), N_("good")),
    score_labels=(N_("Mould found"), N_("Good kept")),
    ground="granary-chart",
    surround="granary-planks",
    frame=Viewport(-1, 1, -1, 1),
    axis_names=(N_("Warmth"), N_("Damp")),
    has_night=False,
    unit_noun="raptor",
    target_accuracy=GOAL_PERCENT / 100,
)

NOTEBOOK = NotebookCatalog(
    titles={
        "one-raptor": N_("Will a trained raptor beat the corner line?"),
        "two-rows": N_("How many in 100 will two rows get right?"),
        "twelve": N_("How many raptors do twelve measurements need?"),
    },
    predictions={
        "better": N_("Better"),
        "same": N_("The same"),
        "worse": N_("Worse"),
        "50": N_("About 50"),
        "75": N_("About 75"),
        "95": N_("About 95"),
        "2": N_("Two"),
        "4": N_("Four"),
        "8": N_("Eight"),
    },
    themes={"chart": MAP_THEME},
)
