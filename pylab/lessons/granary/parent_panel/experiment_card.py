"""Experiment card EXP-005, from the player's own predictions and runs."""

from collections.abc import Iterator

from pylab.i18n import N_, _
from pylab.lesson_framework import ExperimentCard, steps
from pylab.lesson_framework.side_panel.parent_panel import join_sentences
from pylab.lessons.granary import datasets
from pylab.lessons.granary.notebook import NOTEBOOK
from pylab.lessons.granary.parent_panel.maths import format_accuracy, format_score
from pylab.lessons.granary.props import CORNER_NAMES
from pylab.lessons.granary.state import GranaryRunner

_HYPOTHESES = {
    "line-bet": N_("The best line, out of 100: {guess}."),
    "one-bet": N_("One trained raptor, against the corner line: {guess}."),
    "two-rows": N_("Two rows, out of 100: {guess}."),
    "team-bet": N_("Raptors needed for twelve measurements: {guess}."),
}


def _describe_hypothesis(runner: GranaryRunner) -> str:
    labels = {step_id: NOTEBOOK.predictions.get(steps.get_prediction(runner, step_id)) for step_id in _HYPOTHESES}
    sentences = [_(_HYPOTHESES[step_id], guess=_(label)) for step_id, label in labels.items() if label]
    return " ".join(sentences) or _("No guess yet.")


def _describe_conclusion(runner: GranaryRunner) -> str:
    two = runner.get_run("two")
    if not two:
        return _("Train two rows to find out.")
    if not datasets.has_learned(two):
        return _("This start stalled, which says nothing about what two rows can do. Try a new start.")
    fern, pip = (_(CORNER_NAMES[datasets.identify_feature(unit).corner]) for unit in two.get_network().layers[0])
    return _(
        "Told only good or mouldy, Fern came to detect {fern}, and Pip {pip}. One line through their answers does what "
        "no line through the measurements can.",
        fern=fern,
        pip=pip,
    )


def _iter_results(runner: GranaryRunner) -> Iterator[str]:
    train_set, test_set = datasets.get_map_split()
    if count := runner.state.line_correct_count:
        yours, corner = format_accuracy(count / datasets.TRAIN_COUNT), format_score(datasets.CORNER_LINE, train_set)
        yield _("Your line: {yours}. One corner cut off: {corner}.", yours=yours, corner=corner)
    if one := runner.get_run("one"):
        yield _("One raptor, trained: {score}.", score=format_accuracy(one.correct_count / datasets.TRAIN_COUNT))
    if two := runner.get_run("two"):
        soft, rounded = format_score(two.get_network(), train_set), datasets.to_step_network(two.get_network())
        hard, unseen = format_score(rounded, train_set), format_score(rounded, test_set)
        message = _("Two rows, seed {seed}: {soft}, or {hard} in pebbles, and {unseen} in pebbles on unseen stores.")
        yield message.format(seed=two.config.seed, soft=soft, hard=hard, unseen=unseen)
    for trial in runner.state.trials:
        yield _("12-{team}-1, held out: {score}.", team=trial.unit_count, score=format_accuracy(trial.accuracy))


def _describe_next_question(runner: GranaryRunner) -> str:
    clue = runner.state.own_clue.strip()
    question = _("Which clues, that are not in the raw picture, let you spot a friend far away?")
    return join_sentences(question, clue and _("Your idea: {clue}", clue=clue))


EXPERIMENT_CARD = ExperimentCard(
    5,
    question="What does a hidden layer invent, when nobody tells it what to look for?",
    hypothesis=_describe_hypothesis,
    experiment="Lay one line by hand. Train one neuron, then a 2-2-1 network, and round it to pebbles. Then vary the "
    "hidden layer's width on twelve measurements.",
    control="One raptor and two rows get the same 400 stores, loss, rate and steps. Every team in the cellar gets the "
    "same stores and recipe.",
    measurement="The share of stores judged rightly, on the 400 used for training and on 200 held out.",
    result=lambda runner: " ".join(_iter_results(runner)) or _("Nothing has been measured yet."),
    conclusion=_describe_conclusion,
    next_question=_describe_next_question,
)
