"""The Granary's inspector: the displayed raptors as a network diagram."""

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab import build_step_network
from pylab.lesson_framework.side_panel.inspector import render_inspector, render_static_inspector
from pylab.lessons.granary.datasets import CORNER_LINE, HAND_SET_NETWORK, build_cellar_config
from pylab.lessons.granary.misclassified import get_misclassified_row
from pylab.lessons.granary.notebook import MAP_THEME
from pylab.lessons.granary.state import LEARNED_SLOT, GranaryRunner

_GAUGES = [f"{quantity}{gauge}" for quantity in "THDW" for gauge in (1, 2, 3)]


def _render_cellar_inspector(runner: GranaryRunner) -> Node:
    network = build_cellar_config(runner.state.unit_count, 1).create_network(len(_GAUGES))
    text = _("Random weights, before any training.")
    if playback := runner.playback:
        step, network = playback.checkpoint.step, playback.network
        if runner.step.id in ("blame-bet", "blame"):
            step, network, *_rest = get_misclassified_row(runner)
        text = _("The team at step {step}.", step=step)
    key = _("T, H, D and W are the gauges for temperature, humidity, draught and weight.")
    return render_static_inspector(network, MAP_THEME, f"{text} {key}", input_names=_GAUGES)


def render_lesson_inspector(runner: GranaryRunner, screen: ui.Screen) -> Node:
    chapter_id, step = runner.chapter.id, runner.step.id
    legend = _("Fern is 1, Pip is 2, and Ember is the boss. A high answer is a white pebble.")
    if chapter_id == "twelve":
        return _render_cellar_inspector(runner)
    if chapter_id == "last-desk":
        network, text = HAND_SET_NETWORK, f"{_('The slates before the rain, set by hand.')} {legend}"
    elif step == "by-hand":
        network, text = build_step_network([runner.state.line], MAP_THEME.frame), _("Your line, as a neuron.")
    elif step in ("corner", "one-bet"):
        network, text = CORNER_LINE, _("The corner line, as a neuron.")
    elif chapter_id in ("take-home", "pouch") and (run := runner.get_run(LEARNED_SLOT)):
        network, text = run.get_network(), legend
    else:
        has_legend = runner.playback and chapter_id != "one-raptor"
        return [render_inspector(runner, screen), h.p(".secondary-text")[legend] if has_legend else None]
    return render_static_inspector(network, MAP_THEME, text)
