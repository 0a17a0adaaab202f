"""The titles, predictions and themes of this lesson's notebook pages. Imported at start-up."""

from pylab.i18n import N_
from pylab.runtime.notebook_catalog import NotebookCatalog

NOTEBOOK = NotebookCatalog(
    titles={
        "meadow": N_("One fence"),
        "river": N_("River Valley"),
        "puzzle": N_("My puzzle"),
        "sideways": N_("A new strip"),
    },
    predictions={
        "yes": N_("It will work."),
        "no": N_("It will not work."),
        "1": N_("One neuron is enough."),
        "2": N_("It takes two neurons."),
    },
)
