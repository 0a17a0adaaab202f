"""The `craftlab` module that scripts import `draw` from."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from math import isfinite
from types import ModuleType
from typing import Any

from .output import SendReport

Rows = Iterable[Sequence[float]]
Predictor = Callable[[float, float], float]

MAX_ANIMAL_COUNT, MAX_FENCE_COUNT = 1000, 24
MAX_MAGNITUDE = 1e100
GRID_SIZE = 25
MIN_FRAME_SECONDS = 0.05
"""Slows a training loop that calls `draw`, so that it can be watched."""


class DrawError(ValueError):
    """An argument of `draw` is invalid. `suspects` are the values to look for in the source, most specific first."""

    def __init__(self, message: str, *suspects: object) -> None:
        super().__init__(message)
        self.suspects = suspects


class AnimalError(DrawError):
    pass


class FenceError(DrawError):
    pass


class AnimalCountError(DrawError):
    pass


class FenceCountError(DrawError):
    pass


class GuessError(DrawError):
    """`guess` returned something other than a finite number. `repeat_call` makes the same call again."""

    def __init__(self, value: object, repeat_call: Callable[[], object]) -> None:
        super().__init__(f"guess returned {value!r:.60}; expected a finite number, True or False", value)
        self.repeat_call = repeat_call


def _parse_rows(
    rows: Any, noun: str, max_count: int, row_error: type[DrawError], count_error: type[DrawError]
) -> list[list[float]]:
    if not isinstance(rows, Iterable):
        raise row_error(f"{noun} is {rows!r:.60}; expected a list", rows)
    rows = list(islice(rows, 100 * max_count))
    if len(rows) > max_count:
        raise count_error(f"too many {noun}; expected at most {max_count}", len(rows))
    triples = []
    for row in rows:
        values = list(islice(row, 4)) if isinstance(row, Iterable) else []
        invalid_values = [value for value in values if not _is_drawable_number(value)]
        if invalid_values or len(values) != 3:
            raise row_error(f"{noun} contains {row!r:.60}; expected three numbers, all finite", *invalid_values, row)
        if row_error is AnimalError and float(values[2]) not in (0, 1):
            raise AnimalError(f"{noun} contains {row!r:.60}; expected a kind of 0 or 1", row)
        triples.append([float(value) for value in values])
    return triples


def _is_drawable_number(value: Any) -> bool:
    try:
        return abs(float(value)) <= MAX_MAGNITUDE
    except (TypeError, ValueError, OverflowError):
        return False


def _compute_axis_range(values: Sequence[float]) -> list[float]:
    """Return [0, 1] if `values` are strictly inside it, or else their own range with a margin."""
    if all(0 < value < 1 for value in values):
        return [0.0, 1.0]
    margin = max(max(values) - min(values), 1e-6 * abs(values[0])) / 8 or 1.0
    return [min(values) - margin, max(values) + margin]


def _evaluate_guess(guess: Predictor, x: float, y: float) -> float:
    output: object = guess(x, y)
    if not (isinstance(output, int | float) and isfinite(output)):
        raise GuessError(output, partial(guess, x, y))
    return float(output)


def _build_drawing(animals: Rows, fences: Rows, guess: Predictor | None) -> dict[str, object]:
    """Return a `Drawing` report. `guess` is evaluated at each animal, and then on a grid, row by row from the top."""
    rows = _parse_rows(animals, "animals", MAX_ANIMAL_COUNT, AnimalError, AnimalCountError)
    boundaries = _parse_rows(fences, "fences", MAX_FENCE_COUNT, FenceError, FenceCountError)
    bounds = [bound for axis in (0, 1) for bound in _compute_axis_range([row[axis] for row in rows])]
    left, right, bottom, top = bounds
    fractions = [i / (GRID_SIZE - 1) for i in range(GRID_SIZE)]
    grid = [(left + u * (right - left), top - v * (top - bottom)) for v in fractions for u in fractions]
    outputs = [_evaluate_guess(guess, x, y) for x, y, *_ in (*rows, *grid)] if guess else []
    return {"rows": rows, "boundaries": boundaries, "bounds": bounds, "outputs": outputs}


def create_craftlab_module(send_report: SendReport) -> ModuleType:
    def draw(animals: Rows = (), fences: Rows = (), guess: Predictor | None = None) -> None:
        """Show animals (x, y, kind) and fences (w1, w2, b), and shade the ground where guess(x, y) >= 0.5."""
        deadline = time.monotonic() + MIN_FRAME_SECONDS
        send_report("drawing", json.dumps(_build_drawing(animals, fences, guess)))
        time.sleep(max(0.0, deadline - time.monotonic()))

    module = ModuleType("craftlab")
    vars(module)["draw"] = draw
    return module
