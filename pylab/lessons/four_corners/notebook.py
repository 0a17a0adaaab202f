"""The titles, predictions and themes of this lesson's notebook pages. Imported at start-up."""

from pylab.i18n import N_
from pylab.lab.geometry.viewport import Viewport
from pylab.runtime.notebook_catalog import NotebookCatalog
from pylab.runtime.theme import DatasetTheme

PLOT_THEME = DatasetTheme(
    sprites=None,
    class_names=(N_("coal"), N_("gold")),
    score_labels=(N_("Coal right"), N_("Gold right")),
    ground="sand",
    thumbnail_colour="#e2c080",
    frame=Viewport(-1.9, 1.9, -1.9, 1.9),
    has_night=False,
)

NOTEBOOK = NotebookCatalog(
    titles={"survey": N_("Gold and coal")},
    predictions={"pass": N_("It will pass on the sealed samples."), "fail": N_("It will fail on the sealed samples.")},
    themes={"plot": PLOT_THEME},
)
