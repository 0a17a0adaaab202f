"""A diagram of one unit: a star's two inputs pass through weights, a bias and an activation to a lamp."""

from math import cos, pi, sin

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number
from pylab.lessons.observatory.configs import PRETEND_POSITIONS
from pylab.lessons.observatory.notebook import CHART_THEME, SPRITES
from pylab.lessons.observatory.state import STEEPNESS, UnitSettings
from pylab.nn.columns import dot


def _render_knob(setting: float) -> Node:
    """Render a round dial for `setting`, from -1 to 1."""
    angle = setting * 0.75 * pi
    needle = h.path(d=f"M0 0L{8 * sin(angle):.1f} {-8 * cos(angle):.1f}")
    return h.svg(".outlined", viewBox="-12 -12 24 24", fill=ui.PAPER, aria_hidden="true")[h.circle(r=10), needle]


def _render_activation_curve(settings: UnitSettings) -> Node:
    """Render the activation function of `settings` over sums from -4 to 4."""
    sums = [i / 10 for i in range(-40, 41)]
    unit = UnitSettings(1, 0, 0, settings.steepness_index).build_network()
    points = " ".join(f"{4 * z:.1f},{8 - 16 * p:.1f}" for z, p in zip(sums, unit.predict_proba([sums, sums])))
    return h.svg(".outlined", viewBox="-18 -12 36 24", fill="none", aria_hidden="true")[h.polyline(points=points)]


def describe_steepness(index: int) -> str:
    if index == len(STEEPNESS):
        return _("snap")
    return _("steep ×{times}", times=STEEPNESS[index]) if index else _("smooth")


def render_unit(settings: UnitSettings, star: int, *, shows_output: bool = True, part: str = "") -> Node:
    """Render the unit of `settings` on the pretend star `star`, with `part` highlighted."""
    point, (heat, light, bias) = PRETEND_POSITIONS[star], (format_number(weight, 1) for weight in settings.weights)
    card = "paper-card centered-stack"

    def render_part(name: str, title: str, picture: Node, setting: str, total: float | None = None) -> Node:
        result = h.b(".total")["= ", format_number(total)] if shows_output and total is not None else None
        content = h.b(".title")[title], " ", h.span(".flex-row")[picture], h.span[setting], " ", result
        return h.div(class_=[card, name == part and "highlighted"])[content]

    *knobs, bias_knob = map(_render_knob, settings.weights)
    total, steepness = dot(settings.weights[:2], point), describe_steepness(settings.steepness_index)
    inputs = [h.span[_(name), " ", h.b[format_number(x, 1)]] for name, x in zip(CHART_THEME.axis_names or (), point)]
    label = (output := settings.build_network().predict_point(point)) >= 0.5
    class_name = h.span[_(CHART_THEME.class_names[label])]
    lamp = [ui.render_sprite(SPRITES[label]), h.b[format_number(output)], " ", class_name]
    placeholder = ui.render_sprite("icon-question", label=_("No answer yet"))
    return h.div(".unit-diagram.centered-row")[
        h.div(class_=[card, "inputs"])[inputs],
        render_part("weights", _("Weights"), knobs, f"×{heat} ×{light}", total),
        render_part("bias", _("Bias"), bias_knob, "+" * (settings.bias >= 0) + bias, total + settings.bias),
        render_part("activation", _("Activation"), _render_activation_curve(settings), steepness),
        h.div(class_=[card, "output"])[lamp if shows_output else placeholder],
    ]
