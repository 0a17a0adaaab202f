"""Shapes that can be placed with one key press or tap, for players who cannot draw freehand."""

from cmath import rect
from collections.abc import Sequence
from math import pi
from typing import NamedTuple

from pylab.i18n import N_
from pylab.lab import Point
from pylab.lab.doodles.drawing import MAX_COORDINATE

LINE_ID = "line"
"""The default tool: a pointer draws freehand, and two key presses draw a straight line."""
STAMP_RADII = (16, 48, 96)
SIZE_NAMES = (N_("Small"), N_("Middle"), N_("Big"))


class Stamp(NamedTuple):
    """An untranslated name, and a polyline within 1 of the origin on each axis."""

    name: str
    outline: Sequence[complex]


STAMPS = {
    LINE_ID: Stamp(N_("Pen and lines"), (-1 + 1j, 1 - 1j)),
    "circle": Stamp(N_("Circle"), [rect(1, index * pi / 16) for index in range(33)]),
    "square": Stamp(N_("Square"), (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j)),
    "triangle": Stamp(N_("Triangle"), (-1j, 1 + 1j, -1 + 1j, -1j)),
    "arc": Stamp(N_("Smile"), [rect(1, index * pi / 16) - 0.5j for index in range(17)]),
    "zigzag": Stamp(N_("Zigzag"), [complex(index / 3 - 1, 0.3 * (-1) ** index) for index in range(7)]),
}


def place_stamp(stamp: Stamp, centre: Point, radius: float) -> list[Point]:
    """Return the stroke of `stamp` at `centre`, moved as far as needed to fit on the pad."""
    x, y = (max(radius, min(MAX_COORDINATE - radius, value)) for value in centre)
    return [(x + radius * point.real, y + radius * point.imag) for point in stamp.outline]
