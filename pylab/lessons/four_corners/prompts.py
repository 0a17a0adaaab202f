"""Four Corners' discussion prompts and lab notes."""

from pylab.lesson_framework import DiscussionPrompt, LabNotes

DIGGING = DiscussionPrompt(
    "The plot is XOR with noise: four clouds of points, in which opposite corners share a class.",
    "Could one straight fence put all the gold on one side?",
    "No. Any side that holds both gold corners also holds a coal corner.",
)
SEALING = DiscussionPrompt(
    "Of 600 points, 400 are for training and 200 are held out. The held-out points never touch a gradient.",
    "Why not test on the samples that it trained on?",
    "It might only have memorised them, like a quiz whose answers you have seen. New samples show whether it found the "
    "pattern.",
)
PREDICTING = DiscussionPrompt(
    "Your child commits to the smallest number of hidden units that will reach 0.95 held out. The first run fixes the "
    "prediction.",
    "Why write the bet down before we try?",
    "Afterwards every answer feels as if we knew it all along. A written bet can surprise us.",
)
RUNNING = DiscussionPrompt(
    "Each fence is the line where one tanh unit's sum is 0, and its arrows point to where the sum is positive. "
    "Training points are solid, and held-out points hollow.",
    "If a run fails, how can we tell too few fences from bad luck?",
    "Try new starts. One unit stops at 0.75 from any of them; two units stall only from some.",
)
COMPARING = DiscussionPrompt(
    "The runs share their data and their recipe. Two runs with the same seed differ only in the number of hidden "
    "units.",
    "Are four fences better than two here?",
    "They score no higher. They are less likely to stall, and harder to explain.",
)
FLAGGING = DiscussionPrompt(
    "The flags are judged from this run's own weights: a unit is positive at a corner if its sum is above 0 at that "
    "corner's centre.",
    "Does plus mean gold?",
    "Not by itself. A unit only says which side a point is on. The output's weight on it, which may be negative, gives "
    "that a meaning.",
)
BANDING = DiscussionPrompt(
    "Two nearly parallel lines make a band. The two corners inside it get the same pair of signs, so the output needs "
    "only one threshold.",
    "Do we know what is really under the middle?",
    "No. No sample comes from there. Seed 7 calls it gold and seed 8 calls it coal, and both pass the test.",
)
LUCK = DiscussionPrompt(
    "Two units can represent XOR, but training finds that from only 49 of the 100 starts on offer. Three units pass "
    "from 92 of them, and four from 98.",
    "Does a failed run prove that two fences cannot do it?",
    "No, it was an unlucky start. One pass proves that it can be done; one failure proves very little.",
)
FINISHING = DiscussionPrompt(
    "The gate asks for at least 0.95 held out with exactly two units, and a right description of each. The shelf keeps "
    "the network's weights and its run.",
    "What does each fence do, in your own words?",
    "Each cuts off one corner. What is left between them is a band that holds the other two.",
)
LAB_NOTES = LabNotes(
    "What each hidden unit contributes, and whether the result holds on unseen points.",
    "Each unit is a line with a positive side. Two make a band, and the output tells inside from outside.",
    "Networks of 1 to 4 tanh units, trained with Adam on 400 points and scored on 200 others.",
    "I took a unit's positive side for the gold side. From seed 7, each unit is positive on one coal corner, and the "
    "output's weights are negative.",
    "One unit stops at 0.75. Two units stall from about half of all starts, seed 9 among them.",
    "Bet first, keep some samples sealed, and never blame the fences for one unlucky start.",
    "Find out what a hidden layer invents when nobody tells it what to look for: the Granary.",
)
