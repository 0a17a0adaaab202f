"""Labelled rows."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isfinite
from operator import eq

from pylab.lab.metrics import Metrics
from pylab.nn.columns import Column
from pylab.nn.network import Network, predict_from_outputs

MAX_CLASSES = 8
MAX_SOLVER_UNITS = 8
"""The largest first layer that the solver, and so the child's controls, offer."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Dataset:
    """Each row is an example's inputs, then its label in `range(class_count)`."""

    rows: tuple[tuple[float, ...], ...] = ()
    class_count: int = 2

    def __post_init__(self) -> None:
        if not 2 <= self.class_count <= MAX_CLASSES:
            raise ValueError(f"class_count is {self.class_count}; expected 2 to {MAX_CLASSES}")
        width, labels = max(2, len(self.rows[0])) if self.rows else 2, set(range(self.class_count))
        for index, row in enumerate(self.rows):
            if len(row) != width or row[-1] not in labels or not all(map(isfinite, row)):
                raise ValueError(f"row {index} is not {width - 1} finite inputs and a label below {self.class_count}")

    @classmethod
    def from_rows(cls, rows: Iterable[Sequence[float]], class_count: int = 2) -> "Dataset":
        return cls(tuple(map(tuple, rows)), class_count)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def columns(self) -> list[Column]:
        """A column per input. An empty dataset has two empty columns."""
        columns: list[Column] = list(zip(*self.rows))
        return columns[:-1] or [(), ()]

    @cached_property
    def labels(self) -> list[int]:
        return [int(row[-1]) for row in self.rows]

    def select_rows(self, indices: Iterable[int]) -> "Dataset":
        """Return the dataset of the rows at `indices`."""
        return Dataset(tuple([self.rows[index] for index in indices]), self.class_count)

    def check_outputs(self, outputs: Column) -> list[bool]:
        """Return, for each row, whether its value in `outputs`, the probability of class 1, predicts its label."""
        return [(p >= 0.5) == label for p, label in zip(outputs, self.labels)]

    def evaluate_outputs(self, outputs: Column) -> Metrics:
        """Return the metrics of `outputs`, which holds the probability of class 1 for each row."""
        return Metrics.from_predictions(self.labels, predict_from_outputs([outputs]), self.class_count)

    def check_predictions(self, network: Network) -> Sequence[bool]:
        """Return, for each row, whether `network` predicts its label."""
        return list(map(eq, self._predict_labels(network), self.labels))

    def evaluate(self, network: Network) -> Metrics:
        """Return the metrics of `network`, without a loss."""
        return Metrics.from_predictions(self.labels, self._predict_labels(network), self.class_count)

    def _predict_labels(self, network: Network) -> list[int]:
        """Return the predictions of `network`. Every view of a run needs them, so the latest are cached."""
        for cached_network, predictions in self._prediction_cache:
            if cached_network == network:
                return predictions
        predictions = network.predict_labels(self.columns) if self.rows else []
        self._prediction_cache.append((network, predictions))
        return predictions

    @cached_property
    def _prediction_cache(self) -> deque[tuple[Network, list[int]]]:
        return deque(maxlen=4)
