"""Combinatorial search for half-planes that classify a small 2D dataset. Sets are integer bit masks.

The search is complete for up to three half-planes, whose threshold functions are decision lists or the majority.
With more it is a beam search over decision lists and set covers of one class.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from pylab.lab.jobs import Job
from pylab.lab.solver.separability import GridPoint

BEAM_WIDTH = 12
"""The number of partial decision lists that are extended beyond three half-planes."""
COVER_BEAM_WIDTH = 200
"""The number of partial set covers that are extended, which is much cheaper."""

Rule = tuple[int, int]
"""(half-plane index, label): points that the half-plane assigns to the label have that label."""


class ThresholdCircuit(NamedTuple):
    """Predicts class 1 when `bias` plus the `output_weights` of the containing `half_planes`, an odd sum, is
    positive.
    """

    half_planes: list[int]
    output_weights: list[int]
    bias: int


def iter_set_bits(bits: int) -> Iterator[int]:
    """Yield the indices of the set `bits`, highest first."""
    while bits:
        yield (top := bits.bit_length() - 1)
        bits ^= 1 << top


def enumerate_half_planes(points: Sequence[GridPoint]) -> Job[list[int]]:
    """Return the mask of every linearly separable subset of `points`, which must be distinct and sorted."""
    half_planes, indexed_points = set[int](), [(x, y, 1 << i) for i, (x, y) in enumerate(points)]
    for iteration, ((x0, y0), (x1, y1)) in enumerate(combinations(points, 2)):
        a, b, c = y0 - y1, x1 - x0, x1 * y0 - x0 * y1
        left_mask, collinear_mask, prefixes = 0, 0, [0]
        for x, y, bit in indexed_points:
            if (side := a * x + b * y) > c:
                left_mask |= bit
            elif side == c:
                prefixes.append(collinear_mask := collinear_mask | bit)
        for prefix in prefixes:
            half_planes.update((left_mask | prefix, left_mask | collinear_mask ^ prefix))
        if iteration % 100 == 0:
            yield 0.0
    all_points = (1 << len(points)) - 1
    return sorted(half_planes | {all_points ^ half_plane for half_plane in half_planes})


def _find_minimal_sets(sets: Iterable[int]) -> list[int]:
    """Return the `sets` that have no subset among the others, smallest first."""
    kept: list[int] = []
    for new in sorted(sets, key=int.bit_count):
        if all(old & new != old for old in kept):
            kept.append(new)
    return kept


class HalfPlaneSearch:
    """Indexes the points that each half-plane misclassifies, and the half-planes that classify each point correctly."""

    def __init__(self, half_planes: Sequence[int], labels: Sequence[int]) -> None:
        self.positives = sum(label << i for i, label in enumerate(labels))
        self.all_points = (1 << len(labels)) - 1
        self.class_masks = self.all_points ^ self.positives, self.positives
        self.error_masks = sorted((half_plane ^ self.positives for half_plane in half_planes), key=int.bit_count)
        grid = "".join([f"{self.all_points ^ error_mask:0{len(labels)}b}" for error_mask in self.error_masks])[::-1]
        self.correct_half_planes = [int(grid[point_index :: len(labels)], 2) for point_index in range(len(labels))]

    def filter_correct(self, point_mask: int, half_planes: int = -1) -> int:
        """Return the mask of those `half_planes` that are correct on all of the non-empty `point_mask`."""
        for point_index in iter_set_bits(point_mask):
            if not (half_planes := half_planes & self.correct_half_planes[point_index]):
                break
        return half_planes

    def find_circuit(self, max_unit_count: int) -> Job[ThresholdCircuit | None]:
        """Return the smallest circuit found with at most `max_unit_count` half-planes, or None."""
        frontier: dict[int, list[Rule]] = {self.all_points: []}
        cover_searches = [
            _SetCoverSearch(self._find_pure_half_planes(self.all_points, label), self.class_masks[label])
            for label in (0, 1)
        ]
        for unit_count in range(1, max_unit_count + 1):
            if unit_count > 1:
                frontier = yield from self._extend_decision_lists(frontier, BEAM_WIDTH if unit_count > 3 else None)
            for iteration, (remaining, rules) in enumerate(frontier.items()):
                if last := self.filter_correct(remaining):
                    return self._build_circuit([*rules, (next(iter_set_bits(last)), rules[-1][1] if rules else 1)])
                if iteration % 200 == 0:
                    yield 0.0
            if unit_count == 3 and (circuit := (yield from self._find_majority_circuit())):
                return circuit
            for label in (0, 1) if unit_count > 3 else ():
                if cover := cover_searches[label].find_cover(unit_count):
                    return self._build_circuit([(half_plane, label) for half_plane in cover])
                yield 0.0
        return None

    def _find_pure_half_planes(self, remaining: int, label: int) -> dict[int, int]:
        """Return the maximal half-planes that cut only `label` from `remaining`, keyed by its uncovered points."""
        half_planes = {
            self.error_masks[half_plane] & remaining: half_plane
            for half_plane in iter_set_bits(self.filter_correct(remaining & self.class_masks[1 - label]))
        }
        return {uncovered: half_planes[uncovered] for uncovered in _find_minimal_sets(half_planes)}

    def _extend_decision_lists(
        self, frontier: dict[int, list[Rule]], beam_width: int | None
    ) -> Job[dict[int, list[Rule]]]:
        """Add one rule to each decision list in `frontier`, which is keyed by the undecided points."""
        extended: dict[int, list[Rule]] = {}
        for remaining in sorted(
            frontier,
            key=lambda remaining: (remaining & self.positives).bit_count() * (remaining & ~self.positives).bit_count(),
        )[:beam_width]:
            for label in (0, 1):
                for uncovered, half_plane in self._find_pure_half_planes(remaining, label).items():
                    if (after := uncovered | remaining & self.class_masks[1 - label]) != remaining:
                        extended.setdefault(after, [*frontier[remaining], (half_plane, label)])
            yield 0.0
        return extended

    def _build_circuit(self, rules: Sequence[Rule]) -> ThresholdCircuit:
        """Return the circuit for a decision list: each of `rules` outweighs all later ones."""
        low = high = bias = -1 if rules[-1][1] else 1
        output_weights = []
        for _, label in reversed(rules):
            output_weights.append(output_weight := 1 - low if label else 1 + high)
            low, high, bias = (
                (low, high + output_weight, bias) if label else (low - output_weight, high, bias - output_weight)
            )
        return ThresholdCircuit(
            [self.error_masks[half_plane] ^ self.positives for half_plane, _ in rules], output_weights[::-1], bias
        )

    def _find_majority_circuit(self) -> Job[ThresholdCircuit | None]:
        """Return a majority vote of three half-planes with disjoint error masks, or None."""
        size = self.all_points.bit_count()
        for first, error_mask in enumerate(self.error_masks):
            if 3 * error_mask.bit_count() > size:
                break
            others = self.filter_correct(error_mask) >> first << first
            for second in iter_set_bits(others):
                is_small = 2 * self.error_masks[second].bit_count() + error_mask.bit_count() <= size
                if is_small and (third := self.filter_correct(self.error_masks[second], others)):
                    triple = first, second, next(iter_set_bits(third))
                    return ThresholdCircuit(
                        [self.error_masks[half_plane] ^ self.positives for half_plane in triple], [2, 2, 2], -3
                    )
            if first % 10 == 0:
                yield 0.0
        return None


class _SetCoverSearch:
    """Searches for pure half-planes whose union covers every point of one class."""

    def __init__(self, pure_half_planes: dict[int, int], class_mask: int) -> None:
        self._class_mask = class_mask
        candidates = [
            (
                1 << a,
                {uncovered: half_plane for uncovered, half_plane in pure_half_planes.items() if not uncovered >> a & 1},
            )
            for a in iter_set_bits(class_mask)
        ]
        self._candidates = sorted(candidates, key=lambda candidate: len(candidate[1]))

    def find_cover(self, unit_count: int) -> list[int] | None:
        """Return a cover of at most `unit_count` half-planes, or None. Branches on the most constrained point."""
        frontier: dict[int, list[int]] = {self._class_mask: []}
        for _ in range(unit_count):
            frontier = {
                remaining & uncovered: [*frontier[remaining], half_plane]
                for remaining in sorted(frontier, key=int.bit_count)[:COVER_BEAM_WIDTH]
                for uncovered, half_plane in next(
                    candidates for bit, candidates in self._candidates if bit & remaining
                ).items()
            }
            if 0 in frontier:
                return frontier[0]
        return None
