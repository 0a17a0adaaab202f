"""The parent panel's discussion prompts."""

from pylab.lesson_framework import DiscussionPrompt

TWO_THINGS = DiscussionPrompt(
    "Your child makes a training set: drawings, each with a label. Nothing is pretrained.",
    "Who told the Golem what your things look like?",
    "I did, with my drawings. Nobody wrote a rule.",
)
FEATURES = DiscussionPrompt(
    "The network never gets the picture. It gets features: numbers measured from the strokes.",
    "Could two different things look the same to the Golem?",
    "Yes, if their lines run the same way in the same places.",
)
TEST_IT = DiscussionPrompt(
    "The new drawings are a test set. The Golem is scored on them and does not learn from them.",
    "Why not test it on the drawings that it learned from?",
    "It was given those answers. That would be too easy.",
)
SOMEONE_ELSE = DiscussionPrompt(
    "A training set by one person is a biased sample. Real systems also work worse for people who are missing from "
    "their examples. Four drawings are a small test, so luck plays a part.",
    "Whose drawings would it need, to work for your whole class?",
    "Everybody's, because we all draw differently.",
)
FOOL_IT = DiscussionPrompt(
    "The outputs always add up to 100% over the known classes. None of them stands for anything else.",
    "It sounded sure. Does that make it right?",
    "No. It can only pick one of its piles.",
)
HIDDEN_UNITS = DiscussionPrompt(
    "Each hidden neuron is a straight fence among the features, as in the Pasture. Several may do the same job.",
    "What do the drawings beside one neuron have in common?",
    "Anything that can be seen: round lines, corners, or the same pile.",
)
SWAP_LABELS = DiscussionPrompt(
    "The Golem is trained from the start with two labels exchanged. The saved set is not changed.",
    "Whose mistake is it when the Golem says the wrong name?",
    "The teacher's. It learned just what it was told.",
)
REAL_WORLD = DiscussionPrompt(
    "This is supervised learning. Machines that read addresses learned from many people's labelled handwriting.",
    "Whose handwriting might such a machine get wrong?",
    "Someone who writes unlike any of its examples.",
)
STUDIO = DiscussionPrompt(
    "Free play, with up to 8 classes of 40 drawings. Under More, a set can be saved as a file for another device.",
    "Which two things will it mix up most?",
    "The two that are drawn most alike.",
)
GATE = DiscussionPrompt(
    "The classifier now makes a decision. The gate opens when the chosen class has the highest output.",
    "Can you get something in that should stay out?",
    "Yes: anything that is more like that pile than the others.",
)
