"""Splits a dataset into training and test rows, computes its features and standardizes them."""

from collections.abc import Sequence
from dataclasses import dataclass

from pylab.lab.dataset import Dataset
from pylab.lab.examples import hold_out
from pylab.lab.jobs import Job
from pylab.lab.preprocessing.features import FeatureName, compute_features
from pylab.lab.preprocessing.scaling import StandardScaler
from pylab.nn.columns import Column

MAX_Z_SCORE = 1e6
"""Standardized values are clipped to this magnitude, so that an outlier in the test set cannot overflow a sum."""


@dataclass(frozen=True, eq=False)
class TrainTestSplit:
    """`dataset` is in raw units. `training_set` and `test_set` are its transformed rows at the indices."""

    dataset: Dataset
    features: Sequence[FeatureName]
    scaler: StandardScaler
    train_indices: list[int]
    test_indices: list[int]
    training_set: Dataset
    test_set: Dataset

    def transform(self, columns: Sequence[Column]) -> list[Column]:
        """Return the network's inputs for `columns`, which are in the units of `dataset`."""
        return _standardize(compute_features(columns, self.features), self.scaler)


def _standardize(columns: Sequence[Column], scaler: StandardScaler) -> list[Column]:
    return [
        [x if -MAX_Z_SCORE < x < MAX_Z_SCORE else MAX_Z_SCORE if x > 0 else -MAX_Z_SCORE for x in column]
        for column in scaler.transform(columns)
    ]


def split_dataset(
    dataset: Dataset, features: Sequence[FeatureName], test_fraction: float, seed: int
) -> Job[TrainTestSplit]:
    """Hold out `test_fraction` of each class, chosen by `seed`. The scaler is fitted to the training rows alone."""
    train_indices, test_indices = hold_out(dataset, test_fraction, seed)
    columns, scaler = compute_features(dataset.columns, features), StandardScaler([], [])
    inputs: list[Column] = []
    for column in columns:
        yield len(inputs) / len(columns)
        column_scaler = StandardScaler.fit([[column[index] for index in train_indices]])
        inputs += _standardize([column], column_scaler)
        scaler = StandardScaler(scaler.means + column_scaler.means, scaler.scales + column_scaler.scales)
    rows, subsets = list(zip(*inputs, dataset.labels)), []
    for indices in (train_indices, test_indices):
        yield 1.0
        subsets.append(Dataset(tuple([rows[index] for index in indices]), dataset.class_count))
    return TrainTestSplit(dataset, features, scaler, train_indices, test_indices, *subsets)
