"""The Granary's discussion prompts and lab notes."""

from pylab.lesson_framework import DiscussionPrompt, LabNotes

HALL = DiscussionPrompt(
    "The three raptors are a 2-2-1 network. Fern and Pip, the hidden layer, each weigh a store's temperature and "
    "humidity and pass on one pebble. Ember, the output neuron, sees nothing but those pebbles.",
    "What can Ember see? What can she not see?",
    "Two pebbles. She never sees the store or its measurements.",
)
SEAT = DiscussionPrompt(
    "Your child is the output neuron, learning from examples: guess, see the answer, adjust. The first guess can only "
    "be luck.",
    "You never saw a measurement. How could you tell?",
    "Fern and Pip had done the hard part. Any black pebble meant mould.",
)
RAIN = DiscussionPrompt(
    "The numbers so far were set by hand. From here on every slate starts at random, and changes only by gradient "
    "descent.",
    "How could they get their numbers back, if nobody remembers them?",
    "Practise on stores whose answers we know, and fix the mistakes a little at a time.",
)
MAP = DiscussionPrompt(
    "Each store is a point: temperature across, humidity up. This made-up fungus likes two opposite corners, so "
    "neither measurement says anything alone.",
    "Is a wet store a bad store?",
    "It depends on its warmth. You need both measurements together.",
)
LINE = DiscussionPrompt(
    "One neuron is one straight line. About half of the stores are mouldy, so guessing scores about 50%. A line can "
    "cut off one bad corner, but never both.",
    "Why can your line not catch all the mould?",
    "The good stores lie between the two mouldy corners.",
)
ALONE = DiscussionPrompt(
    "One sigmoid neuron is trained on the 400 stores. Its weights shrink to nearly 0, and it answers about one half "
    "everywhere.",
    "Is Fern sure about any store?",
    "No. The shading is faint all over: she says maybe to everything.",
)
TRAP = DiscussionPrompt(
    "About 51% is where training ends, not the best that a line can do: cutting off one corner scores about 73%. "
    "Training lowers cross-entropy, not the number of mistakes, and a line that is sure about one corner is badly "
    "wrong about the other.",
    "Would more practice help Fern?",
    "No. The two corners pull opposite ways, so her nudges cancel.",
)
TWO_ROWS = DiscussionPrompt(
    "Now all three learn at once, on the same stores, at the same rate and for the same number of steps. Only the "
    "shape changes.",
    "Where would you put two lines?",
    "One across each mouldy corner.",
)
TOGETHER = DiscussionPrompt(
    "Nine numbers are trained by backpropagation. The labels are noisy near the edges of the band, so no network can "
    "expect 100%. On these stores 74 of the first 100 seeds reach 90%; the others stall, and a new start is the cure.",
    "Where are the mistakes that are left?",
    "Close to the lines, where good and mouldy stores are mixed up.",
)
ROUNDING = DiscussionPrompt(
    "Training needs soft answers, because a step has no slope to follow. Afterwards each sigmoid is rounded at one "
    "half, with the weights unchanged.",
    "Why are grey pebbles useful while learning?",
    "A small nudge makes grey a little lighter or darker, so you can tell whether it helped.",
)
UNSEEN = DiscussionPrompt(
    "These 200 stores come from the same process, and played no part in training. A score on them estimates how the "
    "network will do in use.",
    "Why test on stores that they have never seen?",
    "To check that they learned the pattern, and did not just remember the answers.",
)
NAMING = DiscussionPrompt(
    "The labels only ever said good or mouldy, yet each hidden unit became a detector for one corner. The answer is "
    "judged from this run's weights: another start may swap the jobs, or the colours.",
    "Who told Fern what to look for?",
    "Nobody. That clue helped Ember, so the nudges kept making it stronger.",
)
HIDDEN_SPACE = DiscussionPrompt(
    "Each store moves from its measurements to the two hidden units' answers, before rounding. The path between is "
    "only an animation; both ends are real. In this hidden space one line parts the kinds.",
    "Where did all the good stores go?",
    "Into one corner, because Fern and Pip say the same about all of them.",
)
ONLY_SUMS = DiscussionPrompt(
    "With enough hidden units, one hidden layer can approximate any boundary as closely as you like. That does not "
    "promise that training will find it. The raptors compute; nothing here shows that they think.",
    "Does Fern know what mould is?",
    "No. She multiplies, adds and passes a pebble.",
)
TWELVE = DiscussionPrompt(
    "Twelve inputs make a space of twelve dimensions, so no field can be drawn. Each hidden unit is still one weighted "
    "sum, and still cuts that space with one flat boundary.",
    "With no map to look at, how will we know that they have learned?",
    "Count their right answers on new stores.",
)
TEAMS = DiscussionPrompt(
    "There are four ways to go mouldy here, so four hidden units can hold the rule. Fewer must compromise. Spare units "
    "make a good start likelier, but can also memorise noise in the old stores.",
    "Which score should we trust: old stores or new?",
    "New stores, because the raptors could not have remembered them.",
)
BLAME = DiscussionPrompt(
    "This is backpropagation for one store. Only the output is compared with the answer. A hidden unit's blame is that "
    "error, times its weight to the output, times its own slope, which is steepest when it is unsure.",
    "How can the first row learn without seeing the answer?",
    "Ember tells each raptor which way to change, and how much it matters.",
)
TAKE_HOME = DiscussionPrompt(
    "A picture is only a grid of colours. Outline, gait and gesture are features built from it, as the corners were "
    "built from two measurements. It is an analogy: brains are not trained like these raptors.",
    "Which clues, that are not in the raw picture, let you spot a friend far away?",
    "Anything made of many dots together: a walk, a height, a haircut, a way of waving.",
)

LAB_NOTES = LabNotes(
    "What a hidden layer does with its units when nobody tells it what to look for.",
    "It invents features. Each unit became a detector for one mouldy corner, and in their space one line is enough.",
    "A 2-2-1 network of nine numbers, rounded to pebbles and tested on unseen stores. Then a wider one, on twelve "
    "inputs.",
    "My own line beat the trained one. Training lowers the loss, and the lowest loss need not be the highest score.",
    "One neuron ended near 51%, no better than a coin. Some starts stall even with two rows.",
    "The last raptor never sees the store. The first row makes clues, and learns from blame passed back.",
    "Open up one neuron at the Observatory, and follow a single nudge from guess to new weights.",
)
