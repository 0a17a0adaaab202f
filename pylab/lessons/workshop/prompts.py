"""The parent panel's discussion prompts."""

from pylab.lesson_framework import DiscussionPrompt, LabNotes

WELCOME = DiscussionPrompt(
    "Your child is choosing the width of a hidden layer. Each neuron brings one straight fence. The fences wait at the "
    "edge because the network has no weights until it is trained.",
    "What does one more neuron give the Golem?",
    "One more straight fence for the boss to check.",
)
PREDICTION = DiscussionPrompt(
    "Before any training, your child predicts the fewest fences that will work. The first guess is kept as the "
    "hypothesis on the experiment card.",
    "Can you show me with your finger where each fence would go?",
    "Any set of straight lines that leaves no sheep in the same patch as a zombie. A wrong guess is useful too.",
)
TRAINING = DiscussionPrompt(
    "The network trains from a seeded random start. A failure proves little: only for one fence can the Golem show "
    "that a field is impossible. Otherwise it reports the best run that it found.",
    "If it fails, is the brain too small, or did the Golem miss a way?",
    "Unless it shows a proof, we cannot be sure. We can add a neuron and compare.",
)
TEST_SET = DiscussionPrompt(
    "The night animals are a held-out test set. They follow the same pattern as the day's, and played no part in "
    "training.",
    "Why test on animals that the Golem has never seen?",
    "To find out whether it learned the pattern, or only where the old animals stood.",
)
COMPARISON = DiscussionPrompt(
    "These runs share one field and one trainer, and differ in the number of hidden units.",
    "Which is the smallest brain that works? What do the spare fences do in a bigger one?",
    "Spare fences often double up, or leave the field. Switching one off in the Brain tab shows whether it matters.",
)
OUTLIER = DiscussionPrompt(
    "One line explains this field, except for one stray sheep: label noise. A one-neuron network cannot fit the stray, "
    "and an eight-unit network can.",
    "Should the Golem build a pen for that one sheep?",
    "Only if sheep really live there. Let your child bet, and let the night decide.",
)
OVERFITTING = DiscussionPrompt(
    "Fitting the stray means calling the ground round it safe, and at night zombies stand there. A better training "
    "score with a worse held-out score is overfitting. This night was laid out to show it; a large network does not "
    "always overfit.",
    "The big brain had the better score by day. Why was that not enough?",
    "It learned one accident by heart. What counts is how it does on new animals.",
)
CHECK = DiscussionPrompt(
    "Two questions check the ideas: a closed pen takes at least three straight sides, whichever kind is inside; and "
    "only new examples show what was learned.",
    "Can you close a pen with two pencils? With three?",
    "Two always leave a gap. Three make a triangle.",
)
BENCH = DiscussionPrompt(
    "From here on it is free play. The Grown-ups button on the bench opens a drawer with deeper networks, every "
    "training dial and your own tables.",
    "Which puzzle looks hardest? Does having more animals make it harder?",
    "No: what matters is how often the border between sheep and zombies has to turn.",
)
EDITOR = DiscussionPrompt(
    "Your child is making a labelled data set. A share link carries the animals, the brain's size and its weights "
    "after its # sign, which browsers do not send to a server. Names stay on this device.",
    "Can you make a puzzle that needs exactly three fences?",
    "Sheep in the middle with zombies all round is one way.",
)
STUMP = DiscussionPrompt(
    "Your child is looking for a counterexample. Against one fence, at most four animals prove a field impossible "
    "(Kirchberger's theorem). Against more, a failed search proves nothing, and the Golem says so.",
    "How few animals can stump one fence? Is 'I did not find it' the same as 'it cannot be done'?",
    "Three in an exact row, or four in a cross. And no: a better search might still find a way.",
)
SHARED_PUZZLE = DiscussionPrompt(
    "This puzzle came in a link, which carries the sender's weights or the width to train. Your child's own puzzles "
    "are untouched.",
    "Can you do it with fewer fences than your friend?",
    "Look at their fences first, then change one thing. That is how scientists check each other.",
)
WALL = DiscussionPrompt(
    "Here your child is the trainer of the hidden layer: each string is one unit. The boss is a single neuron, "
    "retrained on the strings' yes-or-no answers whenever one moves.",
    "Two lines both keep the sheep safe today. Which would you trust tonight?",
    "The one that leaves room on both sides. That room is called the margin.",
)
REAL_WORLD = DiscussionPrompt(
    "Face unlock runs a much larger network of the same kind of neuron. Its makers choose its size and judge it as "
    "your child did: on examples that it was never trained on.",
    "What would go wrong if a phone learned just one photo of you by heart?",
    "It would not know you in a hat, or in different light.",
)


LAB_NOTES = LabNotes(
    "How the number of hidden units limits the shapes that a network can fence.",
    "Each unit adds one line. A strip takes two, a closed pen three, and a ring or a spiral more. The number of "
    "animals hardly matters.",
    "Networks with one to eight fences, each trained on a puzzle and then tested on animals that it had not seen.",
    "A network sometimes needs fewer fences than strings would. Sigmoid units give soft answers, and their sum can "
    "bend the border.",
    "The biggest brain fitted a stray sheep, and paid for it at night. And some searches fail without proving "
    "anything.",
    "Guess first, change one thing at a time, and test on new animals.",
    "Work a two-layer network by hand at the Lever Gate, or try two hidden layers on the spiral in the drawer.",
)
