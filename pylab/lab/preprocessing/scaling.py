"""Standardization of inputs, so that one learning rate suits every dataset."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, hypot, sqrt

from pylab.nn.columns import Column
from pylab.nn.network import Network

MIN_SCALE = 1e-303
"""A column with a smaller standard deviation is treated as constant, since its weights could overflow."""


@dataclass(frozen=True)
class StandardScaler:
    """Each column's mean and standard deviation. A constant column becomes all zeros."""

    means: list[float]
    scales: list[float]

    @classmethod
    def fit(cls, columns: Sequence[Column]) -> "StandardScaler":
        """Return the scaler that gives each of `columns` mean 0 and standard deviation 1."""
        means, scales = [], []
        for column in columns:
            mean = column[0] + fsum([value - column[0] for value in column]) / len(column)
            scale = hypot(*[value - mean for value in column]) / sqrt(len(column))
            means.append(mean)
            scales.append(scale if scale > MIN_SCALE else max(1.0, abs(mean)))
        return cls(means, scales)

    def transform(self, columns: Sequence[Column]) -> list[Column]:
        """Return `columns`, standardized."""
        return [[(x - c) / s for x in column] for column, c, s in zip(columns, self.means, self.scales)]

    def to_standardized_network(self, network: Network) -> Network:
        """Convert `network`, which takes raw inputs, to the equivalent network on standardized inputs."""
        first_layer = [
            [*(w * s for w, s in zip(weights, self.scales)), bias + self._dot_means(weights)]
            for *weights, bias in network.layers[0]
        ]
        return network.with_layers([first_layer, *network.layers[1:]])

    def to_raw_network(self, network: Network) -> Network:
        """Convert `network`, which takes standardized inputs, to the equivalent network on raw inputs."""
        first_layer = []
        for *scaled, bias in network.layers[0]:
            weights = [w / s for w, s in zip(scaled, self.scales)]
            first_layer.append([*weights, bias - self._dot_means(weights)])
        return network.with_layers([first_layer, *network.layers[1:]])

    def _dot_means(self, weights: Sequence[float]) -> float:
        return fsum([w * c for w, c in zip(weights, self.means)])
