"""Classification metrics."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import nan

ConfusionMatrix = tuple[tuple[int, ...], ...]
"""Row counts, indexed by the true label and then by the predicted label."""


@dataclass(frozen=True)
class Metrics:
    """The result of classifying some rows. The positive class is label 1, and the negative class is label 0."""

    confusion_matrix: ConfusionMatrix
    loss: float = field(default=nan, compare=False)
    """The mean cross-entropy without penalties, or NaN if only the predictions were evaluated."""

    @classmethod
    def from_predictions(
        cls, labels: Iterable[int], predictions: Iterable[int], class_count: int, loss: float = nan
    ) -> "Metrics":
        """Return the metrics of `predictions` against the true `labels`, both in `range(class_count)`."""
        counts = [[0] * class_count for _ in range(class_count)]
        for label, prediction in zip(labels, predictions):
            counts[label][prediction] += 1
        return cls(tuple(map(tuple, counts)), loss)

    @property
    def class_totals(self) -> list[int]:
        """The number of rows of each class."""
        return list(map(sum, self.confusion_matrix))

    @property
    def class_correct_counts(self) -> list[int]:
        """The number of correctly classified rows of each class."""
        return [row[label] for label, row in enumerate(self.confusion_matrix)]

    @property
    def correct_count(self) -> int:
        return sum(self.class_correct_counts)

    @property
    def total_count(self) -> int:
        return sum(self.class_totals)

    @property
    def accuracy(self) -> float:
        """The fraction of correct rows, or 0.0 if there are no rows."""
        return self.correct_count / (self.total_count or 1)

    @property
    def counts(self) -> dict[str, int]:
        """The values of a message's `{hits}` and `{total}`."""
        return {"hits": self.correct_count, "total": self.total_count}

    @property
    def is_perfect(self) -> bool:
        return self.correct_count == self.total_count

    @property
    def true_positive_count(self) -> int:
        return self.confusion_matrix[1][1]

    @property
    def positive_count(self) -> int:
        return sum(self.confusion_matrix[1])

    @property
    def true_negative_count(self) -> int:
        return self.confusion_matrix[0][0]

    @property
    def negative_count(self) -> int:
        return sum(self.confusion_matrix[0])
