"""Optimizers: gradient descent and Adam."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Literal

OptimizerName = Literal["descent", "adam"]
Optimizer = Callable[[Sequence[float], Sequence[float]], list[float]]
"""Maps (weights, gradients) to the updated weights."""


class GradientDescent:
    """Gradient descent without momentum."""

    def __init__(self, learning_rate: float) -> None:
        self.learning_rate = learning_rate

    def __call__(self, weights: Sequence[float], gradients: Sequence[float]) -> list[float]:
        rate = self.learning_rate
        return [weight - rate * gradient for weight, gradient in zip(weights, gradients)]


@dataclass
class Adam:
    """Adam (Kingma and Ba, 2014), with β₁ = 0.9, β₂ = 0.999 and ε = 1e-8. A shallow copy resumes from the same
    state.
    """

    learning_rate: float
    step_count: int = 0
    first_moments: list[float] = field(default_factory=list)
    second_moments: list[float] = field(default_factory=list)

    def __call__(self, weights: Sequence[float], gradients: Sequence[float]) -> list[float]:
        if not self.step_count:
            self.first_moments = self.second_moments = [0.0] * len(weights)
        self.step_count += 1
        self.first_moments = [0.9 * m + 0.1 * g for m, g in zip(self.first_moments, gradients)]
        self.second_moments = [0.999 * v + 0.001 * g * g for v, g in zip(self.second_moments, gradients)]
        rate, scale = self.learning_rate / (1 - 0.9**self.step_count), 1 / (1 - 0.999**self.step_count)
        return [
            w - rate * m / (sqrt(v * scale) + 1e-8) for w, m, v in zip(weights, self.first_moments, self.second_moments)
        ]


OPTIMIZERS: dict[OptimizerName, Callable[[float], Optimizer]] = {"descent": GradientDescent, "adam": Adam}
