"""The claims that the player judges, and whether the four rows support each."""

from typing import NamedTuple

from pylab.i18n import N_
from pylab.lessons.lever_gate.state import GateState


class Claim(NamedTuple):
    id: str
    is_supported: bool
    icon: str
    text: str


CLAIMS = (
    Claim("works", True, "gatehouse-open", N_("With the dial at −2, all four rows pass.")),
    Claim("learning", False, "icon-train", N_("The gate learned its numbers by itself.")),
    Claim("representation", True, "gatehouse-lamp-lit", N_("The hidden lamps make the gate's question easy.")),
    Claim("generalisation", False, "gatehouse-lever-up", N_("It will work with levers pulled half way.")),
    Claim("safety", False, "zombie", N_("Machines like this are always safe.")),
    Claim("fragile", True, "gatehouse-knob", N_("Changing one number can break a row.")),
    Claim("brains", False, "icon-brain", N_("Real brains work just like this.")),
    Claim("scale", False, "neuron", N_("Huge networks will work just as well.")),
)


def get_judged_claims(state: GateState, *, is_supported: bool) -> list[Claim]:
    """Return the claims with the given `is_supported` that the player has judged correctly."""
    return [claim for claim in CLAIMS if claim.is_supported == is_supported == state.claim_verdicts.get(claim.id)]


WRONG_VERDICT_REPLIES = {
    "works": N_("Look at your record again. Did any row fail at −2?"),
    "learning": N_("Nothing was trained here. I set every number by hand!"),
    "representation": N_("Both open rows lit the same lamps. Then one line was enough."),
    "generalisation": N_("We never tried half a pull. Our rows cannot tell us."),
    "safety": N_("We tested four rows on one gate. We never tested for safety."),
    "fragile": N_("Think back to the dial. What happened at −0.5?"),
    "brains": N_("We only looked at lamps and wires. We never tested a brain."),
    "scale": N_("Ours has only three lamps. We never tested a huge one."),
}
VERDICT_HEADINGS = {True: N_("Our rows show"), False: N_("Our rows do not show")}
