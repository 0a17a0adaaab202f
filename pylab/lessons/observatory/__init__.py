"""The Observatory: what is inside one neuron, and how blame is passed back."""

from pylab.i18n import N_
from pylab.lessons.observatory.notebook import NOTEBOOK
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="observatory",
    name=N_("Observatory"),
    host=Speaker(N_("Stargazer"), "stargazer"),
    question=N_("What is inside one neuron? How is blame passed back?"),
    summary=N_("A network learns by passing blame back. It only knows its examples."),
    reward=Reward(
        item=N_("Star Lens"),
        sprite="reward-observatory",
        version_1_step_id="lens",
        description=N_("For checking a rule against the real sky."),
        enchantments=(N_("Three Dials I"), N_("Blame Tracer II"), N_("True Sight I")),
        achievement=N_("Real Sky"),
        achievement_description=N_("You taught the sorter with real stars."),
    ),
    is_advanced=True,
    notebook=NOTEBOOK,
    example_script="observatory",
    guide_questions=(N_("In the Observatory, what does the checkerboard need? Biases, and then enough units."),),
)
