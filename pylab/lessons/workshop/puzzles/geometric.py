"""Puzzles that are built from rows, circles and lattices. Stored results refer to their datasets, which are fixed."""

from math import cos, sin, tau

from pylab.animals import SHEEP, ZOMBIE
from pylab.lab import Dataset, Point
from pylab.lessons.workshop.notebook import NOTEBOOK
from pylab.lessons.workshop.puzzles.puzzle import Puzzle, PuzzleKind


def _build_dataset(sheep: list[Point], zombies: list[Point]) -> Dataset:
    classes = (SHEEP, sheep), (ZOMBIE, zombies)
    return Dataset.from_rows((round(x, 3), round(y, 3), label) for label, points in classes for x, y in points)


def _sample_line(start: Point, end: Point, count: int) -> list[Point]:
    fractions = [i / (count - 1) for i in range(count)]
    return [(start[0] + t * (end[0] - start[0]), start[1] + t * (end[1] - start[1])) for t in fractions]


def _sample_circle(count: int, radius: float, phase: float = 0.0, centre: Point = (0.5, 0.5)) -> list[Point]:
    """Return `count` evenly spaced points, clockwise from the top. `phase` is a fraction of their spacing."""
    angles = [tau * (i + phase) / count for i in range(count)]
    return [(centre[0] + radius * sin(a), centre[1] + radius * cos(a)) for a in angles]


def _sample_clusters(centres: list[Point], count: int, radius: float, phase: float = 0.0) -> list[Point]:
    return [point for centre in centres for point in _sample_circle(count, radius, phase, centre)]


def _sample_lattice(xs: list[float], ys: list[float]) -> list[Point]:
    return [(x, y) for x in xs for y in ys]


def _add_rotation(points: list[Point]) -> list[Point]:
    """Return `points`, then their rotation by 180° about the centre."""
    return [*points, *((1 - x, 1 - y) for x, y in points)]


def _add_reflection(points: list[Point]) -> list[Point]:
    """Return `points`, then their reflection in the line x + y = 1."""
    return [*points, *((1 - y, 1 - x) for x, y in points)]


def _build_symmetric(sheep: list[Point]) -> Dataset:
    """Return `sheep`, and a zombie at the 180° rotation of each."""
    return _build_dataset(sheep, _add_rotation(sheep)[len(sheep) :])


def _build_spiral(fractions: list[float]) -> Dataset:
    """Return two interleaved arms, with a row at each of `fractions` of their length."""
    polar_points = [(0.07 + 0.41 * t**0.65, tau * (0.17 + 1.3 * t**0.65)) for t in fractions]
    return _build_symmetric([(0.5 + radius * cos(angle), 0.5 + radius * sin(angle)) for radius, angle in polar_points])


_SQUARES = _sample_lattice([0.17, 0.5, 0.83], [0.17, 0.5, 0.83])

_CROWD_SHEEP = [
    *_sample_line((0.08, 0.4), (0.8, 0.9), 5),
    *_sample_line((0.1, 0.58), (0.58, 0.91), 4),
    (0.09, 0.76),
    (0.34, 0.92),
    (0.14, 0.92),
]
_ISLAND_CENTRES = [(0.28, 0.72), (0.72, 0.28)]
_PERIMETER = _sample_circle(8, 0.21, 0.5, _ISLAND_CENTRES[0])
_LATTICE_STEPS = [0.08, 0.29, 0.5, 0.71, 0.92]
_BORDER = [*_sample_lattice([0.08, 0.92], _LATTICE_STEPS), *_sample_lattice(_LATTICE_STEPS[1:-1], [0.08, 0.92])]

OUTLIER_POSITION = (0.76, 0.5)

_TRAINING_SETS = {
    "strip": _build_dataset(
        _sample_line((0.14, 0.86), (0.86, 0.14), 5),
        _add_rotation([*_sample_line((0.1, 0.46), (0.46, 0.1), 3), (0.11, 0.12)]),
    ),
    "corner": _build_dataset(
        _sample_lattice([0.6, 0.86], [0.14, 0.4]),
        [*_add_reflection([(0.33, 0.1), (0.33, 0.38), (0.1, 0.24)]), (0.33, 0.67), (0.13, 0.87)],
    ),
    "crowd": _build_symmetric(_CROWD_SHEEP),
    "island": _build_dataset(_sample_circle(6, 0.155), _sample_circle(12, 0.41)),
    "bow-tie": _build_dataset(
        _add_rotation([(0.62, 0.62), (0.88, 0.88), (0.66, 0.86), (0.86, 0.66)]),
        _add_rotation([(0.29, 0.71), (0.1, 0.9), (0.1, 0.68), (0.32, 0.9)]),
    ),
    "stripes": _build_dataset(
        _sample_lattice(_LATTICE_STEPS, [0.11, 0.63]), _sample_lattice(_LATTICE_STEPS, [0.37, 0.89])
    ),
    "windmill": _build_symmetric(
        [*_sample_circle(3, 0.19), *_sample_circle(3, 0.41, -0.08), *_sample_circle(3, 0.41, 0.08)]
    ),
    "castle": _build_dataset(_sample_lattice([0.26, 0.5, 0.74], [0.26, 0.5, 0.74]), _BORDER),
    "crossroads": _build_dataset(
        [(0.5, 0.5), *_sample_circle(4, 0.21), *_sample_circle(4, 0.42)],
        [*_sample_circle(4, 0.31, 0.5), *_sample_circle(4, 0.47, 0.31), *_sample_circle(4, 0.47, 0.69)],
    ),
    "two-islands": _build_dataset(
        _sample_clusters(_ISLAND_CENTRES, 4, 0.08),
        [(0.5, 0.5), *_add_rotation([*_PERIMETER[:2], *_PERIMETER[4:], (0.15, 0.15)])],
    ),
    "checkerboard": _build_dataset(
        _sample_clusters(_SQUARES[::2], 4, 0.09, 0.5), _sample_clusters(_SQUARES[1::2], 4, 0.09, 0.5)
    ),
    "ring": _build_dataset(_sample_circle(8, 0.24), [*_sample_circle(3, 0.065), *_sample_circle(12, 0.44)]),
    "spiral": _build_spiral([i / 19 for i in range(20)]),
    "stray": _build_dataset(
        [OUTLIER_POSITION, *_sample_lattice([0.1, 0.3], [0.14, 0.38, 0.62, 0.86])],
        [*_sample_lattice([0.55], [0.12, 0.37, 0.63, 0.88]), (0.76, 0.14), (0.76, 0.86), (0.92, 0.26), (0.92, 0.74)],
    ),
}
_TEST_SETS = {
    "strip": _build_dataset(
        _sample_line((0.23, 0.77), (0.77, 0.23), 4), _add_rotation([(0.1, 0.31), (0.32, 0.1), (0.2, 0.2)])
    ),
    "corner": _build_dataset(
        [(0.72, 0.28), (0.73, 0.1), (0.9, 0.27), (0.74, 0.41)], _add_reflection([(0.2, 0.1), (0.16, 0.5), (0.27, 0.25)])
    ),
    "crowd": _build_symmetric([(0.17, 0.46), (0.35, 0.59), (0.71, 0.84), (0.2, 0.74), (0.46, 0.92)]),
    "island": _build_dataset(_sample_circle(4, 0.085, 0.5), _sample_circle(6, 0.44, 0.25)),
    "bow-tie": _build_dataset(
        _add_rotation([(0.78, 0.79), (0.64, 0.73)]), _add_rotation([(0.2, 0.8), (0.08, 0.79), (0.21, 0.92)])
    ),
    "stripes": _build_symmetric([(0.19, 0.1), (0.6, 0.12), (0.19, 0.62), (0.4, 0.64), (0.81, 0.63)]),
    "windmill": _build_symmetric([*_sample_circle(3, 0.31), *_sample_circle(3, 0.45)[:2]]),
    "castle": _build_dataset(
        [*_sample_circle(4, 0.18, 0.5), *_add_rotation([(0.38, 0.73)])], _sample_circle(4, 0.45, 0.16)
    ),
    "crossroads": _build_dataset([*_sample_circle(4, 0.32), (0.5, 0.4), (0.5, 0.6)], _sample_circle(4, 0.48, 0.5)),
    "two-islands": _build_dataset(
        _add_rotation([(0.25, 0.75), (0.31, 0.69)]), _add_rotation([(0.3, 0.3), (0.1, 0.36), (0.38, 0.12)])
    ),
    "checkerboard": _build_dataset(_SQUARES[::2], [*_SQUARES[1::2], (0.5, 0.94)]),
    "ring": _build_dataset(_sample_circle(4, 0.225, 0.25), [(0.5, 0.5), *_sample_circle(4, 0.54, 0.5), (0.38, 0.95)]),
    "spiral": _build_spiral([(i + 0.5) / 19 for i in range(1, 19, 4)]),
    "stray": _build_dataset(
        [(0.2, 0.26), (0.2, 0.5), (0.2, 0.74), (0.08, 0.5), (0.2, 0.92)],
        [*_sample_circle(3, 0.06, 0.25, OUTLIER_POSITION), (0.66, 0.8), (0.68, 0.2)],
    ),
}
_PLAIN_PARS = {"bow-tie": 2, "stripes": 3, "windmill": 3, "castle": 4, "crossroads": 4}
_CROWDED_PARS = {"two-islands": 4, "checkerboard": 4, "ring": 5, "spiral": 6}


def _build_puzzle(puzzle_id: str, par: int, kind: PuzzleKind = "plain") -> Puzzle:
    """The name is that of the puzzle's notebook page."""
    return Puzzle(puzzle_id, NOTEBOOK.titles[puzzle_id], par, _TRAINING_SETS[puzzle_id], _TEST_SETS[puzzle_id], kind)


STRIP, ISLAND = _build_puzzle("strip", 2), _build_puzzle("island", 3)
LOST_SHEEP = _build_puzzle("stray", 1)
"""Linearly separable, except for one outlier in the training set."""
GEOMETRIC_PUZZLES = (
    STRIP,
    _build_puzzle("corner", 2),
    _build_puzzle("crowd", 1),
    ISLAND,
    *(_build_puzzle(puzzle_id, par) for puzzle_id, par in _PLAIN_PARS.items()),
    *(_build_puzzle(puzzle_id, par, "crowded") for puzzle_id, par in _CROWDED_PARS.items()),
)
POND = _build_dataset(_sample_circle(12, 0.4), _sample_circle(3, 0.15))
"""The outer class is dense enough that two lines cannot separate the inner one."""
