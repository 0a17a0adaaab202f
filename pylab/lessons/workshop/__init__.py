"""The Golem Brain Workshop (Day 6): how many fences a field needs."""

from pylab.i18n import N_
from pylab.lessons.workshop.notebook import NOTEBOOK
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="workshop",
    name=N_("Golem Brain Workshop"),
    host=Speaker(N_("Workshop Golem"), "golem-workshop"),
    question=N_("How many fences does a field need?"),
    summary=N_("More neurons make more fences. A bigger brain is not always better."),
    reward=Reward(
        item=N_("Many-Fence Crown"),
        sprite="reward-workshop",
        version_1_step_id="crown",
        description=N_("For the island that needed one more fence."),
        enchantments=(N_("Wide Mind III"), N_("Just Enough II"), N_("Night Sight I")),
        achievement=N_("Brain Builder"),
        achievement_description=N_("You built brains, and tested them at night."),
    ),
    notebook=NOTEBOOK,
    example_script="day06_many_fences",
    guide_questions=(N_("How many fences does a strip lying the other way need? Two. An island? Three."),),
)
