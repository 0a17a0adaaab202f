"""Trains a classifier of drawings.

Hidden weights that start at 0 stay in the span of the training rows under gradient descent. The network therefore
takes a drawing's coordinates in that span, which are far fewer than its features, and learns the same function.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist, hypot, sqrt
from operator import sub
from typing import NamedTuple

from pylab.lab.dataset import Dataset
from pylab.lab.doodles.drawing import Drawing
from pylab.lab.doodles.features import compute_features
from pylab.lab.jobs import Job, scale_progress
from pylab.lab.run import TrainingConfig, TrainingRun
from pylab.lab.training import train
from pylab.nn.columns import Column, dot
from pylab.nn.network import Network, count_output_units, predict_from_outputs

MAX_CLASS_SIZE = 40
MAX_INPUTS = 56
"""Above this many drawings, the span is that of the means of small groups, which keeps the cost linear."""
HIDDEN_UNIT_COUNT = 8
CONFIG = TrainingConfig((HIDDEN_UNIT_COUNT,), learning_rate=0.4, step_count=24, seed=0, activation="tanh")
_INPUT_NORM = 3.0
"""The root mean square length of the training rows."""
_MIN_NORM = 1e-6


class Prediction(NamedTuple):
    label: int
    probabilities: list[float]
    hidden_activations: list[float]


@dataclass(frozen=True)
class Projection:
    """Maps features to network inputs: their offset from `mean`, along each vector of `basis`, times `scale`."""

    mean: Column
    basis: Sequence[Column]
    scale: float

    def apply(self, features: Column) -> list[float]:
        offset = list(map(sub, features, self.mean))
        return [self.scale * dot(offset, vector) for vector in self.basis]


@dataclass(frozen=True, eq=False)
class DrawingClassifier:
    projection: Projection
    run: TrainingRun

    @cached_property
    def network(self) -> Network:
        return self.run.get_network()

    def forward(self, drawings: Sequence[Drawing]) -> list[Sequence[Column]]:
        """Return the network's inputs, hidden activations and outputs for the non-empty `drawings`."""
        return self.network.forward(list(zip(*(self.projection.apply(compute_features(each)) for each in drawings))))

    def predict(self, drawing: Drawing) -> Prediction:
        """Classify the non-empty `drawing`."""
        _inputs, hidden, outputs = self.forward([drawing])
        probabilities = [column[0] for column in outputs]
        if len(probabilities) == 1:
            probabilities.insert(0, 1.0 - probabilities[0])
        return Prediction(predict_from_outputs(outputs)[0], probabilities, [column[0] for column in hidden])


def train_classifier(classes: Sequence[Sequence[Drawing]]) -> Job[DrawingClassifier]:
    """Train on the drawings of 2 to 8 non-empty `classes`."""
    drawing_count = sum(map(len, classes))
    class_features: list[list[Column]] = [[] for _ in classes]
    for features, drawings in zip(class_features, classes):
        for drawing in drawings:
            features.append(compute_features(drawing))
            yield 0.4 * sum(map(len, class_features)) / drawing_count
    return (yield from scale_progress(0.4, 1.0, train_on_features(class_features)))


def train_on_features(class_features: Sequence[Sequence[Column]]) -> Job[DrawingClassifier]:
    """Train on the feature vectors of each class. The rows of a small class are repeated, to balance it."""
    projection = yield from scale_progress(0.0, 0.15, _fit_projection(class_features))
    rows, largest_size = [], max(map(len, class_features))
    for label, features in enumerate(class_features):
        for vector in features:
            rows += [(*projection.apply(vector), label)] * round(largest_size / len(features))
            yield 0.15
    dataset = Dataset.from_rows(rows, len(class_features))
    network = _create_network(len(projection.basis), len(class_features))
    return DrawingClassifier(projection, (yield from scale_progress(0.15, 1.0, train(dataset, CONFIG, network))))


def _compute_mean(vectors: Sequence[Column]) -> Column:
    return vectors[0] if len(vectors) == 1 else [sum(values) / len(vectors) for values in zip(*vectors)]


def _fit_projection(class_features: Sequence[Sequence[Column]]) -> Job[Projection]:
    """Return the projection onto an orthonormal basis (Gram-Schmidt) of the centred `class_features`."""
    mean = _compute_mean([_compute_mean(features) for features in class_features])
    vectors = [vector for features in class_features for vector in features]
    group_count = MAX_INPUTS if len(vectors) <= MAX_INPUTS else MAX_INPUTS // len(class_features)
    groups = [features[i::group_count] for features in class_features for i in range(min(group_count, len(features)))]
    basis: list[Column] = []
    for index, group in enumerate(groups):
        residual = list(map(sub, _compute_mean(group), mean))
        if coefficients := [dot(residual, vector) for vector in basis]:
            residual = [value - dot(coefficients, components) for value, components in zip(residual, zip(*basis))]
        if (norm := hypot(*residual)) > _MIN_NORM:
            basis.append([value / norm for value in residual])
        yield index / len(groups)
    spread = sqrt(sum(dist(vector, mean) ** 2 for vector in vectors) / len(vectors))
    return Projection(mean, basis or [[0.0] * len(mean)], _INPUT_NORM / max(spread, _MIN_NORM))


def _create_network(input_count: int, class_count: int) -> Network:
    """Return zero hidden weights under orthogonal output weights: rows of a Hadamard matrix."""
    output_count = count_output_units(class_count)
    hidden_layer = [[0.0] * (input_count + 1) for _ in range(HIDDEN_UNIT_COUNT)]
    output_layer = [
        [*(0.5 * (-1) ** (row & column).bit_count() for column in range(HIDDEN_UNIT_COUNT)), 0.0]
        for row in range(1, output_count + 1)
    ]
    return Network([hidden_layer, output_layer], "tanh", "sigmoid" if output_count == 1 else "softmax")
