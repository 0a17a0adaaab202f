"""The seeded random number generator (RNG), which gives the same sequence on every platform."""

import math
from collections.abc import MutableSequence
from typing import Any

UINT32_MASK = 0xFFFFFFFF


class Mulberry32:
    """The mulberry32 generator (Tommy Ettinger's, public domain)."""

    def __init__(self, seed: int) -> None:
        self._state = seed & UINT32_MASK

    def random(self) -> float:
        """Return a uniform sample from [0, 1)."""
        self._state = t = (self._state + 0x6D2B79F5) & UINT32_MASK
        t = (t ^ t >> 15) * (t | 1) & UINT32_MASK
        t ^= t + (t ^ t >> 7) * (t | 61) & UINT32_MASK
        return (t ^ t >> 14) / 2**32

    def uniform_signed(self) -> float:
        """Return a uniform sample from [-1, 1)."""
        return 2 * self.random() - 1

    def uniform(self, low: float, high: float) -> float:
        """Return a uniform sample from [`low`, `high`)."""
        return low + (high - low) * self.random()

    def randrange(self, stop: int) -> int:
        """Return a uniform integer from 0 to `stop` - 1."""
        return int(self.random() * stop)

    def normal_pair(self, sigma: float) -> tuple[float, float]:
        """Return two independent normal samples with mean 0 and standard deviation `sigma` (Box-Muller)."""
        radius = sigma * math.sqrt(-2 * math.log(1 - self.random()))
        angle = 2 * math.pi * self.random()
        return radius * math.cos(angle), radius * math.sin(angle)

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Shuffle `items` in place (Fisher-Yates)."""
        for i in range(len(items) - 1, 0, -1):
            j = self.randrange(i + 1)
            items[i], items[j] = items[j], items[i]
