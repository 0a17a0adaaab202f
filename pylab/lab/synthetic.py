"""Four synthetic datasets, in the proportions that TensorFlow Playground uses."""

from collections.abc import Callable
from math import copysign, cos, pi, sin
from typing import Literal

from pylab.lab.dataset import Dataset, Point
from pylab.nn.rng import Mulberry32

DatasetShape = Literal["circle", "xor", "blobs", "spiral"]


def _convert_polar(radius: float, turns: float) -> Point:
    return radius * sin(2 * pi * turns), radius * cos(2 * pi * turns)


def _sample_circle(label: int, _fraction: float, rng: Mulberry32) -> Point:
    return _convert_polar(rng.uniform(0, 2.5) if label else rng.uniform(3.5, 5), rng.random())


def _sample_xor(label: int, _fraction: float, rng: Mulberry32) -> Point:
    x = copysign(rng.uniform(0.3, 5.3), rng.uniform_signed())
    return x, copysign(rng.uniform(0.3, 5.3), x if label else -x)


def _sample_blobs(label: int, _fraction: float, rng: Mulberry32) -> Point:
    x, y = rng.normal_pair(0.5**0.5)
    return (x + 2, y + 2) if label else (x - 2, y - 2)


def _sample_spiral(label: int, fraction: float, _rng: Mulberry32) -> Point:
    return _convert_polar(5 * fraction, 1.75 * fraction + (0 if label else 0.5))


SHAPE_SAMPLERS: dict[DatasetShape, Callable[[int, float, Mulberry32], Point]] = {
    "circle": _sample_circle,
    "xor": _sample_xor,
    "blobs": _sample_blobs,
    "spiral": _sample_spiral,
}


def generate_dataset(shape: DatasetShape, row_count: int, noise: float, seed: int) -> Dataset:
    """Return `row_count` points with alternating labels, plus Gaussian noise of standard deviation `noise`."""
    rng = Mulberry32(seed + 2**31)  # Apart from the draws that the same seed makes for holding out.
    rows = []
    for i in range(row_count):
        (x, y), (dx, dy) = SHAPE_SAMPLERS[shape](i % 2, i // 2 * 2 / row_count, rng), rng.normal_pair(noise)
        rows.append((round(x + dx, 4), round(y + dy, 4), i % 2))
    return Dataset(tuple(rows))
