"""Chapter 7: thirty real stars show what four pretend ones did not teach."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat
from math import floor, log10

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lab import Metrics
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, RequiredRun, Step, render_metrics, steps
from pylab.lessons.observatory import prompts
from pylab.lessons.observatory.chart import build_chart_scene, build_experiment_steps, remove_boundaries, render_chart
from pylab.lessons.observatory.configs import GIANT, PRETEND_POSITIONS, PRETEND_STARS, SORTER_RUN, train_sorter
from pylab.lessons.observatory.notebook import CHART_THEME
from pylab.lessons.observatory.rules import build_rule_items
from pylab.lessons.observatory.stars import (
    REAL_STARS,
    REAL_TEST_SET,
    REAL_TRAINING_SET,
    STARS,
    TEST_STARS,
    TRAINING_STARS,
    Star,
    build_dataset,
)
from pylab.lessons.observatory.state import ObservatoryRunner, ObservatoryState

_OUTCOME_CHOICES = {
    "all": Choice(N_("All"), "icon-star"),
    "most": Choice(N_("Most"), "icon-up"),
    "few": Choice(N_("Half or less"), "icon-star-empty"),
}
_REASON_CHOICES = {
    "neurons": Choice(N_("Too few neurons"), "neuron"),
    "examples": Choice(N_("Missing examples"), "icon-eye"),
    "training": Choice(N_("Too little training"), "icon-train"),
}
_WHITE_DWARF_RADIUS = 0.05
_STAR_SIZE = 0.07
_GROUP_LABELS = ((N_("giants"), (0.2, 0.85)), (N_("dwarfs"), (0.33, 0.24)), (N_("white dwarfs"), (0.75, 0.08)))


def _classify_outcome(runner: ObservatoryRunner) -> str:
    metrics = REAL_STARS.evaluate(runner.require_network("sorter"))
    return "all" if metrics.is_perfect else "most" if metrics.accuracy > 0.5 else "few"


def _get_colour(star: Star) -> str:
    is_yellow = star.kelvin < 6500 and star.radius > _WHITE_DWARF_RADIUS
    return "red" if star.kelvin < 4900 else "yellow" if is_yellow else "blue"


def describe_star_type(star: Star) -> str:
    if star.label == GIANT:
        return _("red giant") if _get_colour(star) == "red" else _("giant")
    if star.radius < _WHITE_DWARF_RADIUS:
        return _("white dwarf")
    return _("red dwarf") if star.kelvin < 3900 else _("dwarf")


def format_luminosity(star: Star) -> str:
    """Format the luminosity of `star` to two significant figures."""
    digits = 1 - floor(log10(star.luminosity))
    return format_number(round(star.luminosity, digits), max(0, digits))


def _replace_star_items(scene: ui.Scene, stars: Sequence[Star], correctness: Sequence[bool] | None) -> None:
    """Give `stars` their own sprites. Only errors are marked, so that the chart stays readable."""
    scene.remove_items("sprite")
    scene.items += [ui.build_label(_(name), point, small=True) for name, point in _GROUP_LABELS]
    for star, is_correct in zip(stars, correctness or repeat(True)):
        name, mark = f"{_get_colour(star)}-{'giant' if star.label else 'dwarf'}", "" if is_correct else "mark-wrong"
        scene.items.append(ui.build_sprite(star.name, name, star.position, _STAR_SIZE, mark=mark))


def _select_star(star: Star, runner: ObservatoryRunner) -> None:
    runner.state.real_star_index = STARS.index(star)


def _render_star_card(runner: ObservatoryRunner, stars: Sequence[Star], index: int, is_correct: bool | None) -> Node:
    def render_arrow(name: str, label: str, icon: str, offset: int) -> Node:
        select = partial(_select_star, stars[(index + offset) % len(stars)], runner)
        return ui.render_button(name, label, select, icon=icon, css="hidden-label")

    star = stars[index]
    mark = is_correct is not None and ui.render_mark(is_correct, _("sorted right") if is_correct else _("sorted wrong"))
    title = h.span[h.b[_(star.name)], ", ", describe_star_type(star), " ", mark]
    facts = h.small[_("Heat: {kelvin} K. Light: {suns} × the Sun.", kelvin=star.kelvin, suns=format_luminosity(star))]
    return h.div(".star-card.panel.flex-row")[
        render_arrow("star-before", _("The star before"), "icon-left", -1),
        h.p(aria_live="polite")[title, " ", facts],
        render_arrow("star-after", _("The next star"), "icon-right", 1),
    ]


def render_real_stars(
    runner: ObservatoryRunner, stars: tuple[Star, ...] = STARS, *, uses_rule: bool = False
) -> ui.Screen:
    """Render selectable `stars`, classified by the player's rule if `uses_rule`, or else by any displayed network."""
    dataset, state, network = (build_dataset(stars), runner.state, runner.playback.network if runner.playback else None)
    scene, outputs = build_chart_scene(dataset, network), None
    if network:
        outputs = network.predict_proba(dataset.columns)
        remove_boundaries(scene, network)
    elif uses_rule:
        outputs, scene.items[:0] = state.rule.predict(dataset), build_rule_items(state.rule)
    index = stars.index(STARS[state.real_star_index]) if STARS[state.real_star_index] in stars else 0
    correctness = dataset.check_outputs(outputs) if outputs else None
    _replace_star_items(scene, stars, correctness)
    scene.items.append(ui.mark_as_foreground(ui.build_ring(stars[index].position, ui.GOLD, 0.045)))
    ui.add_point_selector(scene, [star.position for star in stars], lambda i: _select_star(stars[i], runner))
    metrics = render_metrics(dataset.evaluate_outputs(outputs), CHART_THEME) if outputs else None
    card = _render_star_card(runner, stars, index, correctness[index] if correctness else None)
    return ui.Screen(scene=scene, score=[metrics, card], test_set=dataset if network else None)


def _describe_real_score(runner: ObservatoryRunner) -> str:
    metrics = REAL_STARS.evaluate(runner.require_network("sorter"))
    return _("It gets {hits} of the {total} real stars right.", **metrics.counts)


def _build_counterexample_step(step_id: str, star_name: str, speech: str) -> Step[ObservatoryState]:
    select = partial(_select_star, next(star for star in STARS if star.name == star_name))
    return steps.DialogueStep(step_id, speech, render_real_stars, on_enter=select, required_runs=[SORTER_RUN])


def _describe_rule_score(runner: ObservatoryRunner) -> str:
    counts = runner.state.rule.evaluate(REAL_STARS).counts
    if runner.state.rule.evaluate(PRETEND_STARS).is_perfect:
        return _("And the rule that you wrote? It gets {hits} out of {total}.", **counts)
    return _("Here is a rule written by hand. It gets {hits} out of {total}.", **counts)


def _render_with_pretend_stars(runner: ObservatoryRunner) -> ui.Screen:
    rings = [ui.build_ring(position, ui.PAPER, 0.035) for position in PRETEND_POSITIONS]
    labels = [ui.build_label(_("pretend"), position, small=True) for position in ((0.85, 0.7), (0.15, 0.4))]
    screen = render_real_stars(runner).add_items(background=[*rings, *labels])
    screen.require_scene().description += " " + _("The pretend stars were only at bottom left and top right.")
    return screen


def _render_retraining(runner: ObservatoryRunner) -> ui.Screen:
    screen = render_chart(runner, REAL_TRAINING_SET)
    if not runner.inspector.shows_hidden_space:
        correctness = REAL_TRAINING_SET.check_predictions(runner.playback.network) if runner.playback else None
        _replace_star_items(screen.require_scene(), TRAINING_STARS, correctness)
    return screen


def _select_test_star(runner: ObservatoryRunner) -> None:
    if STARS[runner.state.real_star_index] not in TEST_STARS:
        _select_star(TEST_STARS[0], runner)


def _evaluate_test_set(runner: ObservatoryRunner) -> Metrics:
    return REAL_TEST_SET.evaluate(runner.require_network("retrain"))


def _describe_test_score(runner: ObservatoryRunner) -> str:
    return _("It gets {hits} of the {total} hidden stars right.", **_evaluate_test_set(runner).counts)


RETRAINED_RUN = RequiredRun("retrain", lambda _runner: train_sorter(REAL_TRAINING_SET))
_render_test_stars = partial(render_real_stars, stars=TEST_STARS)
CHAPTER = Chapter[ObservatoryState](
    "real-stars",
    N_("Real stars"),
    [
        steps.DialogueStep(
            "real-stars",
            N_("Now for thirty real stars! Tap some to meet them."),
            render_real_stars,
            prompt=prompts.REAL,
        ),
        steps.PredictionStep(
            "real-guess",
            N_("My sorter only knows four pretend stars. How many of these will it get right?"),
            _OUTCOME_CHOICES,
            render_real_stars,
            describe_result=_describe_real_score,
            correct_id=_classify_outcome,
        ),
        steps.DialogueStep(
            "real-test",
            steps.reveal_prediction("real-guess"),
            render_real_stars,
            prompt=prompts.TESTED,
            required_runs=[SORTER_RUN],
        ),
        _build_counterexample_step(
            "red-giant", "Aldebaran", N_("Aldebaran is a giant, but it is cool. That fooled my sorter!")
        ),
        _build_counterexample_step("white-dwarf", "Sirius B", N_("Sirius B is tiny, but very hot. Fooled again!")),
        steps.DialogueStep("real-rule", _describe_rule_score, partial(render_real_stars, uses_rule=True)),
        steps.MultipleChoiceStep(
            "why",
            N_("The rings show my pretend stars. Why was the sorter fooled?"),
            _REASON_CHOICES,
            _render_with_pretend_stars,
            correct_id="examples",
            replies={
                "neurons": N_("More neurons would still see only four stars. Look where the rings are."),
                "training": N_("It already had all four right. Look where the rings are."),
            },
            required_runs=[SORTER_RUN],
        ),
        *build_experiment_steps(
            "retrain",
            N_("It never met a cool giant or a hot dwarf! Can it learn twenty real stars?"),
            RETRAINED_RUN.create_job,
            _render_retraining,
            prompt=prompts.RETRAINED,
        ),
        steps.PredictionStep(
            "exam-guess",
            N_("I kept these ten stars hidden from it. Will it get them all right?"),
            YES_OR_NO,
            _render_test_stars,
            describe_result=_describe_test_score,
            correct_id=lambda runner: _evaluate_test_set(runner).is_perfect,
            on_enter=_select_test_star,
        ),
        steps.DialogueStep(
            "exam",
            steps.reveal_prediction("exam-guess"),
            _render_test_stars,
            on_enter=_select_test_star,
            required_runs=[RETRAINED_RUN],
        ),
    ],
)
