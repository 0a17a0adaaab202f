"""The reports that the sandbox sends. A user's script can forge them, so they are validated like stored records."""

import json
from dataclasses import dataclass, field
from math import isqrt
from typing import TypeVar

from pylab.lab import Dataset
from pylab.lab.geometry.viewport import Viewport
from pylab.storage.serializer import deserialize_value

T = TypeVar("T")

MAX_REPORT_LENGTH = 400_000
Triple = tuple[float, float, float]


def parse_report(report_type: type[T], text: str) -> T | None:
    """Return the JSON `text` as a `report_type`, or None if it is invalid or longer than `MAX_REPORT_LENGTH`."""
    try:
        return deserialize_value(report_type, json.loads(text)) if len(text) <= MAX_REPORT_LENGTH else None
    except (ValueError, RecursionError):
        return None


@dataclass(frozen=True)
class RunReports:
    """The latest report of each type from one run. `drawing` is a `Drawing` and `result` a `RunResult`, as JSON."""

    run_id: int
    started: str | None = None
    drawing: str = ""
    result: str | None = None
    crash: str | None = None
    startup_error: str | None = None


@dataclass(frozen=True)
class Drawing:
    """The arguments of `draw`. `outputs` is empty, or has one value per row followed by a square grid."""

    rows: list[Triple] = field(default_factory=list)
    boundaries: list[Triple] = field(default_factory=list)
    bounds: tuple[float, float, float, float] = (0, 1, 0, 1)
    outputs: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        Viewport(*self.bounds).normalize_dataset(Dataset.from_rows(self.rows))
        values = [value for row in (*self.rows, *self.boundaries, self.bounds) for value in row]
        is_square = self.grid_size > 1 and self.grid_size**2 == len(self.outputs) - len(self.rows)
        if max(map(abs, values)) > 1e101 or (self.outputs and not is_square):
            raise ValueError(
                f"a value exceeds 1e101, or {len(self.outputs)} outputs do not fit the rows and a square grid"
            )

    @property
    def grid_size(self) -> int:
        return isqrt(max(0, len(self.outputs) - len(self.rows)))


@dataclass(frozen=True)
class ScriptError:
    """`line` is a line of the script, or 0. `name` is the variable, function or module concerned."""

    type_name: str
    message: str = ""
    name: str = ""
    traceback: str = ""
    line: int = 0


@dataclass(frozen=True)
class RunResult:
    """`probe_json` is the value of a challenge's probe. `output_tail` is the end of the printed text."""

    error: ScriptError | None = None
    probe_json: str = ""
    output_tail: str = ""
