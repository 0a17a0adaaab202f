"""Chapter 4: a rule that the player writes, beside the one that the sorter learns."""

from functools import partial
from typing import Literal

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lab import Network
from pylab.lesson_framework import Chapter, Choice, render_metrics, steps
from pylab.lessons.observatory import prompts
from pylab.lessons.observatory.chart import SHADING_COLOURS, build_chart_scene, build_experiment_steps
from pylab.lessons.observatory.configs import PRETEND_STARS, SORTER_RUN
from pylab.lessons.observatory.notebook import CHART_THEME
from pylab.lessons.observatory.pass_diagram import get_edge_weights, render_sorter
from pylab.lessons.observatory.state import THRESHOLD_RANGE, ObservatoryRunner, ObservatoryState, ThresholdRule

Feature = Literal["heat", "light"]
_FEATURE_CHOICES = {"heat": Choice(N_("Heat"), "clue-heat"), "light": Choice(N_("Light"), "clue-light")}


def get_dominant_feature(unit: list[float]) -> Feature:
    """Return the input with the larger absolute weight in `unit`. Both inputs range from 0 to 1."""
    return "heat" if abs(unit[0]) >= abs(unit[1]) else "light"


def get_majority_feature(network: Network) -> Feature:
    """Return the dominant feature of most hidden units of `network`."""
    features = [get_dominant_feature(unit) for unit in network.layers[0]]
    return max(features, key=features.count)


def describe_rule(rule: ThresholdRule) -> str:
    if rule.feature == "heat":
        return _("If heat is over {limit}, say giant.", limit=format_number(rule.threshold))
    return _("If light is over {limit}, say giant.", limit=format_number(rule.threshold))


def build_rule_items(rule: ThresholdRule) -> list[ui.SceneItem]:
    """Return the region that `rule` classifies as giant, and its boundary."""
    corners = [(rule.threshold, 0.0), (rule.threshold, 1.0), (1.0, 1.0), (1.0, 0.0)]
    if rule.feature == "light":
        corners = [(y, x) for x, y in corners]
    return [ui.build_polygon(corners, SHADING_COLOURS[1] + "80"), ui.build_line(corners[:2], ui.GOLD, 0.012)]


def _render_rule_editor(runner: ObservatoryRunner) -> ui.Screen:
    rule, scene = runner.state.rule, build_chart_scene(PRETEND_STARS)
    stars = ui.build_example_items(PRETEND_STARS, PRETEND_STARS.check_outputs(rule.predict(PRETEND_STARS)), CHART_THEME)
    scene.remove_items("sprite")
    scene.items = [*build_rule_items(rule), *scene.items, *stars]
    scene.description += f" {describe_rule(rule)}"
    features = {name: [ui.render_sprite(feature.icon), _(feature.label)] for name, feature in _FEATURE_CHOICES.items()}
    set_threshold, value_text = partial(setattr, rule, "threshold"), format_number(rule.threshold)
    set_feature = partial(setattr, rule, "feature")
    toggles = ui.render_toggle_group("clue", _("Your rule's clue"), features, rule.feature, set_feature)
    slider = ui.render_slider("limit", _("is over"), rule.threshold, THRESHOLD_RANGE, set_threshold, value_text)
    score = render_metrics(rule.evaluate(PRETEND_STARS), CHART_THEME)
    return ui.Screen(scene=scene, score=score, tools=[toggles, slider])


def _describe_unit(unit: list[float]) -> str:
    if get_dominant_feature(unit) == "heat":
        return _("Heat turns it up.") if unit[0] > 0 else _("Heat turns it down.")
    return _("Light turns it up.") if unit[1] > 0 else _("Light turns it down.")


def _render_comparison(runner: ObservatoryRunner) -> Node:
    rule, network = runner.state.rule, runner.require_network("sorter")
    units = [
        h.li[ui.render_badge(i), ui.render_hidden_text(_("Neuron {number}", number=i + 1), " "), _describe_unit(unit)]
        for i, unit in enumerate(network.layers[0])
    ]
    weights = h.b(".weights")["  ".join(format_number(weight, 1) for weight in get_edge_weights(network))]
    return h.div(".comparison.figure-row")[
        h.section[h.h2[ui.render_sprite("icon-pencil"), _("You wrote")], h.p(".rule-text")[describe_rule(rule)]],
        h.section[h.h2[ui.render_sprite("icon-brain"), _("It learned")], weights, h.ul(".icon-list")[units]],
    ]


def _describe_majority_feature(runner: ObservatoryRunner) -> str:
    if get_majority_feature(runner.require_network("sorter")) == "heat":
        return _("It watches heat, by nine numbers that nobody wrote.")
    return _("It watches light, by nine numbers that nobody wrote.")


CHAPTER = Chapter[ObservatoryState](
    "my-rule",
    N_("Who wrote the rule?"),
    [
        steps.ExerciseStep(
            "my-rule",
            N_("Write your own rule for a giant. Pick a clue, then slide the line."),
            _render_rule_editor,
            is_complete=lambda runner: runner.state.rule.evaluate(PRETEND_STARS).is_perfect,
            success_speech=lambda runner: f"{_('Your rule works!')} {describe_rule(runner.state.rule)}",
            hints=[
                N_("Put the fence between the dwarfs and the giants."),
                lambda runner: describe_rule(runner.state.rule),
            ],
            demonstrate=lambda runner: setattr(runner.state.rule, "threshold", 0.5),
            prompt=prompts.RULE,
        ),
        *build_experiment_steps(
            "sorter",
            N_("Nobody gives my sorter a rule. Can nudges alone sort all four?"),
            SORTER_RUN.create_job,
            invitation=N_("Press TRAIN. It will turn the crank 5,000 times."),
            prompt=prompts.LEARNED,
        ),
        steps.PredictionStep(
            "clue-guess",
            N_("A big weight counts a lot, plus or minus. Which clue does it watch most?"),
            _FEATURE_CHOICES,
            lambda runner: render_sorter(runner.require_network("sorter"), shows_weights=True),
            describe_result=_describe_majority_feature,
            correct_id=lambda runner: get_majority_feature(runner.require_network("sorter")),
            required_runs=[SORTER_RUN],
        ),
        steps.DialogueStep(
            "clue", steps.reveal_prediction("clue-guess"), _render_comparison, required_runs=[SORTER_RUN]
        ),
    ],
    state_fields=("rule",),
)
