"""Lines positioned by hand, and the equivalent network of step units."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from pylab.lab.geometry.boundaries import DecisionBoundary
from pylab.lab.geometry.viewport import UNIT_VIEWPORT, Viewport
from pylab.nn.network import Network


@dataclass
class ManualLine:
    """A line through (`x`, `y`) in the unit square, whose normal is `degrees` anticlockwise from the x axis."""

    x: float = 0.5
    y: float = 0.5
    degrees: float = 0.0

    def __post_init__(self) -> None:
        if not (0 <= self.x <= 1 and 0 <= self.y <= 1):
            raise ValueError(f"(x, y) is ({self.x}, {self.y}); expected a point of the unit square")

    @property
    def boundary(self) -> DecisionBoundary:
        a, b = round(cos(radians(self.degrees)), 9), round(sin(radians(self.degrees)), 9)
        return DecisionBoundary(a, b, -a * self.x - b * self.y)


def build_step_network(lines: Sequence[ManualLine], viewport: Viewport = UNIT_VIEWPORT) -> Network:
    """Return a step unit for each of `lines`, in the coordinates of `viewport`. An output unit ANDs several."""
    width, height = viewport.right - viewport.left, viewport.top - viewport.bottom
    first_layer = [
        [a / width, b / height, c - a * viewport.left / width - b * viewport.bottom / height]
        for a, b, c in (line.boundary for line in lines)
    ]
    output_layers = [[[*[1.0] * len(first_layer), 0.5 - len(first_layer)]]] if len(first_layer) > 1 else []
    return Network([first_layer, *output_layers], "step", "step")
