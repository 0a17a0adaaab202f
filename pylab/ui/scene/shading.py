"""A network's output on a grid: shading for the field, and heat maps for its units."""

from binascii import b2a_base64
from collections.abc import Callable, Sequence
from functools import cache
from math import inf, log

from pylab.nn.columns import Column
from pylab.nn.network import Network
from pylab.runtime.screen import SceneItem
from pylab.ui.png import encode_png

CLASS_COLOURS = ("#5b3a8c", "#fff6b8")
"""Label 0 is dark and label 1 is light, so they also differ in greyscale."""
_OVERLAY_COLOURS = ("#0c3a78", CLASS_COLOURS[1])
_DARK, _LIGHT = (bytes.fromhex(colour[1:]) for colour in CLASS_COLOURS)
_MAX_SHADE_INDEX, _TRANSPARENT_INDEX = 31, 32
"""Each PNG embeds its palette, so more shades would dominate the page size."""
_RAMP = bytes(
    round(a + (b - a) * i / _MAX_SHADE_INDEX) for i in range(_MAX_SHADE_INDEX + 1) for a, b in zip(_DARK, _LIGHT)
)


@cache
def get_grid(size: int) -> list[Column]:
    """Return the x and y columns of a `size` × `size` grid on the closed unit square, row by row from the top."""
    steps = [i / (size - 1) for i in range(size)]
    return [steps * size, [y for y in reversed(steps) for _ in steps]]


def get_grid_size(weight_count: int) -> int:
    """Return the shading resolution for `weight_count` weights, which keeps the cost about constant."""
    return 41 if weight_count <= 40 else 29 if weight_count <= 200 else 21 if weight_count <= 1500 else 13


def compute_shading(predict: Callable[[Sequence[Column]], Column], size: int) -> SceneItem:
    """Return one byte, 128 + 16·logit(p), per grid point of `predict`. The canvas interpolates between them."""
    cells = bytes(
        [int(128 + 16 * log(p / (1 - p))) if 0.0004 < p < 0.9996 else 255 * (p > 0.5) for p in predict(get_grid(size))]
    )
    return {"size": size, "cells": b2a_base64(cells, newline=False).decode(), "colours": _OVERLAY_COLOURS}


_shading_cache: list[tuple[Network, SceneItem]] = []


def get_network_shading(network: Network) -> SceneItem:
    """Return the shading of `network` in the unit square, caching the latest result."""
    if not _shading_cache or _shading_cache[0][0] != network:
        _shading_cache[:] = [(network, compute_shading(network.predict_proba, get_grid_size(len(network.weights))))]
    return _shading_cache[0][1]


def _encode_rows(activations: Column, size: int, low: float, high: float) -> list[bytes]:
    high = max(activations) if high == inf else high
    scale = _MAX_SHADE_INDEX / ((high - low) or 1.0)
    cells = bytes(
        [int((a - low) * scale + 0.5) if low < a < high else _MAX_SHADE_INDEX * (a >= high) for a in activations]
    )
    return [cells[i : i + size] for i in range(0, len(cells), size)]


def encode_heat_maps(columns: Sequence[Column], size: int, low: float, high: float, gap: int = 0) -> str:
    """Return a PNG data URL of `columns` as heat maps, dark at `low` and light at `high` (or their maximum).

    Decoding an image is slow, so the maps share one, stacked with `gap` transparent rows between them.
    """
    gap_rows = [bytes([_TRANSPARENT_INDEX]) * size] * gap
    rows = [row for activations in columns for row in (*gap_rows, *_encode_rows(activations, size, low, high))]
    return encode_png(rows[gap:], _RAMP)
