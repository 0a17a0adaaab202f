"""The network diagram's heat maps, decoded from its images and compared with numpy."""

import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from pylab.nn.network import Network
from pylab.nn.rng import Mulberry32
from pylab.ui.plots.network_diagram import MAX_DRAWN_UNITS, render_network_diagram
from pylab.ui.scene.shading import get_grid

ACTIVATIONS = {"sigmoid": lambda z: 1 / (1 + np.exp(-z)), "tanh": np.tanh, "relu": lambda z: np.maximum(z, 0)}


def get_bounds(element):
    return [float(element.get(name)) for name in ("x", "y", "width", "height")]


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("sizes", [(2, 1), (2, 3, 1), (2, 8, 5, 1), (2, 14, 1)])
def test_each_unit_shows_its_own_heat_map(sizes, activation):
    network = Network.initialize(sizes, Mulberry32(7).uniform_signed, activation)
    svg = ElementTree.fromstring(str(render_network_diagram(network, "xy", heat_map_inputs=get_grid(13))))
    frames = (get_bounds(rect) for rect in svg.iter("rect") if re.search(r"\bneuron\b", rect.get("class", "")))
    activations = np.array(get_grid(13))
    for layer, strip in zip(network.layers, svg.iter("image"), strict=True):
        name = "sigmoid" if layer is network.layers[-1] else activation
        activations = ACTIVATIONS[name](np.array(layer)[:, :-1] @ activations + np.array(layer)[:, -1:])
        picture = Image.open(BytesIO(b64decode(strip.get("href").split(",")[1])))
        shades, is_transparent = np.array(picture), np.array(picture.convert("RGBA"))[:, 0, 3] == 0
        left, top, width, height = get_bounds(strip)
        assert height / width == pytest.approx(picture.height / picture.width, rel=0.005)
        for values in activations[:MAX_DRAWN_UNITS]:
            x, y, side, _ = next(frames)
            row = (y - top) * 13 / width
            assert (x, side, row) == (left, width, pytest.approx(round(row), abs=0.05))
            expected = {"sigmoid": values, "tanh": (values + 1) / 2, "relu": values / (values.max() or 1)}[name]
            if values.any():
                assert shades[round(row) : round(row) + 13].ravel() == pytest.approx(31 * expected, abs=0.501)
        assert (~is_transparent).sum() == 13 * min(len(layer), MAX_DRAWN_UNITS)
