"""A question that needs no reading: a picture, and three pictures to choose from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from htpy import Node

T = TypeVar("T")


class Option(NamedTuple):
    picture: Node
    label: str
    """Translated. It is read aloud, and shown to the teacher."""


class Question(NamedTuple):
    speech: str
    picture: Node
    options: Sequence[Option]
    find_answer: Callable[[], int]
    """Returns the index of the correct option, training networks where the question is about one."""


QuestionBuilder = Callable[[int], Question]
"""Takes the case: 0 before the lesson, and 1 after it."""


def find_best_index(values: Sequence[T], score: Callable[[T], float]) -> int:
    """Return the index of the only one of `values` with the highest `score`."""
    scores = list(map(score, values))
    if scores.count(max(scores)) != 1:
        raise ValueError(f"the options score {scores}; expected one best option")
    return scores.index(max(scores))
