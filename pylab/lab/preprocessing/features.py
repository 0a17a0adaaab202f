"""Input features derived from a 2D point."""

from collections.abc import Callable, Sequence
from math import sin
from operator import mul
from typing import Literal, NamedTuple

from pylab.nn.columns import Column

FeatureName = Literal["x", "y", "xy", "xx", "yy", "sinx", "siny"]


class Feature(NamedTuple):
    symbol: str
    compute: Callable[[Column, Column], Column]


FEATURES: dict[FeatureName, Feature] = {
    "x": Feature("x", lambda xs, _ys: xs),
    "y": Feature("y", lambda _xs, ys: ys),
    "xy": Feature("x·y", lambda xs, ys: list(map(mul, xs, ys))),
    "xx": Feature("x²", lambda xs, _ys: list(map(mul, xs, xs))),
    "yy": Feature("y²", lambda _xs, ys: list(map(mul, ys, ys))),
    "sinx": Feature("sin x", lambda xs, _ys: list(map(sin, xs))),
    "siny": Feature("sin y", lambda _xs, ys: list(map(sin, ys))),
}
DEFAULT_FEATURES: tuple[FeatureName, ...] = ("x", "y")


def compute_features(columns: Sequence[Column], features: Sequence[FeatureName]) -> Sequence[Column]:
    """Return the named `features` of two `columns`. Any other number of columns is returned unchanged."""
    return [FEATURES[name].compute(*columns) for name in features] if len(columns) == 2 else columns
