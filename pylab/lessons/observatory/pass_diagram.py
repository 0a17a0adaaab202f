"""A diagram of the 2-3-1 network, with one phase of a training pass."""

from collections.abc import Sequence
from math import tanh
from operator import sub

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number, format_percent
from pylab.lab import Network, Point
from pylab.lessons.observatory.configs import PHASES, PRETEND_POSITIONS, PRETEND_STARS, TrainingPass
from pylab.lessons.observatory.notebook import CHART_THEME, SPRITES

_INPUTS, _HIDDEN, _OUTPUT = ((34, 66), (34, 154)), ((178, 32), (178, 110), (178, 188)), (276, 110)
_EDGES = [*((start, end) for end in _HIDDEN for start in _INPUTS), *((start, _OUTPUT) for start in _HIDDEN)]
"""In the order of the weights."""
_GAUGE_X, _GAUGE_BOTTOM, _GAUGE_HEIGHT = 326, 180, 140


def get_edge_weights(network: Network) -> list[float]:
    return [weight for layer in network.layers for unit in layer for weight in unit[:-1]]


def _render_path(css: str, start: Point, end: Point, width: float) -> Node:
    return h.path(class_=css, d="M{} {}L{} {}".format(*start, *end), stroke_width=f"{width:.1f}")


def _render_edge_labels(labels: list[str]) -> Node:
    """Render `labels` on the edges, before the edges into one unit meet."""
    fractions = [0.42, 0.7, 0.6, 0.6, 0.7, 0.42, 0.5, 0.5, 0.5]
    return [
        ui.render_svg_text("annotation", x1 + fraction * (x2 - x1), y1 + fraction * (y2 - y1) + 4, text)
        for ((x1, y1), (x2, y2)), fraction, text in zip(_EDGES, fractions, labels)
    ]


def _render_figure(
    network: Network, text: str, flow: Node = None, overlay: Node = None, values: Sequence[str] = ("", "")
) -> Node:
    """Render `network`, with the input `values` on paper labels and the units as circles."""
    edges = [
        _render_path("edge negative" if weight < 0 else "edge", start, end, 1 + 8 * tanh(abs(weight) / 5))
        for (start, end), weight in zip(_EDGES, get_edge_weights(network))
    ]
    inputs = [
        [
            h.rect(x=x - 30, y=y - 22, width=60, height=44, fill=ui.PAPER),
            ui.render_svg_text("", x, y - 3 if value else y + 5, _(name)),
            ui.render_svg_text("", x, y + 15, value),
        ]
        for (x, y), name, value in zip(_INPUTS, CHART_THEME.axis_names or (), values)
    ]
    circles = [h.circle(cx=x, cy=y, r=22) for x, y in (*_HIDDEN, _OUTPUT)]
    units = h.g(fill=ui.PAPER, stroke="#c08a4e", stroke_width=4)[circles]
    badges = [ui.render_svg_badge(i, x + 19, y - 19, 9) for i, (x, y) in enumerate(_HIDDEN)]
    boss = ui.render_svg_image("boss", _OUTPUT[0], _OUTPUT[1] - 38, 32)
    return ui.render_svg("pass-diagram", 345, 220, text, edges, flow, inputs, units, badges, boss, overlay)


def render_sorter(network: Network, *, shows_weights: bool = False) -> Node:
    """Render `network`, with each edge's weight if `shows_weights`."""
    if not shows_weights:
        return _render_figure(network, _("Heat and light are wired to three circles. Those lead to the boss."))
    labels = [format_number(weight, 1) for weight in get_edge_weights(network)]
    heat, light = "; ".join(labels[0:6:2]), "; ".join(labels[1:6:2])
    text = _("Weights on heat: {heat}. Weights on light: {light}.", heat=heat, light=light)
    return _render_figure(network, text, overlay=_render_edge_labels(labels))


def _render_output_gauge(output: float, label: int, *, shows_error: bool) -> Node:
    """Render `output` between the two classes and, with `shows_error`, its distance to `label`."""
    position, goal = (round(_GAUGE_BOTTOM - _GAUGE_HEIGHT * value) for value in (output, label))
    return [
        _render_path("track", (_GAUGE_X, _GAUGE_BOTTOM), (_GAUGE_X, _GAUGE_BOTTOM - _GAUGE_HEIGHT), 10),
        _render_path("error", (_GAUGE_X, position), (_GAUGE_X, goal), 10) if shows_error else None,
        h.path(d=f"M{_GAUGE_X - 4} {position}l-13 -8v16z", fill=ui.PAPER),
        [ui.render_svg_image(name, _GAUGE_X, y, 32) for name, y in zip(SPRITES, (200, 20))],
    ]


def render_phase(training_pass: TrainingPass, star: int, phase: str) -> Node:
    row, label = training_pass.rows[star], PRETEND_STARS.labels[star]
    values, guess = list(map(format_number, row.hidden_activations)), format_number(row.output)
    flow, overlay = [], [_render_output_gauge(row.output, label, shows_error=phase != "guess")]
    if phase == "guess":
        text = _("The hidden neurons say {answers}. The boss says {guess}.", answers="; ".join(values), guess=guess)
        flow = [_render_path("signal", start, end, 5) for start, end in _EDGES]
    elif phase == "error":
        text = _("The guess is {guess} and the truth is {truth}.", guess=guess, truth=label)
        error_text = _("off by {error}", error=format_number(abs(label - row.output)))
        overlay.append(ui.render_svg_text("annotation error", _OUTPUT[0], _OUTPUT[1] + 44, error_text))
    elif phase == "blame":
        values = list(map(format_percent, row.delta_fractions))
        text = _("The hidden neurons' shares of the blame: {shares}.", shares="; ".join(values))
        flow = [_render_path("signal error", _OUTPUT, end, 3 + 16 * f) for end, f in zip(_HIDDEN, row.delta_fractions)]
    else:
        changes = map(sub, get_edge_weights(training_pass.updated_network), get_edge_weights(training_pass.network))
        labels = [("+" if change >= 0 else "−") + format_number(abs(change), 4) for change in changes]
        text = _("The nine weights change by {changes}.", changes="; ".join(labels))
        overlay.append(_render_edge_labels(labels))
    if phase != "nudge":
        overlay += [ui.render_svg_text("", x, y + 5, v) for (x, y), v in zip((*_HIDDEN, _OUTPUT), (*values, guess))]
    phases = [h.li(aria_current=name == phase and "step")[_(title)] for name, title in PHASES.items()]
    inputs = [format_number(value, 1) for value in PRETEND_POSITIONS[star]]
    figure = _render_figure(training_pass.network, text, flow, overlay, inputs)
    return [h.ol(".phases.centered-row.plain-list")[phases], figure]
