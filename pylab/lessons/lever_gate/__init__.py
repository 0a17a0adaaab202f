"""The Lever Gate: a two-layer network, worked by hand."""

from pylab.i18n import N_
from pylab.lessons.lever_gate.notebook import NOTEBOOK
from pylab.runtime.screen import Speaker
from pylab.world.place import Place, Reward

PLACE = Place(
    id="lever-gate",
    name=N_("Lever Gate"),
    host=Speaker(N_("Gatekeeper"), "gatekeeper"),
    question=N_("Can you work a two-layer network by hand?"),
    summary=N_("Hidden lamps turn a hard question into an easy one."),
    reward=Reward(
        item=N_("Two-Lamp Key"),
        sprite="reward-lever-gate",
        version_1_step_id="key",
        description=N_("For one lever or the other, but never both."),
        enchantments=(N_("Hidden Lamps II"), N_("Exact Zero I"), N_("Honest Record I")),
        achievement=N_("Exactly One"),
        achievement_description=N_("You tested the gate, broke it and fixed it."),
    ),
    is_advanced=True,
    notebook=NOTEBOOK,
    example_script="lever_gate",
    guide_questions=(
        N_("At the Lever Gate, which weight first fails? −0.5, on the row with both levers on. −1 still passes."),
    ),
)
