"""The Drawing Hut: the Golem learns from the player's own drawings."""

from pylab.i18n import N_
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="drawing-hut",
    name=N_("Drawing Hut"),
    host=Speaker(N_("Your Golem"), "golem-painter"),
    question=N_("Can it learn things that I draw?"),
    summary=N_("It knows only the drawings that I teach it."),
    reward=Reward(
        item=N_("Teacher's Brush"),
        sprite="reward-drawing-hut",
        description=N_("For all that you taught a Golem."),
        enchantments=(N_("Fair Test I"), N_("Many Hands I"), N_("Trickster II")),
        achievement=N_("Golem Teacher"),
        achievement_description=N_("You taught it, tested it and fooled it."),
    ),
    guide_questions=(
        N_("How does it learn what a cat is? Only from the drawings in the cat pile."),
        N_("Why test it with new drawings? It has seen the answers to the old ones."),
        N_("Why can a friend's drawing fool it? It has seen only your way to draw."),
        N_("What if the labels are wrong? It learns them all the same."),
    ),
)
