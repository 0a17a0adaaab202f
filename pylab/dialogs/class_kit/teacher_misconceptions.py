"""For each quiz topic: the misconception behind a wrong answer, and what a teacher can do about it."""

from typing import NamedTuple

from pylab.i18n import N_


class Misconception(NamedTuple):
    """Untranslated text."""

    topic: str
    belief: str
    remedy: str


MISCONCEPTIONS = {
    "similar": Misconception(
        N_("A new example that looks like the old ones"),
        N_("The Golem only remembers the exact examples that it saw."),
        N_("Have a pupil draw a cat that it has never seen, and watch it guess. It learned a pattern, not a list."),
    ),
    "one-class": Misconception(
        N_("Taught with one kind only"),
        N_("The Golem already knows what things are."),
        N_("Play the Home Pen's first night on the projector, letting in only friends. It lets everybody in."),
    ),
    "swapped": Misconception(
        N_("Swapped labels"),
        N_("The Golem notices and corrects our mistakes."),
        N_("Replay Swap the labels together. Ask who told it the wrong name, and how it could have known."),
    ),
    "novel": Misconception(
        N_("Something that it has never seen"),
        N_("The Golem can name new things, or knows when it does not know."),
        N_("Draw a house for a Golem that knows cats and fish. Show that its bars still add up to one whole."),
    ),
    "fair-test": Misconception(
        N_("A fair test"),
        N_("Getting its own examples right proves that it has learned."),
        N_("Compare it to a spelling test with the answers on the desk. Then test on another pupil's drawings."),
    ),
    "feature": Misconception(
        N_("Measuring the right thing"),
        N_("The Golem sees everything that we see."),
        N_("Sort the class by shoe colour while measuring only height. No rule can work until the ruler changes."),
    ),
    "variety": Misconception(
        N_("Varied examples"),
        N_("More examples always help, even if they are all alike."),
        N_("Teach 'dog' with ten pictures of one poodle, then show a bulldog. Ask which picture they would add."),
    ),
    "wrong-label": Misconception(
        N_("A wrong label"),
        N_("Examples are always labelled correctly."),
        N_("Hide one wrong card in a sorted pile, and let pairs find it. Then play the Home Pen's costume night."),
    ),
    "bias": Misconception(
        N_("A group missing from the examples"),
        N_("A machine is fair to everyone, whatever it was shown."),
        N_("Show the Hill Flock's examples, and count the dark sheep among them. Then score each flock apart."),
    ),
    "repair": Misconception(
        N_("Mending an unfair machine"),
        N_("A bigger brain, or more of the same, will make it fair."),
        N_("In the Hill Flock, try the pupils' idea first and score it. Then add dark sheep, and compare."),
    ),
    "shape": Misconception(
        N_("What one neuron makes"),
        N_("One neuron can bend its fence round the sheep."),
        N_("Give each pair one pencil as a fence, and a field of cut-outs. A pencil cannot bend."),
    ),
    "separable": Misconception(
        N_("What one fence can part"),
        N_("One fence can part any field, if it is placed well."),
        N_("Stand a sheep between two zombies, and let pupils try every way to lay one string."),
    ),
    "stuck": Misconception(
        N_("When training is stuck"),
        N_("It only needs more time, or better luck."),
        N_("Press KEEP TRYING in River Valley on the projector, with a show of hands first. Then add a neuron."),
    ),
    "unit-count": Misconception(
        N_("The fewest fences"),
        N_("A strip needs only one fence, or a whole ring of them."),
        N_("Lay strips of cut-outs at different angles, and count the pencils that each needs."),
    ),
    "both-sides": Misconception(
        N_("What the boss does"),
        N_("One 'safe' is enough, or the boss looks at the animal."),
        N_("Replay the floor game with the boss facing the wall, hearing only the two answers."),
    ),
}
