"""Limits on stored fields, declared as `Annotated[int, OneOf(range(4))]` and checked when a record is read."""

from collections.abc import Container, Sized
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class OneOf:
    values: Container[object]

    def __call__(self, value: object) -> bool:
        return value in self.values


@dataclass(frozen=True, eq=False)
class Between:
    """Both bounds are inclusive."""

    minimum: float
    maximum: float = float("inf")

    def __call__(self, value: float) -> bool:
        return self.minimum <= value <= self.maximum


@dataclass(frozen=True, eq=False)
class MaxLength:
    length: int

    def __call__(self, value: Sized) -> bool:
        return len(value) <= self.length
