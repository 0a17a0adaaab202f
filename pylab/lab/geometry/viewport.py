"""Maps a rectangle of the plane onto the unit square, in which everything is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pylab.lab.dataset import Dataset, Point
from pylab.nn.columns import Column
from pylab.nn.network import Network


@dataclass(frozen=True)
class Viewport:
    """A rectangle in data coordinates."""

    left: float = 0.0
    right: float = 1.0
    bottom: float = 0.0
    top: float = 1.0

    def __post_init__(self) -> None:
        if not (self.left < self.right and self.bottom < self.top):
            raise ValueError(f"got {self}; expected left < right and bottom < top")

    @classmethod
    def fit(cls, columns: Sequence[Column]) -> "Viewport":
        """Return a viewport around the points in two `columns`, with a small margin."""
        bounds: list[float] = []
        for column in columns:
            low, high = min(column), max(column)
            margin = 0.06 * (high - low) or max(1.0, abs(low) / 10)
            bounds += low - margin, high + margin
        return cls(*bounds)

    def normalize_point(self, x: float, y: float) -> Point:
        """Convert (`x`, `y`) from data coordinates to the unit square."""
        return (x - self.left) / (self.right - self.left), (y - self.bottom) / (self.top - self.bottom)

    def denormalize_point(self, x: float, y: float) -> Point:
        """Convert (`x`, `y`) from the unit square to data coordinates."""
        return self.left + x * (self.right - self.left), self.bottom + y * (self.top - self.bottom)

    def normalize_dataset(self, dataset: Dataset) -> Dataset:
        """Return `dataset` with its inputs converted to the unit square."""
        return dataset if self == UNIT_VIEWPORT else _normalize_dataset(self, dataset)

    def normalize_network(self, network: Network) -> Network:
        """Convert `network`, which takes data coordinates, to the equivalent network on the unit square."""
        width, height = self.right - self.left, self.top - self.bottom
        first_layer = [[a * width, b * height, c + a * self.left + b * self.bottom] for a, b, c in network.layers[0]]
        return network.with_layers([first_layer, *network.layers[1:]])


UNIT_VIEWPORT = Viewport()


@lru_cache(4)
def _normalize_dataset(viewport: Viewport, dataset: Dataset) -> Dataset:
    """Cached, because every frame of a playback normalizes the same `dataset`."""
    rows = ((*viewport.normalize_point(x, y), label) for x, y, label in dataset.rows)
    return Dataset.from_rows(rows, dataset.class_count)
