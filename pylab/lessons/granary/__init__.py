"""The Granary: what a hidden layer invents, and what changes with twelve inputs."""

from pylab.i18n import N_
from pylab.lessons.granary.notebook import NOTEBOOK
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="granary",
    name=N_("Granary"),
    host=Speaker(N_("Grain Keeper"), "grain-keeper"),
    question=N_("What does the first row invent? What if there are twelve measurements?"),
    summary=N_("A hidden row invents its own clues. It learns from blame passed back."),
    reward=Reward(
        item=N_("Pebble Pouch"),
        sprite="reward-granary",
        version_1_step_id="pouch",
        description=N_("For two clues that nobody taught."),
        enchantments=(N_("Clue Finder II"), N_("Hidden Sight I"), N_("Fair Blame I")),
        achievement=N_("Pebble Reader"),
        achievement_description=N_("You named what the raptors invented."),
    ),
    is_advanced=True,
    notebook=NOTEBOOK,
    example_script="granary",
    guide_questions=(
        N_("In the Granary, what do the first two raptors invent? A cold-and-wet detector and a hot-and-dry one."),
    ),
)
