"""The Home Pen: the player labels examples, and their own network guards the gate."""

from pylab.i18n import N_
from pylab.lessons.home.world_view import build_world_entities
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="home",
    name=N_("Home Pen"),
    host=Speaker(N_("Your Golem"), "home-golem"),
    question=N_("Can you teach your own Golem who to let in?"),
    summary=N_("A Golem only knows the examples that you show it."),
    reward=Reward(
        item=N_("Teacher's Bell"),
        sprite="reward-home",
        description=N_("Ring it in your pen, and your friends dance."),
        enchantments=(N_("Good Examples II"), N_("Fair Gate I")),
        achievement=N_("Golem Teacher"),
        achievement_description=N_("You taught your own Golem."),
    ),
    guide_questions=(
        N_("How does your Golem know who to let in? From the examples that we label."),
        N_("Why do new guests come each night? A fair test uses ones it has not seen."),
        N_("Why was the Hill Flock shut out? No example showed a dark friend."),
    ),
    link_aliases={"today": "tonight"},
    build_world_entities=build_world_entities,
)
