"""The command block: real Python to read, change and run."""

from pylab.i18n import N_
from pylab.runtime.screen import Speaker
from pylab.world.place import Place

PLACE = Place(
    id="command-block",
    name=N_("Command Block"),
    host=Speaker(N_("Command Block"), "command-block"),
    question=N_("What does a neuron look like in real Python?"),
    summary=N_("A whole network fits in one short script."),
    is_advanced=True,
)
