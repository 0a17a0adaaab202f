"""The definition of a puzzle."""

from dataclasses import dataclass, field
from typing import Literal

from pylab.lab import Dataset, ManualLine

PuzzleKind = Literal["plain", "nailed", "move", "proof", "crowded", "own"]


@dataclass(frozen=True)
class Puzzle:
    id: str
    """Stored in saves, so it never changes."""
    name: str
    """Untranslated."""
    par: int
    """The largest fence count that earns the second star, including `fixed_lines`. 0 for the player's own dataset."""
    dataset: Dataset
    test_set: Dataset = field(default_factory=Dataset)
    kind: PuzzleKind = "plain"
    fixed_lines: tuple[ManualLine, ...] = ()
    corrected_dataset: Dataset | None = None
    """In a `move` puzzle, `dataset` with its outlier moved, which `par` fences separate."""
    witness_size: int = 0
    """In a `proof` puzzle, the size of the smallest subset that no line separates."""

    @property
    def solvable_dataset(self) -> Dataset:
        """The dataset that `par` fences separate."""
        return self.corrected_dataset or self.dataset

    @property
    def test_pass_count(self) -> int:
        """The number of correct test rows that earns the third star. A trained network may miss one."""
        return len(self.test_set) - (self.kind == "crowded")
