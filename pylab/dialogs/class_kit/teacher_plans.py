"""The text of the three 45-minute class lessons."""

from dataclasses import dataclass

from pylab.i18n import N_


@dataclass(frozen=True)
class LessonPlan:
    """Untranslated text."""

    title: str
    link: str
    objectives: tuple[str, ...]
    vocabulary: tuple[tuple[str, str], ...]
    opener: str
    activity: str
    discussion: tuple[tuple[str, str], ...]
    """Questions, each with a good answer."""
    worksheet: tuple[str, ...]
    rubric: tuple[str, ...]
    """Three levels, the lowest first."""
    for_ages_6_to_8: str
    for_ages_9_to_11: str
    standards: tuple[tuple[str, str, str], ...]
    """Rows of AI4K12's Big Idea 3 progression chart: the concept, the grade bands, and what pupils do towards it."""


PLANS = {
    "teach-it": LessonPlan(
        title=N_("Teach it"),
        link="class/drawing-hut",
        objectives=(
            N_("Train a computer to recognise drawings, by giving it labelled examples."),
            N_("Test it on new drawings, and explain why old ones do not count."),
            N_("Say that it learns only what it is shown, and can be sure and wrong."),
        ),
        vocabulary=(
            (N_("example"), N_("something that we show the machine")),
            (N_("label"), N_("the answer that we give with an example")),
            (N_("training"), N_("the machine changing its numbers to fit the examples")),
            (N_("test"), N_("checking it on things that it has not seen")),
        ),
        opener=N_(
            "One pupil is the Golem, and waits outside while the class picks a secret rule, such as 'has a "
            "handle'. Show the Golem three classroom things that fit and three that do not, saying only 'yes' "
            "or 'no'. The Golem then sorts three new things."
        ),
        activity=N_(
            "Pupils play the Drawing Hut's five challenges. At the third, they swap seats and draw for a "
            "neighbour's Golem."
        ),
        discussion=(
            (
                N_("Why did your Golem get your neighbour's drawings wrong more often?"),
                N_("It had seen only mine, and they draw differently. It needs examples from more people."),
            ),
            (
                N_("What did it say to something that it had never seen?"),
                N_("It picked one of its piles anyway. It has no way to say something else."),
            ),
            (N_("Did it know that the swapped labels were wrong?"), N_("No. It learns what it is told, true or not.")),
        ),
        worksheet=(
            N_("Draw the two things that you taught it."),
            N_("Draw one that it got wrong. What did it say?"),
            N_("Draw the example that would help it most."),
        ),
        rubric=(
            N_("Adds drawings to piles, and says that the Golem learns from them."),
            N_("Tests on new drawings, and adds examples to mend a mistake."),
            N_("Predicts which drawing will fool it, and explains why from its examples."),
        ),
        for_ages_6_to_8=N_(
            "Work in pairs, with two very different things, such as a sun and a snake. Read each question "
            "aloud. Pupils draw on the worksheet and tell you the rest."
        ),
        for_ages_9_to_11=N_(
            "Afterwards, add two kinds that look alike. Tally ten test drawings before and after adding "
            "examples, and write each score as a fraction."
        ),
        standards=(
            ("3-A-iii", "K–2, 3–5", N_("Pupils train a recogniser, and measure it on new drawings.")),
            ("3-A-iv", "3–5", N_("They label their own training examples.")),
            ("3-A-i", "K–2, 3–5", N_("They compare how a classmate and the Golem learn a rule.")),
            ("3-C-ii", "3–5", N_("They find that one person's drawings are too few and too alike.")),
        ),
    ),
    "bad-examples": LessonPlan(
        title=N_("Bad examples"),
        link="class/home",
        objectives=(
            N_("Find who is missing from a set of examples."),
            N_("Show that a good total score can hide an unfair one for a group."),
            N_("Mend a machine by mending its examples."),
        ),
        vocabulary=(
            (N_("feature"), N_("something that the machine measures, such as shade")),
            (N_("training set"), N_("all the examples that it learns from")),
            (N_("bias"), N_("being wrong more often for one group than another")),
            (N_("accuracy"), N_("how many it gets right, out of all that it tried")),
        ),
        opener=N_(
            "Teach a pupil the made-up word 'blick', which secretly means any pencil. Show only red pencils as "
            "blicks, and only blue crayons as not. Then hold up a blue pencil. Ask the class whose fault the "
            "mistake is, and which example was missing."
        ),
        activity=N_(
            "Pupils play the Home Pen's first six nights. In the fifth, the Hill Flock, they score each flock apart "
            "and add the missing examples. Stop the class there, to compare scores."
        ),
        discussion=(
            (
                N_("Did the Golem dislike the dark sheep?"),
                N_("No. It has no feelings. Every friend in its examples was pale, so shade looked like the rule."),
            ),
            (
                N_("Its total score looked good. How did you find the problem?"),
                N_("We counted each flock apart. The small group's mistakes were hidden in the total."),
            ),
            (
                N_("Who could be left out by a machine that listens to voices?"),
                N_(
                    "Anyone unlike its examples, such as children, or people with another accent. Its makers should "
                    "test each group."
                ),
            ),
        ),
        worksheet=(
            N_("Draw a sheep that got in, and one that was shut out."),
            N_("Who was missing from the examples? Draw them."),
            N_("Write each flock's score, before and after you helped."),
        ),
        rubric=(
            N_("Notices that some sheep were shut out."),
            N_("Names the missing group, and adds examples of it."),
            N_("Checks each group's score, and links the idea to a machine that people use."),
        ),
        for_ages_6_to_8=N_(
            "Play the first night together on the projector. Say 'fair' and 'left out' for bias. Keep the talk "
            "on the sheep, and never use a pupil as the example of a group."
        ),
        for_ages_9_to_11=N_(
            "Open the Dad Track's accuracy by group, and work out each as a percentage. Ask what they would "
            "check before a school used a face scanner."
        ),
        standards=(
            ("3-C-iii", "K–2, 3–5", N_("Pupils inspect labelled examples, and find the gap that causes the bias.")),
            ("3-C-i", "K–2", N_("They build a labelled set whose features are on rulers.")),
            ("3-A-ii", "K–2, 3–5", N_("They see which feature the machine used to predict the label.")),
        ),
    ),
    "look-inside": LessonPlan(
        title=N_("Look inside"),
        link="class/pasture",
        objectives=(
            N_("Describe training as try, check and nudge."),
            N_("Show that one neuron makes one straight fence, and find a field that it cannot part."),
            N_("Act as the neuron that combines two others' answers."),
        ),
        vocabulary=(
            (N_("neuron"), N_("a small sum that gives one answer")),
            (N_("weight"), N_("a number in that sum, which training changes")),
            (N_("neural network"), N_("neurons that pass answers to each other")),
            (N_("prediction"), N_("what the machine says about an animal")),
        ),
        opener=N_(
            "Play the floor game with the printed cut-outs: sheep in a strip, zombies on both sides. Try one "
            "string, then two. A pupil is the boss, faces the wall, and hears only 'safe' or 'not safe' for "
            "each string."
        ),
        activity=N_(
            "Pupils play the Pasture. They teach one neuron by hand, see it get stuck in River Valley, play the"
            " boss, and build a field of their own."
        ),
        discussion=(
            (
                N_("Why did more training not help in River Valley?"),
                N_("A sheep stands between two zombies, so no straight fence can part them."),
            ),
            (
                N_("What does the boss know about an animal?"),
                N_("Only the two fences' answers. It says sheep when both say safe."),
            ),
            (
                N_("How is a talking AI like the Golem, and how is it different?"),
                N_("It is made of the same kind of sums, with billions of weights, not nine. It can be wrong too."),
            ),
        ),
        worksheet=(
            N_("Draw a field that one fence can part. Draw the fence."),
            N_("Draw a field that needs two fences."),
            N_("Draw two flags that make the boss say sheep."),
        ),
        rubric=(
            N_("Says that a neuron makes a straight fence, which training moves."),
            N_("Predicts whether one fence can part a new field."),
            N_("Explains why longer training cannot help, and what the boss adds."),
        ),
        for_ages_6_to_8=N_(
            "Work in pairs, with Read aloud on. Spend longer on the floor game. Say 'fence' and 'boss', and "
            "offer 'neuron' only once."
        ),
        for_ages_9_to_11=N_(
            "Open Brain, switch a fence off, and predict the score first. Work one animal through the Dad "
            "Track's sums with a calculator."
        ),
        standards=(
            ("3-B-i", "3–5", N_("Pupils follow a network of one neuron, then three, from inputs to output.")),
            (
                "3-B-ii",
                "3–5",
                N_("They set a neuron's weights by placing its fence, to get the answers that they want."),
            ),
            ("3-A-ii", "3–5", N_("They act out supervised learning, one correction at a time.")),
        ),
    ),
}


def find_plan_id(link: str) -> str:
    """Return the id of the plan whose class link is `link`, or an empty string."""
    return next((plan_id for plan_id, plan in PLANS.items() if plan.link == link), "")
