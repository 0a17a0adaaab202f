"""The titles, predictions and themes of this lesson's notebook pages. Imported at start-up."""

from pylab.i18n import N_
from pylab.runtime.notebook_catalog import NotebookCatalog

NOTEBOOK = NotebookCatalog(
    titles={
        "strip": N_("Sheep Strip"),
        "island": N_("Island"),
        "corner": N_("Cosy Corner"),
        "crowd": N_("Big Crowd"),
        "bow-tie": N_("Bow Tie"),
        "stripes": N_("Stripes"),
        "windmill": N_("Windmill"),
        "castle": N_("Castle"),
        "crossroads": N_("Crossroads"),
        "two-islands": N_("Two Islands"),
        "checkerboard": N_("Checkerboard"),
        "ring": N_("Ring"),
        "spiral": N_("Spiral"),
        "stray": N_("The Lost Sheep"),
        "rival": N_("The Golem's turn"),
        "own": N_("Your puzzle"),
        "shared": N_("A friend's puzzle"),
        "stump": N_("Stump the Golem"),
    },
    predictions={
        "1": N_("One fence will do."),
        "2": N_("It takes two fences."),
        "3": N_("It takes three fences."),
        "4": N_("It takes four fences."),
        "5": N_("It takes five fences."),
        "6": N_("It takes six fences."),
        "7": N_("It takes seven fences."),
        "8": N_("It takes eight fences."),
        "stump": N_("This field will stump the Golem."),
    },
)
