"""Experiment card EXP-006, from the player's own predictions and runs."""

from collections.abc import Iterator

from pylab.i18n import N_, _
from pylab.lesson_framework import ExperimentCard, steps
from pylab.lessons.observatory.stars import REAL_STARS, REAL_TEST_SET
from pylab.lessons.observatory.state import ObservatoryRunner

_HYPOTHESES = {
    "": N_("The guess about real stars comes in the last level."),
    "all": N_("Trained on four pretend stars, the sorter will get all the real ones right."),
    "most": N_("Trained on four pretend stars, the sorter will get most of the real ones right."),
    "few": N_("Trained on four pretend stars, the sorter will get at most half of the real ones right."),
}


def _count_test_stars(runner: ObservatoryRunner) -> list[int]:
    """Return the correct held-out stars before and after retraining, or [] until the player has seen both."""
    runs = [run for slot in ("sorter", "retrain") if (run := runner.get_run(slot))]
    is_revealed = len(runs) == 2 and "exam-guess" in runner.predictions
    return [REAL_TEST_SET.evaluate(run.get_network()).correct_count for run in runs] if is_revealed else []


def _iter_results(runner: ObservatoryRunner) -> Iterator[str]:
    if pretend := runner.get_run("sorter"):
        yield _("Trained on pretend stars, it sorted {hits} of those 4.", hits=pretend.correct_count)
    if pretend and "real-guess" in runner.predictions:
        dwarfs, giants = REAL_STARS.evaluate(pretend.get_network()).class_correct_counts
        message = _("It then sorted {hits} of 30 real stars: {giants} of 12 giants and {dwarfs} of 18 dwarfs.")
        yield message.format(hits=dwarfs + giants, giants=giants, dwarfs=dwarfs)
        yield _("The hand-written rule sorted {hits} of 30.", hits=runner.state.rule.evaluate(REAL_STARS).correct_count)
    if real := runner.get_run("retrain"):
        yield _("Trained on real stars, it sorted {hits} of those 20.", hits=real.correct_count)
    if counts := _count_test_stars(runner):
        yield _("On the 10 held-out stars it went from {before} to {after}.", before=counts[0], after=counts[1])


def _describe_conclusion(runner: ObservatoryRunner) -> str:
    if not (counts := _count_test_stars(runner)):
        return _("Not yet: the sorter has to be tested on real stars, and trained again.")
    if counts[1] <= counts[0]:
        return _("Real examples did not help on the held-out stars.")
    return _(
        "The examples were at fault, not the network. Four pretend stars never showed a cool giant or a hot dwarf. Ten "
        "held-out stars are a small test, and say nothing of kinds of star that are not in the sample."
    )


EXPERIMENT_CARD = ExperimentCard(
    6,
    question="Does a rule learned from four pretend stars hold for real ones?",
    hypothesis=lambda runner: _(_HYPOTHESES[steps.get_prediction(runner, "real-guess")]),
    experiment="Train a 2-3-1 sigmoid network on 4 pretend stars, and test it on 30 real ones. Then train it on 20 of "
    "the real stars, and test it on the other 10.",
    control="Both runs have the same start (numpy's seed 42), no biases, squared error, rate 1 and 5,000 passes. Only "
    "the examples differ, in number as well as in kind.",
    measurement="Stars sorted right. A star is called a giant when p ≥ 0.5.",
    result=lambda runner: " ".join(_iter_results(runner)) or _("The sorter has not been trained yet."),
    conclusion=_describe_conclusion,
    next_question="Which real stars would fool the new sorter, and what third measurement would help?",
)
