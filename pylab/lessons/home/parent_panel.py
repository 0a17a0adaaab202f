"""The Home Pen's parent panel: the same examples, network and night as on the field, in the standard terms."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number, format_percent
from pylab.lab import Metrics, run_to_completion
from pylab.lab.exports import BYTE_ORDER_MARK, field_csv
from pylab.lab.scripts import generate_run_script
from pylab.lesson_framework import DiscussionPrompt
from pylab.lesson_framework.side_panel.script_links import render_export_button
from pylab.lessons.home import rounds
from pylab.lessons.home.controller import Runner
from pylab.lessons.home.creatures import get_trait_name
from pylab.lessons.home.pen import build_network
from pylab.lessons.home.sampling import is_hill_flock
from pylab.lessons.home.state import NightAttempt, NightResult
from pylab.lessons.home.training import build_test_set, build_training_set, train_golem

GENERAL_PROMPT = DiscussionPrompt(
    "This is supervised learning. Your child labels a training set by day, and the night is a test set of new "
    "creatures.",
    "Why must the night's guests be new ones?",
    "Getting its own examples right only shows that it remembers. New ones show whether it learned the rule.",
)
PROMPTS = {
    "just-right": DiscussionPrompt(
        "One unit draws one straight boundary, and ripe fruit lies between two. This is a limit of the model's "
        "capacity.",
        "Would a hundred more examples help a Golem with one fence?",
        "No. One straight fence cannot cut off both sides.",
    ),
    "wrong-ruler": DiscussionPrompt(
        "The network receives two features and nothing else. It cannot learn a rule about a trait that is not "
        "measured.",
        "What does the Golem see when a guest comes?",
        "Only two numbers, one from each ruler.",
    ),
    "hill-flock": DiscussionPrompt(
        "This is sampling bias: every friend in the farmer's examples is pale, so shade predicts the label. Systems "
        "that recognise faces or voices can fail in the same way for people who are rare in their training data, while "
        "their overall accuracy looks good.",
        "If a machine chose among people, who might be missing from its examples? How would we find out?",
        "Anyone that its makers did not think of. Score each group separately, then add the missing examples.",
    ),
    "costume": DiscussionPrompt(
        "This is label noise. Training treats every label as true, so one wrong label pulls the boundary towards it.",
        "How could you tell which label was wrong?",
        "It stood among the other kind, and the fence tilted to reach it.",
    ),
    "own-rule": DiscussionPrompt(
        "There is no true rule here. The network learns your child's choices, and is scored against them.",
        "If the Golem copies an unfair rule perfectly, is it a good Golem?",
        "It is accurate, but not fair. The person who gives the labels is responsible.",
    ),
}


def generate_attempt_script(attempt: NightAttempt) -> str:
    """Return the script of the last night's network and test set or, before any night, of the current network."""
    result = attempt.result
    run = run_to_completion(train_golem(result.training_input if result else attempt.training_input))
    return generate_run_script(run, build_test_set(result) if result else None)


def export_examples(attempt: NightAttempt) -> str:
    """Return the examples as CSV: the two measured features, then the label."""
    species, training_input = rounds.get_night(attempt).species, attempt.training_input
    names = [*(get_trait_name(species, trait) for trait in training_input.rulers), _("Label")]
    return field_csv(build_training_set(training_input), names, (_("Keep out"), _("Let in")))


@ui.memoize_html
def _render_test_tables(creatures: tuple[int, ...], labels: tuple[int, ...], predictions: tuple[int, ...]) -> Node:
    names, rows = (_("Keep out"), _("Let in")), list(zip(creatures, labels, predictions))
    matrix = Metrics.from_predictions(labels, predictions, 2).confusion_matrix
    group_rows = []
    for name, is_dark, label in (
        (_("Pale friends"), False, 1),
        (_("Dark friends"), True, 1),
        (_("Pale others"), False, 0),
        (_("Dark others"), True, 0),
    ):
        outcomes = [row[1] == row[2] for row in rows if (is_hill_flock(row[0]), row[1]) == (is_dark, label)]
        accuracy = format_percent(sum(outcomes) / len(outcomes)) if outcomes else "–"
        group_rows.append([name, f"{sum(outcomes)} / {len(outcomes)}", accuracy])
    return [
        ui.render_table(
            _("Confusion matrix: true labels in rows, the gate's decisions in columns"),
            [_("Label"), *names],
            [[name, *counts] for name, counts in zip(names, matrix)],
        ),
        ui.render_table(_("Accuracy by group"), [_("Group"), _("Correct"), _("Accuracy")], group_rows),
    ]


def _render_test_section(result: NightResult) -> Node:
    summary = _(
        "Test set: {correct} of {total} correct, by the network trained on the {count} examples of that evening. None "
        "of these creatures was among them, although one may share both measurements with an example.",
        correct=result.correct_count,
        total=len(result.labels),
        count=len(result.training_input.examples),
    )
    points = [(count, correct_count / len(result.creatures)) for count, correct_count in result.learning_curve]
    title = _("Test accuracy against the number of examples, retrained on the first ones labelled")
    caption = N_("{name} with {step} examples: {value}")
    return [
        h.p[summary],
        _render_test_tables(result.creatures, tuple(result.labels), result.predictions),
        [h.p[title], ui.render_line_chart(title, [ui.Curve(_("Accuracy"), points)], caption=caption)]
        if points
        else None,
    ]


def render_maths(runner: Runner) -> Node:
    if not (attempt := runner.state.attempts.get(runner.chapter.id)) or not attempt.training_input.examples:
        return h.p[_("The features, labels and scores appear here once a night has examples.")]
    dataset, network = build_training_set(attempt.training_input), build_network(attempt.weights)
    species = rounds.get_night(attempt).species
    names = [get_trait_name(species, trait) for trait in attempt.training_input.rulers]
    summary = _(
        "Features: x is {x} and y is {y}, each from 0.1 to 0.9. Labels: 1 is let in, and 0 is keep out. Training set: "
        "{count} examples, of which {positive} have the label 1.",
        x=names[0],
        y=names[1],
        count=len(dataset),
        positive=sum(dataset.labels),
    )
    rows = ([format_number(x, 1), format_number(y, 1), f"{label:.0f}"] for x, y, label in dataset.rows)
    download = partial(runner.session.effects.download, "home-pen.csv")
    return [
        h.p[summary],
        h.p[
            _(
                "The network fits {correct} of {total} training examples.",
                correct=dataset.evaluate(network).correct_count,
                total=len(dataset),
            )
        ]
        if network
        else None,
        _render_test_section(attempt.result) if attempt.result else None,
        ui.render_collapsed_section("The network now", ui.render_forward_pass(network), name="network")
        if network
        else None,
        ui.render_collapsed_section(
            "The training set", ui.render_table(_("The training set"), [*names, _("Label")], rows), name="examples"
        )
        if attempt.phase != "night"
        else None,
        h.div(".button-group")[
            render_export_button(runner, partial(generate_attempt_script, attempt)),
            ui.render_button(
                "export-csv",
                _("Save the examples as CSV"),
                lambda: download(BYTE_ORDER_MARK + export_examples(attempt)),
                icon="icon-table",
                css="small",
            ),
        ],
    ]
