"""The parent panel's discussion prompts."""

from pylab.lesson_framework import DiscussionPrompt, LabNotes

SKY = DiscussionPrompt(
    "Each star is boiled down to two numbers from 0 to 1: its temperature, which the game calls heat, and its "
    "luminosity, which it calls light. These four stars are made up, and they hide a trap that is sprung in the last "
    "chapter.",
    "Going by these four stars, how would you spot a giant?",
    "It is hot, or it is bright. Four stars cannot tell us which of those matters.",
)
NEURON = DiscussionPrompt(
    "A neuron multiplies each input by a weight, adds the products and a bias, and passes the sum through an "
    "activation. With weights of 0.5 and a bias of 0.1, the star (0.8, 0.9) scores 0.7211.",
    "Can you do the neuron's sum yourself?",
    "Half of 0.8 and half of 0.9 make 0.85. The bias brings it to 0.95.",
)
DIALS = DiscussionPrompt(
    "Your child is doing by hand what training does: turning numbers until the answers come right. The fence is the "
    "line where the sum is zero.",
    "What does each of the three dials do to the fence?",
    "The bias slides it and the weights tilt it. The activation leaves it alone, and changes how sure the answer is.",
)
SORTER = DiscussionPrompt(
    "The sorter is a 2-3-1 network: two inputs, three hidden neurons and an output neuron, the boss. Diagrams often "
    "draw inputs as circles, but they have no weights and do no sum. This network has no biases, which will matter "
    "later.",
    "Why don't heat and light count as neurons?",
    "They don't work anything out. They are just the star's measurements.",
)
GUESS = DiscussionPrompt(
    "The weights are random, so the first guess means nothing yet. The error measures how far each guess is from the "
    "truth: 0 for a dwarf, 1 for a giant.",
    "Try all four stars. Does the sorter know anything yet?",
    "No. It calls every one of them a giant.",
)
BLAME = DiscussionPrompt(
    "This is backpropagation. A hidden neuron never sees the right answer. It gets the boss's blame, scaled by the "
    "weight between them and by how easily its own answer moves. Each weight then steps against its blame times its "
    "input.",
    "Why does neuron 1 get so little blame?",
    "Its wire to the boss is weak, so it hardly changed the guess.",
)
RULE = DiscussionPrompt(
    "In ordinary programming a person writes the rule. Your child is writing one now. It is kept, and will be tried on "
    "real stars at the end.",
    "Would the other clue have worked too?",
    "Yes. On these four stars, heat and light work equally well.",
)
LEARNED = DiscussionPrompt(
    "The same four moves, repeated 5,000 times, turn nine random numbers into a rule. Nobody wrote it, but it can be "
    "read: the size of a weight says how much a unit attends to that input.",
    "Where is the sorter's rule kept?",
    "In its nine weights. There are no words in it anywhere.",
)
MATRICES = DiscussionPrompt(
    "On the left, each neuron is an object that does its own sum. On the right, a layer's weights are the rows of a "
    "matrix, and one multiplication does the whole layer. Both are really worked out here, separately.",
    "If the answers are the same, why does anyone use matrices?",
    "For speed. A graphics card can do thousands of those little sums at once.",
)
WIDE = DiscussionPrompt(
    "With matrices, changing 3 to 100 is a change of one number. A wider network has more weights to nudge, but it "
    "still has only four stars to learn from.",
    "Did a hundred neurons find out anything new about stars?",
    "No. Three already got all four right.",
)
BOARD = DiscussionPrompt(
    "A checkerboard needs several fences in different places. This network has no biases, and the point (0, 0) is the "
    "middle of the board. Let your child notice what the fences have in common.",
    "What is the same about all of the fences?",
    "They all go through the middle.",
)
BIAS = DiscussionPrompt(
    "With no bias, a neuron's sum at (0, 0) is always zero, so its fence can only spin about that point. No number of "
    "such neurons can get more than 7 of these 9. The next run switches biases on and changes nothing else.",
    "Why didn't more neurons help?",
    "Every new fence was pinned to the same spot. They needed a bias to slide away.",
)
RACE = DiscussionPrompt(
    "One run can be lucky, so each width gets twenty different starts. Three units can solve the small board, but "
    "training seldom finds the way. Spare units give it more ways to succeed.",
    "Three neurons failed most times. Does that mean that they can't do it?",
    "No. One success shows that they can. Failing only shows that training did not find it.",
)
REAL = DiscussionPrompt(
    "These are thirty real stars, placed by published measurements. Astronomers call this chart a Hertzsprung-Russell "
    "diagram, and draw it with hot on the left. They call the Sun a dwarf.",
    "Where are the real giants? Is that where the pretend ones were?",
    "They are high up, but mostly on the cool side. The pretend ones were hot.",
)
TESTED = DiscussionPrompt(
    "In the pretend stars heat and light always rose together, and the sorter leaned on heat. Real red giants are cool "
    "and real white dwarfs are hot. The network learned its examples well; the examples were misleading.",
    "Whose fault are these mistakes?",
    "Ours. We never showed it a cool giant or a hot dwarf.",
)
RETRAINED = DiscussionPrompt(
    "The network, its start and its recipe are the same as before. Only the examples have changed. Ten of the thirty "
    "stars are held out, so that the last test is on stars that it never trained on.",
    "Why hide some stars from it?",
    "To see if it learned a rule, or only those twenty stars.",
)
LENS = DiscussionPrompt(
    "Better examples did what more neurons could not. Thirty well-known stars are still a small, tidy sample: it has "
    "no stars of middling size, and none of the hot, bright dwarfs that would be hard to tell from giants.",
    "Could a star still fool the sorter?",
    "Yes, any kind of star that it has never met.",
)


LAB_NOTES = LabNotes(
    "What is inside one neuron, and how a hidden unit can learn without ever seeing the answer.",
    "A neuron is weights, a bias and an activation. Backpropagation is the chain rule: blame flows back along the same "
    "wires that the guess came down.",
    "A 2-3-1 star sorter, as objects and as matrices, and the same with 100 hidden units.",
    "I counted the inputs as neurons, and thought that matrices were a different kind of network. Inputs are data, and "
    "matrices are the same sums done together.",
    "Ten units with no biases could not sort a checkerboard. And a sorter that was perfect on pretend stars called red "
    "giants dwarfs.",
    "Guess, error, blame, nudge. And that a network only knows the examples that it was shown.",
    "Find Aldebaran or Arcturus in the real sky, and see that a giant can be orange.",
)
