"""A dataset prepared for the solver: standardized and divided into batches."""

from math import sqrt

from pylab.lab.dataset import Dataset
from pylab.lab.preprocessing.scaling import StandardScaler
from pylab.lab.training import Chunk
from pylab.nn.rng import Mulberry32

BASE_LEARNING_RATE = 0.3
MAX_BATCH_SIZE = 400
"""Up to this many rows, training is full-batch. A larger dataset is shuffled once, and its batches are cycled."""


class StandardizedDataset:
    """`batches` are standardized, for training. `raw_batches` are the same rows in raw units, for evaluation."""

    def __init__(self, dataset: Dataset) -> None:
        self.dataset, self.scaler = dataset, StandardScaler.fit(dataset.columns)
        self.input_count = len(dataset.columns)
        self.learning_rate = round(BASE_LEARNING_RATE * sqrt(2 / max(2, self.input_count)), 2)
        indices, batch_count = list(range(len(dataset))), -(-len(dataset) // MAX_BATCH_SIZE)
        if batch_count > 1:
            Mulberry32(0).shuffle(indices)
        subsets = [dataset.select_rows(indices[offset::batch_count]) for offset in range(batch_count)]
        self.raw_batches = [Chunk(subset.columns, subset.labels) for subset in subsets]
        self.batches = [Chunk(self.scaler.transform(columns), labels) for columns, labels in self.raw_batches]
