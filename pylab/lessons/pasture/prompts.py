"""The Pasture's discussion prompts, written for an adult."""

from pylab.lesson_framework import DiscussionPrompt, LabNotes

UNPLUGGED = DiscussionPrompt(
    "About ten minutes on the floor. Lay toy sheep in a strip, with other toys on both sides. Try one taut string, "
    "then two. Your child plays the boss, checking each toy against both strings.",
    "Is this toy on the safe side of the first string? And of the second?",
    "It is a sheep only when both answers are yes.",
)
NEURON = DiscussionPrompt(
    "An artificial neuron is a weighted sum and a squashing function, not a brain cell. Each tap is one real gradient "
    "descent step on that animal alone, at rate 0.5, with the inputs scaled to −1..1.",
    "Which way does the fence move when you tap a wrong animal?",
    "Towards putting that animal on its right side. Sometimes that spoils another one.",
)
MEADOW = DiscussionPrompt(
    "Your child is making the training data. One line parts only about 9% of random fields of nine animals, so the "
    "meadow and the swamp steer towards one that works.",
    "What would make this field hard for one straight fence?",
    "A zombie in among the sheep.",
)
MY_STRING = DiscussionPrompt(
    "Each animal is a point (x, y) with a label: sheep is 1, zombie is 0. The string is a neuron set by hand. Turning "
    "it changes the two weights, sliding it changes the bias, and flipping it changes all three signs.",
    "How do you know which way to move it?",
    "By looking at who is on the wrong side. The Golem does the same.",
)
ONE_FENCE = DiscussionPrompt(
    "The neuron starts from random weights, and gradient descent moves its line. The light ground is where its output "
    "p is at least 0.5. Your child's string is the thin white line.",
    "Did anyone tell the Golem where the fence should go?",
    "No. It only knew how wrong it was, and nudged.",
)
RIVER = DiscussionPrompt(
    "From left to right, River Valley reads zombie, sheep, zombie. That is XOR laid along x, and no line parts it. Let "
    "your child find that out.",
    "What is the best that you can do with one string?",
    "6 out of 9: one side's zombies always get in, or the sheep are shut out.",
)
STUCK = DiscussionPrompt(
    "The line leaves the field at step 6 and ends about three field widths away. Nothing broke: the lowest loss that "
    "one neuron can reach comes from answering about 1/3 everywhere, which calls every animal a zombie.",
    "The Golem got 6 out of 9. Is that a good fence?",
    "No. It blocks everybody, so no sheep is safe.",
)
LONGER = DiscussionPrompt(
    "Two neurons will get 360 steps, so one neuron gets 360 too. The loss has levelled off: the limit is the model's "
    "shape, not its training time.",
    "Would a million nudges help?",
    "No. The fence would still be one straight line.",
)
PROOF = DiscussionPrompt(
    "These three animals are a proof. If two zombies are on one side of a line, so is every point between them, and a "
    "sheep stands at such a point.",
    "Can you part just these three with a pencil held against the screen?",
    "No. If both zombies are out, the sheep is out too.",
)
TEAM = DiscussionPrompt(
    "This is a 2-2-1 network. The two fences are its hidden layer. The boss is the output neuron: it hears their two "
    "answers and never sees the field.",
    "Why do two fences need a boss?",
    "Somebody has to turn two answers into one.",
)
SOLVED = DiscussionPrompt(
    "The score sits at 6 out of 9 until step 284 while the loss keeps falling, and reaches 9 at step 298. The shading "
    "comes from p alone, so near the fences it differs a little from the strip between them.",
    "Was the Golem learning while the score stood still?",
    "Yes. The error was shrinking all the time.",
)
OUTPUT_UNIT = DiscussionPrompt(
    "Your child is the output neuron. It gets one answer from each hidden unit and never sees the field, so it has no "
    "line on the grass. After the next run, the Brain tab shows its line in the space of those answers.",
    "Can you tell where the animal is standing?",
    "Not exactly. But two safe flags mean that it is between the fences.",
)
BUILD = DiscussionPrompt(
    "On your child's own field the Golem uses a sturdier trainer. It reports one of three verdicts: solved, proved "
    "impossible, or not found.",
    "Can you build one that needs two fences? One that beats two?",
    "A strip of sheep with zombies on both sides needs two. Sheep ringed by zombies usually beat two.",
)
PUZZLE = DiscussionPrompt(
    "For one neuron, impossible is proved by at most four animals. For two, a failed search proves nothing: soft "
    "neurons are a little stronger than strings, so the Golem only says that it found no way.",
    "Is 'I did not find a way' the same as 'there is no way'?",
    "No. Only the ringed animals prove that there is no way.",
)
DRAW = DiscussionPrompt(
    "Drawing makes the result your child's own. The picture is kept in the lab notebook, in the menu. Two taps draw a "
    "straight line.",
    "Can you tell me about your picture?",
    "Any story with straight fences, and who ended up on which side.",
)
EXPLAIN = DiscussionPrompt(
    "The wrong cards are the three usual mistakes: that a neuron can bend its line, that more training fixes "
    "everything, and that the boss has a fence on the grass.",
    "Who is like the boss at school?",
    "A teacher who hears two answers and decides, without seeing the field.",
)
SIDEWAYS = DiscussionPrompt(
    "This is River Valley turned on its side. A new field checks understanding better than a recital does.",
    "What is the same as in River Valley?",
    "Zombies on two sides, so it takes two fences.",
)
TOTEM = DiscussionPrompt(
    "Your child has met the reason for hidden layers: one neuron draws one line, and a layer of them with an output "
    "neuron can enclose a region. The Brain tab and the timeline are now open in every level.",
    "What field would need three fences?",
    "An island of sheep, with zombies all around.",
)
REAL_WORLD = DiscussionPrompt(
    "A mail filter is trained in the same way. Each message becomes numbers, people label examples as wanted or junk, "
    "and gradient descent moves the boundaries. The costume showed its weakness: it sees only its inputs.",
    "How could junk mail wear a costume?",
    "By using the words that real letters use.",
)


LAB_NOTES = LabNotes(
    "What a hidden layer adds to a single neuron, in a form that a child can point at.",
    "A neuron is one straight boundary. Hidden units each cut the field, and the output neuron cuts the space of their "
    "answers.",
    "A 2-2-1 sigmoid network, trained by backpropagation, whose hidden units are drawn as fences.",
    "Looking for the boss's line on the grass. It is not there: it lives in the square of the two hidden outputs.",
    "One neuron on River Valley: 6 out of 9, however long it trains. That failure is the lesson.",
    "Zombies on two sides call for two fences, and a boss who checks both.",
    "More hidden units: how many fences does an island, a ring or a spiral need?",
)
