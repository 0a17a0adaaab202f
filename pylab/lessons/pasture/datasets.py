"""The Pasture's datasets and River Valley's exact training configurations."""

from pylab.animals import SHEEP, ZOMBIE
from pylab.lab import Dataset, Point, TrainingConfig


def _build_dataset(sheep: list[Point], zombies: list[Point]) -> Dataset:
    return Dataset.from_rows([*((x, y, SHEEP) for x, y in sheep), *((x, y, ZOMBIE) for x, y in zombies)])


RIVER = Dataset.from_rows(
    [
        *((0.1, 0.2, ZOMBIE), (0.15, 0.5, ZOMBIE), (0.1, 0.8, ZOMBIE)),
        *((0.45, 0.25, SHEEP), (0.5, 0.5, SHEEP), (0.48, 0.75, SHEEP)),
        *((0.85, 0.2, ZOMBIE), (0.9, 0.5, ZOMBIE), (0.85, 0.8, ZOMBIE)),
    ]
)
RIVER_TEST_SET = _build_dataset(
    [(0.5, 0.1), (0.43, 0.4), (0.55, 0.63), (0.47, 0.9)],
    [(0.07, 0.36), (0.16, 0.66), (0.08, 0.92), (0.92, 0.1), (0.82, 0.37), (0.93, 0.68)],
)
ONE_UNIT_CONFIG = TrainingConfig(hidden_sizes=(), learning_rate=1.2, step_count=80, seed=43)
ONE_UNIT_LONG_CONFIG = TrainingConfig(hidden_sizes=(), learning_rate=1.2, step_count=360, seed=43)
TWO_UNIT_CONFIG = TrainingConfig(hidden_sizes=(2,), learning_rate=2.5, step_count=360, seed=43)

EASY = _build_dataset(
    [(0.14, 0.84), (0.36, 0.88), (0.27, 0.66), (0.1, 0.5), (0.5, 0.76)],
    [(0.56, 0.14), (0.72, 0.34), (0.88, 0.16), (0.9, 0.5)],
)
EASY_TEST_SET = _build_dataset(
    [(0.2, 0.93), (0.08, 0.68), (0.42, 0.68), (0.22, 0.48)], [(0.7, 0.1), (0.62, 0.28), (0.82, 0.4), (0.93, 0.3)]
)

HORIZONTAL_STRIP = _build_dataset(
    [(0.22, 0.5), (0.5, 0.53), (0.78, 0.48)],
    [(0.2, 0.86), (0.5, 0.89), (0.8, 0.85), (0.2, 0.13), (0.5, 0.11), (0.8, 0.15)],
)
HORIZONTAL_STRIP_TEST_SET = _build_dataset(
    [(0.1, 0.52), (0.37, 0.46), (0.64, 0.55), (0.9, 0.5)],
    [(0.08, 0.9), (0.36, 0.83), (0.68, 0.92), (0.35, 0.08), (0.66, 0.18), (0.92, 0.1)],
)

CORNER = _build_dataset(
    [(0.14, 0.86), (0.36, 0.84), (0.15, 0.64), (0.38, 0.62)],
    [(0.72, 0.88), (0.7, 0.64), (0.88, 0.46), (0.66, 0.28), (0.4, 0.26), (0.13, 0.28), (0.86, 0.14), (0.26, 0.1)],
)
SLOPE = _build_dataset(
    [(0.16, 0.18), (0.38, 0.4), (0.6, 0.6), (0.83, 0.82)],
    [(0.1, 0.6), (0.28, 0.76), (0.46, 0.9), (0.12, 0.88), (0.55, 0.1), (0.72, 0.26), (0.9, 0.42), (0.88, 0.12)],
)
ISLAND = _build_dataset(
    [(0.5, 0.68), (0.68, 0.5), (0.5, 0.32), (0.32, 0.5)],
    [(0.5, 0.88), (0.78, 0.77), (0.88, 0.5), (0.78, 0.23), (0.5, 0.12), (0.22, 0.23), (0.12, 0.5), (0.22, 0.77)],
)
