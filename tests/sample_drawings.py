"""Seeded, model-drawn drawings of simple shapes. Imports only `pylab`, so that it also runs in Pyodide."""

from cmath import rect
from itertools import pairwise
from math import pi

from pylab.lab.doodles.drawing import Drawing
from pylab.nn.rng import Mulberry32


def _create_circle(centre, radius):
    return [centre + rect(radius, index * pi / 8) for index in range(17)]


SHAPES = {
    "sun": [_create_circle(0, 0.5), *([rect(0.65, index * pi / 3), rect(1, index * pi / 3)] for index in range(6))],
    "fish": [[-1, -0.5 - 0.4j, 0.1 - 0.4j, 1 + 0.4j, 1 - 0.4j, 0.1 + 0.4j, -0.5 + 0.4j, -1], [-0.6 - 0.1j]],
    "house": [[-0.7 - 0.2j, -0.7 + 0.9j, 0.7 + 0.9j, 0.7 - 0.2j, -0.7 - 0.2j], [-0.8 - 0.2j, -0.9j, 0.8 - 0.2j]],
    "star": [[rect(1, index * 0.8 * pi - pi / 2) for index in range(6)]],
    "zigzag": [[-1 + 0.3j, -0.6 - 0.3j, -0.2 + 0.3j, 0.2 - 0.3j, 0.6 + 0.3j, 1 - 0.3j]],
    "balloon": [_create_circle(-0.5j, 0.45), [0, 0.1 + 0.5j, 1j]],
    "left-arrow": [[1, -1], [-0.4 - 0.5j, -1, -0.4 + 0.5j]],
    "right-arrow": [[-1, 1], [0.4 - 0.5j, 1, 0.4 + 0.5j]],
}


def generate_strokes(shape_name, seed):
    """Return the strokes of a distorted shape, with integer coordinates from 0 to 255."""
    rng, strokes = Mulberry32(seed), []
    transform, stretch = rect(rng.uniform(60, 90), rng.uniform(-0.15, 0.15)), rng.uniform(0.85, 1.15)
    for outline in SHAPES[shape_name]:
        corners = [point * transform + complex(*rng.normal_pair(2)) for point in outline]
        points = [point for start, end in pairwise(corners) for point in (start, (start + end) / 2)] + corners[-1:]
        strokes.append([(round(128 + stretch * point.real), round(128 + point.imag)) for point in points])
    return strokes


def generate_drawing(shape_name, seed):
    return Drawing.from_strokes(generate_strokes(shape_name, seed))


def generate_classes(shape_names, class_size, first_seed=0):
    """Return `class_size` drawings of each shape, by its name."""
    seeds = range(first_seed, first_seed + class_size)
    return {name: [generate_drawing(name, seed) for seed in seeds] for name in shape_names}
