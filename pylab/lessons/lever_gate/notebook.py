"""The titles, predictions and themes of this lesson's notebook pages. Imported at start-up."""

from pylab.i18n import N_
from pylab.lab.geometry.viewport import Viewport
from pylab.runtime.notebook_catalog import NotebookCatalog
from pylab.runtime.theme import DatasetTheme

LEVER_NAMES = (N_("Lever A"), N_("Lever B"))
GATE_ICONS = ("gatehouse-shut", "gatehouse-open")
GATE_THEME = DatasetTheme(
    sprites=GATE_ICONS,
    class_names=(N_("shut gate"), N_("open gate")),
    score_labels=(N_("Rightly shut"), N_("Rightly open")),
    ground="floor",
    frame=Viewport(-0.64, 1.64, -0.64, 1.64),
    axis_names=LEVER_NAMES,
    has_night=False,
)

NOTEBOOK = NotebookCatalog(
    titles={
        "by-hand": N_("The gate, worked by hand"),
        "dial-2.0": N_("The dial back at −2"),
        "dial-1.5": N_("The dial at −1.5"),
        "dial-1.0": N_("The dial at −1"),
        "dial-0.5": N_("The dial at −0.5"),
        "dial-0.0": N_("The dial at 0"),
    },
    predictions={
        "yes": N_("The dial at −1 will break the gate."),
        "no": N_("The dial at −1 will not break the gate."),
        "half": N_("The gate will first break at −0.5."),
        "zero": N_("The gate will first break at 0."),
        "never": N_("The dial will never break the gate."),
    },
    themes={"gate": GATE_THEME},
)
