"""A drawing: polylines with integer coordinates, packed so that it is hashable and cheap to store."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from math import ceil, dist

from pylab.lab.dataset import Point

MAX_COORDINATE = 255
MAX_STROKES = 200
MAX_POINTS = 1500

Polyline = Sequence[Point]


@dataclass(frozen=True)
class Drawing:
    """`packed_strokes` holds a hexadecimal string per stroke, with a byte for each x and each y."""

    packed_strokes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        stroke_count, point_count = len(self.packed_strokes), sum(map(len, self.packed_strokes)) // 4
        if stroke_count > MAX_STROKES or point_count > MAX_POINTS:
            raise ValueError(
                f"got {stroke_count} strokes and {point_count} points; expected at most {MAX_STROKES} and {MAX_POINTS}"
            )
        for index, packed in enumerate(self.packed_strokes):
            if (byte_count := len(bytes.fromhex(packed))) == 0 or byte_count % 2:
                raise ValueError(f"stroke {index} has {byte_count} bytes; expected a positive even number")

    @classmethod
    def from_strokes(cls, strokes: Iterable[Polyline]) -> "Drawing":
        """Return the drawing of `strokes`, whose coordinates are from 0 to `MAX_COORDINATE`.

        Above `MAX_POINTS` in total, only every nth point and the end of each stroke are kept.
        """
        polylines = [stroke for stroke in strokes if stroke]
        if (point_count := sum(map(len, polylines))) > MAX_POINTS:
            stride = ceil(point_count / (MAX_POINTS - 2 * MAX_STROKES))
            polylines = [[*stroke[:-1:stride], stroke[-1]] for stroke in polylines]
        return cls(tuple(bytes(map(round, chain.from_iterable(stroke))).hex() for stroke in polylines))

    @property
    def strokes(self) -> list[list[tuple[int, int]]]:
        """The (x, y) points of each stroke, with y increasing downwards. A stroke of one point is a dot."""
        return [list(zip(data[::2], data[1::2])) for data in map(bytes.fromhex, self.packed_strokes)]

    def __bool__(self) -> bool:
        return bool(self.packed_strokes)


def scale_to_fit(strokes: Sequence[Polyline]) -> list[list[Point]]:
    """Return `strokes`, scaled uniformly to fill the coordinate range and centred in it."""
    xs, ys = zip(*chain.from_iterable(strokes))
    extent = max(max(xs) - min(xs), max(ys) - min(ys)) or 1.0
    centre_x, centre_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def scale(offset: float) -> float:
        return max(0.0, min(1.0, 0.5 + offset / extent)) * MAX_COORDINATE

    return [[(scale(x - centre_x), scale(y - centre_y)) for x, y in stroke] for stroke in strokes]


def decimate(stroke: Polyline, min_distance: float) -> list[Point]:
    """Return `stroke` without the inner points that are closer than `min_distance` to the previous kept one."""
    points = [stroke[0]]
    for point in stroke[1:-1]:
        if dist(point, points[-1]) >= min_distance:
            points.append(point)
    return points if len(points) == 1 and stroke[-1] == points[0] else [*points, stroke[-1]]
