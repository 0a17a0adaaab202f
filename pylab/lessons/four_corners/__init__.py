"""Four Corners: what each hidden unit contributes, and whether it holds on points that it never saw."""

from pylab.i18n import N_
from pylab.lessons.four_corners.notebook import NOTEBOOK
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="four-corners",
    name=N_("Four Corners"),
    host=Speaker(N_("Surveyor"), "surveyor"),
    question=N_("What does each fence add? Does it work on new samples?"),
    summary=N_("Two fences make a band. Sealed samples give a fair test."),
    reward=Reward(
        item=N_("Surveyor's Compass"),
        sprite="reward-four-corners",
        version_1_step_id="compass",
        description=N_("It points to what you have not seen yet."),
        enchantments=(N_("Band of Two II"), N_("Sealed Test I"), N_("Fresh Start I")),
        achievement=N_("Fair Test"),
        achievement_description=N_("Your fences passed on samples they never saw."),
    ),
    is_advanced=True,
    notebook=NOTEBOOK,
    example_script="four_corners",
    guide_questions=(N_("At Four Corners, how few hidden units reach 0.95 held out? Two. One stops at 0.75."),),
)
