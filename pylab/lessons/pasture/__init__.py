"""The Pasture (Day 5): why one fence fails, and what a second adds."""

from pylab.i18n import N_
from pylab.lessons.pasture.notebook import NOTEBOOK
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="pasture",
    name=N_("Pasture"),
    host=Speaker(N_("Shepherd Golem"), "golem"),
    question=N_("Why does one fence fail? What does a second one add?"),
    summary=N_("A neuron is one straight fence. A boss can check two."),
    reward=Reward(
        item=N_("Twin Fence Totem"),
        sprite="totem",
        version_1_step_id="totem",
        description=N_("For the strip that one fence could not save."),
        enchantments=(N_("Second Neuron I"), N_("Boss Cell I"), N_("Linear Sight II")),
        achievement=N_("Two Fences"),
        achievement_description=N_("You saved River Valley."),
        host_sprite="golem-antenna",
    ),
    hides_inspector=True,
    notebook=NOTEBOOK,
    example_script="day05_two_neurons",
    guide_questions=(
        N_("What can one neuron make? One straight fence."),
        N_("What is training? Try, check, nudge, many times over."),
    ),
)
