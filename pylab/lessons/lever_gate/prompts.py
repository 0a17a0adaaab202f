"""The Lever Gate's discussion prompts and lab notes."""

from pylab.lesson_framework import DiscussionPrompt, LabNotes

ARRIVAL = DiscussionPrompt(
    "Under the lid is a 2-2-1 network of step neurons. Its weights were set by hand: nothing here is trained.",
    "Is there a switch at home that works like this gate?",
    "A stair light with a switch at each end. Flip one and it changes; flip both and it is as it was. That is XOR.",
)
EXAMPLE = DiscussionPrompt(
    "Row (1, 1) is the worked example. The numbers on the wires are weights, the toll is the bias, and a lamp is the "
    "step function.",
    "Both hidden lamps are lit. Why does the gate stay shut?",
    "Lamp 2 reaches the gate lamp through a weight of −2, so when it is lit it outvotes lamp 1.",
)
BY_HAND = DiscussionPrompt(
    "Your child is doing a forward pass by hand: a sum, then a bet, for each neuron. Nothing is marked until the "
    "levers are pulled.",
    "What is each hidden lamp looking out for?",
    "Lamp 1 lights for at least one lever, like OR. Lamp 2 lights only for both, like AND.",
)
RECORD = DiscussionPrompt(
    "The record keeps every raw sum beside its output and target. Targets cannot be edited, and failed rows are never "
    "removed.",
    "Why write down the sums, and not only open or shut?",
    "A sum shows how close a lamp came to changing its answer. A pass alone hides that.",
)
DIAL = DiscussionPrompt(
    "One variable changes: the output's weight on h₂. The customary change, from −2 to −1, breaks nothing. Let the bet "
    "be made first.",
    "Which rows can this dial affect at all?",
    "Only the row with both levers. In the other three, lamp 2 is dark, so its weight is multiplied by 0.",
)
FAILURE = DiscussionPrompt(
    "Row (1, 1) sums to w + 0.5, which reaches 0 at w = −0.5. Since step(0) = 1, that is the first notch at which it "
    "fails.",
    "Why keep the failed run on the record?",
    "It shows where the limit is. A record of passes alone would claim more than we know.",
)
RESTORING = DiscussionPrompt(
    "Restoring the weight and running every row again is the control: it checks that the dial, and nothing else, "
    "caused the failure.",
    "Why test all four rows, when only one failed?",
    "A repair can break something else. We only know that it did not by checking.",
)
REPRESENTATION = DiscussionPrompt(
    "The hidden layer changes the representation. It sends (0, 1) and (1, 0) to the same point, (1, 0), where one line "
    "parts them from the rest.",
    "Can the gate lamp tell which lever was pulled?",
    "No. It sees only the two lamps, and they look the same for either lever. It does not need to know.",
)
CONCLUDING = DiscussionPrompt(
    "A bounded conclusion says what was shown and what was not. Four rows show nothing about learning, generalisation, "
    "safety, real brains or large networks.",
    "If our rows do not show something, does that make it false?",
    "No. It is untested. We would need another experiment to find out.",
)
FREE_PLAY = DiscussionPrompt(
    "The levers and the dial are all live, and the equations below follow them. The record can be printed.",
    "Can you make the gate open for one lever or for both?",
    "Turn the dial to 0. Then the gate ignores lamp 2 and copies lamp 1, which is OR.",
)
LAB_NOTES = LabNotes(
    "Whether I can work a two-layer network with nothing but a pencil.",
    "XOR is OR and not AND. The hidden layer re-describes the inputs so that one threshold is enough.",
    "A 2-2-1 network of step neurons, with nine numbers set by hand, and a test record of every raw sum.",
    "I expected halving the weight from −2 to −1 to break it. Row (1, 1) still sums to −0.5, and passes.",
    "At −0.5, row (1, 1) sums to exactly 0 and fires, because step(0) = 1. That run stays on the record.",
    "Add the live wires and pay the toll; zero or more lights the lamp. Say only what the rows show.",
    "Let training find the weights, and test it on points that it has never seen: Four Corners.",
)
