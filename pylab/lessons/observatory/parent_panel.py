"""The Observatory's parent panel: the numbers of the displayed network, and then the theory."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_counts, format_number
from pylab.lab import Point
from pylab.lesson_framework.side_panel.inspector import render_inspector, render_static_inspector
from pylab.lesson_framework.side_panel.parent_panel import render_run_section
from pylab.lessons.observatory import configs, theory
from pylab.lessons.observatory.chart import LETTERS
from pylab.lessons.observatory.configs import compute_pass
from pylab.lessons.observatory.matrices import get_wide_run, run_forward_by_matrices, run_forward_by_objects
from pylab.lessons.observatory.notebook import BOARD_THEME, CHART_THEME
from pylab.lessons.observatory.one_neuron import FIRST_STAR
from pylab.lessons.observatory.sorter import get_displayed_phase
from pylab.lessons.observatory.stars import REAL_STARS, REAL_TEST_SET, STARS
from pylab.lessons.observatory.state import STEEPNESS, ObservatoryRunner, UnitSettings
from pylab.nn.columns import dot

INPUTS = ("T", "L")
_render_number = partial(ui.render_number, digits=4)


def _render_pretend_stars(_runner: ObservatoryRunner) -> Node:
    columns = [[format_number(value, 1) for value in column] for column in configs.PRETEND_STARS.columns]
    rows = zip(LETTERS, *columns, configs.PRETEND_STARS.labels)
    return ui.render_table(_("The pretend stars"), [_("Star"), "T", "L", "y"], rows)


def _get_displayed_unit(runner: ObservatoryRunner) -> tuple[UnitSettings, int]:
    is_initial = runner.step.id in ("one-neuron", "neuron-answer")
    return (UnitSettings(), FIRST_STAR) if is_initial else (runner.state.unit_settings, runner.state.star_index)


def _render_unit(runner: ObservatoryRunner) -> Node:
    settings, star = _get_displayed_unit(runner)
    point, index = configs.PRETEND_POSITIONS[star], settings.steepness_index
    curve = "step ( z )" if index == len(STEEPNESS) else f"σ ( {STEEPNESS[index] if index else ''} z )"
    return ui.render_section(
        _("This neuron, on star {name}", name=LETTERS[star]),
        ui.render_equation("T =", point[0], ", L =", point[1]),
        ui.render_equation(
            "z =", *ui.build_weighted_sum(settings.weights, INPUTS), "=", dot(settings.weights, [*point, 1])
        ),
        ui.render_equation(f"p = {curve} =", _render_number(settings.build_network().predict_point(point))),
    )


def _render_pass(runner: ObservatoryRunner) -> Node:
    pass_count, star = get_displayed_phase(runner)[0], runner.state.star_index
    network, rows, loss, updated_network = compute_pass(pass_count)
    before, after = (map(_render_number, each.layers[1][0][:-1]) for each in (network, updated_network))
    deltas = enumerate(map(_render_number, rows[star].hidden_deltas), 1)
    return ui.render_section(
        _("Pass {count}, star {name}", count=pass_count + 1, name=LETTERS[star]),
        ui.render_forward_pass(network, INPUTS),
        ui.render_equation("p =", _render_number(rows[star].output), f", y = {configs.PRETEND_STARS.labels[star]}"),
        ui.render_equation("E =", _render_number(loss)),
        ui.render_equation("δ = ( p − y ) p ( 1 − p ) =", _render_number(rows[star].output_delta)),
        [ui.render_equation(f"δ_{i} = δ v_{i} h_{i} ( 1 − h_{i} ) =", delta) for i, delta in deltas],
        [ui.render_equation(f"v_{i} :", old, "→", new) for i, (old, new) in enumerate(zip(before, after), 1)],
        "E and the nudges add up all four stars. The blames δ are for this star alone.",
    )


def _render_run(runner: ObservatoryRunner) -> Node:
    if not (playback := runner.playback):
        return None
    network = playback.run.initial_network
    start = network == configs.INITIAL_SORTER and _("The start is numpy's, from that seed.")
    biases = _("It has biases.") if network.use_biases else _("It has no biases.")
    input_names = ("x", "y") if runner.theme is BOARD_THEME else INPUTS
    return [render_run_section(playback, input_names=input_names), h.p[biases, " ", start]]


def _render_rules(runner: ObservatoryRunner) -> Node:
    outputs = runner.playback.network.predict_proba(configs.PRETEND_STARS.columns) if runner.playback else []
    rows = zip(LETTERS, configs.PRETEND_STARS.labels, [format_number(output, 4) for output in outputs])
    rule = ui.render_equation(f"y = 1 ⇔ {INPUTS[runner.state.rule.feature == 'light']} >", runner.state.rule.threshold)
    table = ui.render_table(_("The sorter's answers"), [_("Star"), "y", "p"], rows)
    return ui.render_section("Your child's rule", rule, _render_run(runner), table)


def _render_matrices(runner: ObservatoryRunner) -> Node:
    if runner.step.id == "same":
        arguments = runner.require_network("sorter"), runner.state.star_index
        results = run_forward_by_objects(*arguments), run_forward_by_matrices(*arguments)
        rows = zip(("h₁", "h₂", "h₃", "p"), *([format_number(value, 9) for value in values] for values in results))
        return ui.render_table(_("Worked out both ways"), [_("Neuron"), _("Objects"), _("Matrices")], rows)
    runs = {width: run for width in configs.WIDTHS if (run := get_wide_run(runner, width))}
    widths = [(n, format_counts(run.counts), format_number(run.last_checkpoint.loss, 5)) for n, run in runs.items()]
    header = [_("Hidden neurons"), _("Right"), _("Loss")]
    return [ui.render_table(_("Widths tried"), header, widths), _render_run(runner)]


def _render_checkerboard(runner: ObservatoryRunner) -> Node:
    seed_count = len(configs.RACE_SEEDS)
    rows = [[f"{r.size}×{r.size}", *(f"{n}/{seed_count}" for n in r.solved_counts)] for r in runner.state.races]
    header = [_("Board"), *(_("{width} neurons", width=width) for width in configs.RACE_WIDTHS)]
    return [_render_run(runner), ui.render_table(_("Starts that solved the board"), header, rows)]


def _render_real_stars(runner: ObservatoryRunner) -> Node:
    star = STARS[runner.state.real_star_index]
    rows = [
        [name, *(format_counts(stars.evaluate(run.get_network()).counts) for stars in (REAL_STARS, REAL_TEST_SET))]
        for slot, name in (("sorter", _("4 pretend stars")), ("retrain", _("20 real stars")))
        if (run := runner.get_run(slot)) and runner.step.id not in ("real-stars", "real-guess", "retrain", "exam-guess")
    ]
    heat, light = (ui.render_number(value, 3) for value in star.position)
    equation = ui.render_equation("T =", heat, ", L =", light, f", y = {star.label}")
    table = ui.render_table(_("Real stars sorted right"), [_("Trained on"), _("All stars"), _("Held out")], rows)
    return ui.render_section(star.name, equation, table, _render_run(runner))


_RENDERERS_BY_CHAPTER: dict[str, tuple[Callable[[ObservatoryRunner], Node], Callable[[], Node]]] = {
    "night-sky": (_render_pretend_stars, theory.render_inputs),
    "one-neuron": (_render_unit, theory.render_unit),
    "count-guess": (_render_pass, theory.render_backpropagation),
    "my-rule": (_render_rules, theory.render_backpropagation),
    "same-guess": (_render_matrices, theory.render_matrices),
    "three-guess": (_render_checkerboard, theory.render_bias),
    "real-stars": (_render_real_stars, theory.render_catalogue),
    "lens": (_render_real_stars, theory.render_catalogue),
}


def render_maths(runner: ObservatoryRunner) -> Node:
    render_numbers, render_theory = _RENDERERS_BY_CHAPTER[runner.chapter.id]
    return [render_numbers(runner), render_theory()]


def render_lesson_inspector(runner: ObservatoryRunner, screen: ui.Screen) -> Node:
    """Render the default inspector where a run has a timeline, and otherwise a static one."""
    chapter_id, star, playback = runner.chapter.id, runner.state.star_index, runner.playback
    point: Point | None = configs.PRETEND_POSITIONS[star]
    if runner.step.id == "one-neuron":
        network, text, point = UnitSettings().build_network(), _("The neuron on the bench."), None
    elif chapter_id == "one-neuron":
        settings, star = _get_displayed_unit(runner)
        network, point = settings.build_network(), configs.PRETEND_POSITIONS[star]
        text = _("The neuron on the bench, with star {name} going through.", name=LETTERS[star])
        if 0 < settings.steepness_index < len(STEEPNESS):
            text += " " + _("A steeper curve is the same as larger numbers.")
    elif chapter_id == "count-guess":
        network = compute_pass(count := get_displayed_phase(runner)[0]).network
        text = _("The sorter in pass {count}, with star {name} going through.", count=count + 1, name=LETTERS[star])
    elif playback and chapter_id in ("real-stars", "lens") and runner.step.id != "retrain":
        network, real_star = playback.network, STARS[runner.state.real_star_index]
        text, point = _("The sorter, with {name} going through.", name=_(real_star.name)), real_star.position
    elif playback and not screen.scene:
        network, text = playback.network, _("The trained sorter, with star {name} going through.", name=LETTERS[star])
    elif not playback and chapter_id == "my-rule":
        network, text, point = configs.INITIAL_SORTER, _("Random weights, before any training."), None
    else:
        return render_inspector(runner, screen)
    return render_static_inspector(network, CHART_THEME, text, point=point)
