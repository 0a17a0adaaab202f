"""The titles, predictions and themes of this lesson's notebook pages. Imported at start-up."""

from dataclasses import replace

from pylab.i18n import N_
from pylab.lab.geometry.viewport import Viewport
from pylab.runtime.notebook_catalog import NotebookCatalog
from pylab.runtime.theme import DatasetTheme

SPRITES = ("star-dwarf", "star-giant")
CHART_THEME = DatasetTheme(
    sprites=SPRITES,
    class_names=(N_("dwarf"), N_("giant")),
    score_labels=(N_("Dwarfs right"), N_("Giants right")),
    ground="star-chart",
    surround="night-sky",
    axis_names=(N_("Heat"), N_("Light")),
    has_night=False,
    unit_noun="neuron",
    thumbnail_colour="#23203a",
)
BOARD_THEME = replace(CHART_THEME, frame=Viewport(-1.5, 1.5, -1.5, 1.5), axis_names=None, ground="night-deep")

NOTEBOOK = NotebookCatalog(
    titles={
        "sorter": N_("Can nudges alone sort four pretend stars?"),
        "wide": N_("Does a wider sorter do better?"),
        "three": N_("Can three neurons with no bias sort a checkerboard?"),
        "ten": N_("Can ten neurons with no bias sort a checkerboard?"),
        "freed": N_("Can ten neurons with biases sort a checkerboard?"),
        "retrain": N_("Can the same sorter learn real stars?"),
    },
    predictions={"yes": N_("Yes"), "no": N_("No")},
    themes={"chart": CHART_THEME, "board": BOARD_THEME},
)
