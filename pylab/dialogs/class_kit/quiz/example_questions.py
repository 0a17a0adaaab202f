"""Questions on what a network learns from its examples. Every answer about a network comes from training one."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab.dialogs.class_kit.quiz.figures import (
    LABEL_ICONS,
    LABEL_NAMES,
    TRAIT_WORDS,
    Example,
    Figure,
    count_correct,
    describe_figure,
    predict_label,
    render_figure,
    render_label,
    render_piles,
    render_situation,
    train_network,
)
from pylab.dialogs.class_kit.quiz.question import Option, Question, find_best_index
from pylab.i18n import _
from pylab.ui.widgets.controls import render_sprite

_FAMILIAR_PAIRS = (
    (Figure(sprite="sheep"), Figure(spikes=1, sprite="zombie")),
    (Figure(sprite="real-ripe"), Figure(shade=1, sprite="real-bruised")),
)
"""For each case: something that anyone would let in, and something that they would keep out."""
_RULE_TRAITS, _GROUP_TRAITS = ("spikes", "height"), ("shade", "size")
"""For each case: the trait that decides the label, and one that does not."""


def _build_examples(case: int, *points: tuple[float, float]) -> list[Example]:
    """Return an example for each (rule trait, group trait). Those with a low rule trait are let in."""
    traits: list[dict[str, Any]] = [{_RULE_TRAITS[case]: rule, _GROUP_TRAITS[case]: group} for rule, group in points]
    return [(Figure(**each), int(each[_RULE_TRAITS[case]] < 0.5)) for each in traits]


def _build_varied(case: int) -> list[Example]:
    return _build_examples(case, (0, 0.1), (0.1, 0.9), (0.2, 0.5), (1, 0.9), (0.9, 0.1), (0.85, 0.5))


def _build_biased(case: int) -> list[Example]:
    return _build_examples(case, (0, 0), (0.15, 0.1), (0.2, 0), (0.8, 1), (0.85, 0.9), (0.9, 1))


def _build_test_set(case: int) -> list[Example]:
    return _build_examples(case, (0.25, 1), (0.2, 0.05), (0.75, 0), (0.8, 0.95))


def _render_query(figure: Figure, result: Node = None) -> Node:
    result = result or render_sprite("icon-question", "figure")
    return [h.span(".visitor")[render_figure(figure)], render_sprite("icon-right"), result]


def _build_unsure_option() -> Option:
    return Option(render_sprite("golem-antenna-puzzled", "figure"), _("I do not know"))


def _ask_for_label(examples: Sequence[Example], figure: Figure) -> Question:
    options = [Option(render_sprite(icon, "figure"), _(name)) for icon, name in zip(LABEL_ICONS, LABEL_NAMES)]
    return Question(
        _("The Golem learned from these. What will it say to this one?"),
        render_situation(examples, _render_query(figure)),
        [*options, _build_unsure_option()],
        lambda: predict_label(train_network(examples), figure),
    )


def _build_pile_option(examples: Sequence[Example], label: str) -> Option:
    return Option(render_piles(examples), label)


def ask_similar(case: int) -> Question:
    ((figure, _label),) = _build_examples(case, (0.95 if case else 0.05, 0.7))
    return _ask_for_label(_build_varied(case), figure)


def ask_one_class(case: int) -> Question:
    pair = _FAMILIAR_PAIRS[case]
    return _ask_for_label([(pair[case], 1 - case)] * 4, pair[1 - case])


def ask_swapped(case: int) -> Question:
    pair = _FAMILIAR_PAIRS[case]
    return _ask_for_label([(pair[0], 0), (pair[1], 1)] * 3, pair[case])


def ask_novel(case: int) -> Question:
    examples, figure = _build_varied(case), Figure(0.4, 0.5, sprite=("duck", "butterfly")[case])
    options = [
        Option(render_figure(figure), _("Its real name")),
        Option([render_sprite(icon, "figure") for icon in LABEL_ICONS], _("One of the two piles")),
        _build_unsure_option(),
    ]
    outputs_by_option: list[Sequence[int]] = [(), (0, 1), ()]
    return _ask_for_label(examples, figure)._replace(
        options=options,
        find_answer=lambda: find_best_index(
            outputs_by_option, lambda outputs: predict_label(train_network(examples), figure) in outputs
        ),
    )


def ask_fair_test(case: int) -> Question:
    examples = _build_examples(case, (0, 0.1), (0.1, 0.2), (1, 0.2), (0.9, 0.1))
    test_sets = [examples, [examples[0]] * 4, _build_examples(case, (0.1, 0.9), (0.2, 0.6), (1, 1), (0.85, 0.6))]
    labels = (_("The same ones again"), _("One of them, many times"), _("New ones"))
    return Question(
        _("Did the Golem really learn? Pick the best test."),
        render_situation(examples, render_sprite("icon-moon", "figure"), render_sprite("icon-question", "figure")),
        list(map(_build_pile_option, test_sets, labels)),
        partial(find_best_index, test_sets, lambda test_set: len(set(test_set) - set(examples))),
    )


def ask_feature(case: int) -> Question:
    rule_trait, traits = ("spikes", "size")[case], ("shade", "spikes", "size")
    first, second = (trait for trait in traits if trait != rule_trait)
    rows: list[dict[str, Any]] = [
        {rule_trait: rule, first: other, second: abs(rule - other)} for rule in (0, 1) for other in (0, 1)
    ]
    examples = [(Figure(**row), 1 - row[rule_trait]) for row in rows]

    def isolate(trait: str, value: float) -> Figure:
        changes: dict[str, Any] = {trait: value}
        return Figure(**changes)

    def score_trait(trait: str) -> int:
        measured = [(isolate(trait, getattr(figure, trait)), label) for figure, label in examples]
        return count_correct(train_network(measured), measured)

    def build_option(trait: str) -> Option:
        ruler = h.span(".quiz-ruler")[[render_figure(isolate(trait, value)) for value in (0, 1)]]
        return Option(ruler, " / ".join(map(_, TRAIT_WORDS[trait])))

    return Question(
        _("The Golem can measure just one thing. Which tells the piles apart?"),
        render_situation(examples, render_sprite("icon-eye", "figure"), render_sprite("icon-question", "figure")),
        list(map(build_option, traits)),
        partial(find_best_index, traits, score_trait),
    )


def ask_variety(case: int) -> Question:
    varied, test_set = _build_varied(case), _build_test_set(case)
    training_sets = [_build_examples(case, (0.2, 0), (0.8, 1)) * 3, varied, varied[:3] * 2]
    labels = (_("Many of the same"), _("All sorts"), _("Only one pile"))
    goal = h.div(".quiz-query")[render_sprite("golem-antenna", "figure"), render_sprite("icon-star", "figure")]
    return Question(
        _("The Golem must get all these right. Which examples teach it best?"),
        h.div(".quiz-picture")[goal, render_sprite("icon-down"), render_piles(test_set)],
        list(map(_build_pile_option, training_sets, labels)),
        partial(find_best_index, training_sets, lambda examples: count_correct(train_network(examples), test_set)),
    )


def ask_wrong_label(case: int) -> Question:
    ((figure, true_label),) = _build_examples(case, (0.95 if case else 0.05, 0.45))
    varied, mislabelled = _build_varied(case), (figure, 1 - true_label)
    examples, candidates = [*varied[:4], mislabelled, *varied[4:]], [mislabelled, varied[1], varied[4]]
    return Question(
        _("One of these is in the wrong pile. Which one?"),
        render_situation(examples, render_sprite("mark-wrong", "figure"), render_sprite("icon-question", "figure")),
        [_build_pile_option([example], describe_figure(example[0])) for example in candidates],
        partial(find_best_index, candidates, lambda example: -count_correct(train_network(examples), [example])),
    )


def ask_bias(case: int) -> Question:
    return _ask_for_label(_build_biased(case), _build_test_set(case)[2 * case][0])


def ask_repair(case: int) -> Question:
    examples, missed = _build_biased(case), _build_test_set(case)[0]
    similar, missing = examples[:3], _build_examples(case, (0.1, 1), (0.2, 0.9), (0.25, 0.95))
    repairs: list[tuple[list[Example], tuple[int, ...]]] = [(similar, ()), ([], (4,)), (missing, ())]
    plus = render_sprite("icon-plus")
    return Question(
        _("Oh no, it keeps this friend out! What will fix that?"),
        render_situation(
            examples, _render_query(missed[0], [render_label(0), render_sprite("golem-puzzled", "figure")])
        ),
        [
            Option([plus, render_piles(similar)], _("More of the same")),
            Option([plus, render_sprite("neuron", "figure"), render_sprite("neuron", "figure")], _("More neurons")),
            Option([plus, render_piles(missing)], _("Friends like this one")),
        ],
        partial(
            find_best_index,
            repairs,
            lambda repair: count_correct(train_network([*examples, *repair[0]], repair[1]), [missed]),
        ),
    )
