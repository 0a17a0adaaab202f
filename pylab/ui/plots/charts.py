"""Line charts over training steps."""

from collections.abc import Sequence
from math import floor, isfinite, log10
from typing import NamedTuple

import htpy as h
from htpy import Node

from pylab.i18n import N_, _, format_number
from pylab.runtime.playback import Playback
from pylab.ui.widgets.controls import memoize_html

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 330, 10, 110
_MAX_POINT_COUNT = 120


class Curve(NamedTuple):
    """(step, value) points. The first four curves of a chart differ in colour and in dashes."""

    name: str
    points: Sequence[tuple[float, float]]


def _round_axis_maximum(max_value: float) -> float:
    """Round `max_value` up to a number whose half is also round. A non-finite value is returned unchanged."""
    if not isfinite(max_value):
        return max_value
    unit = 10.0 ** floor(log10(max_value))
    return next((unit * multiple for multiple in (1, 2, 3, 4, 6, 8) if unit * multiple >= max_value), 10 * unit)


class _Scale(NamedTuple):
    """The upper bounds of the two axes."""

    last_step: float
    max_value: float

    def to_pixels(self, step: float, value: float) -> tuple[str, str]:
        x, y = _LEFT + (_RIGHT - _LEFT) * step / self.last_step, _BOTTOM - (_BOTTOM - _TOP) * value / self.max_value
        return f"{x:.1f}", f"{y:.1f}"


@memoize_html
def _render_axes(scale: _Scale) -> Node:
    elements: list[Node] = []
    for fraction in (0, 0.5, 1):
        x, y = scale.to_pixels(fraction * scale.last_step, fraction * scale.max_value)
        elements.append(h.path(".grid", d=f"M{_LEFT} {y}H{_RIGHT}"))
        elements.append(h.text(".tick.end", x=_LEFT - 4, y=y, dy=4)[format_number(fraction * scale.max_value)])
        elements.append(h.text(".tick", x=x, y=_BOTTOM + 15)[round(fraction * scale.last_step)])
    return elements


@memoize_html
def _render_curve(style: int, scale: _Scale, points: tuple[tuple[float, float], ...]) -> Node:
    return h.polyline(class_=f"curve curve-{style}", points=" ".join(",".join(scale.to_pixels(*p)) for p in points))


@memoize_html
def _render_legend_key(style: int) -> Node:
    return h.svg(".key", viewBox="0 0 24 8", aria_hidden="true")[h.path(class_=f"curve curve-{style}", d="M0 4H24")]


def render_line_chart(
    title: str, curves: Sequence[Curve], step: float | None = None, *, epochs: bool = False, caption: str = ""
) -> Node:
    """Render `curves` from 0 upwards, marking and captioning each value at `step` (default: the last).

    `caption` is an untranslated template with {name}, {step} and {value}, for an x axis that is not training time.
    """
    max_value = max(value for curve in curves for _step, value in curve.points)
    scale = _Scale(max(curve.points[-1][0] for curve in curves) or 1, _round_axis_maximum(max_value or 1.0))
    elements: list[Node] = [_render_axes(scale)]
    captions = []
    for i, (name, points) in enumerate(curves):
        current_point = max([point for point in points if step is None or point[0] <= step], default=points[0])
        x, y = scale.to_pixels(*current_point)
        elements.append(
            _render_curve(i, scale, (*points[:8], *points[8 :: len(points) // _MAX_POINT_COUNT + 1], points[-1]))
        )
        elements.append(h.circle(class_=f"current-point curve-{i}", cx=x, cy=y, r=4))
        caption = caption or (N_("{name} at epoch {step}: {value}") if epochs else N_("{name} at step {step}: {value}"))
        captions.append(
            h.span[
                _render_legend_key(i),
                _(caption, name=name, step=round(current_point[0]), value=format_number(current_point[1], 4)),
            ]
        )
    return h.figure(".chart")[
        h.svg(viewBox="0 0 345 130", role="img", aria_label=title)[elements], h.figcaption[captions]
    ]


def render_loss_chart(playback: Playback) -> Node:
    """Render the run's loss curve, or only the current loss if the displayed network has units disabled."""
    if playback.disabled_units:
        return h.p[_("Loss with the units switched off: {loss}", loss=format_number(playback.checkpoint.loss, 4))]
    points = [(checkpoint.step, checkpoint.loss) for checkpoint in playback.run.checkpoints]
    return render_line_chart(_("The loss curve"), [Curve(_("Loss"), points)], playback.checkpoint.step)
