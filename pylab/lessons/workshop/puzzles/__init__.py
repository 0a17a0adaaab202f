"""Every puzzle, and its position on the wall."""

from typing import NamedTuple
from zlib import crc32

from pylab.i18n import N_
from pylab.lab.dataset import Dataset
from pylab.lessons.workshop.puzzles.geometric import GEOMETRIC_PUZZLES, ISLAND, LOST_SHEEP, STRIP
from pylab.lessons.workshop.puzzles.grids import GRID_PUZZLES
from pylab.lessons.workshop.puzzles.puzzle import Puzzle

__all__ = ["ISLAND", "LOST_SHEEP", "PAGES", "PUZZLES", "PUZZLES_BY_ID", "STRIP", "Puzzle", "find_puzzle"]

PUZZLES_BY_ID = {puzzle.id: puzzle for puzzle in (*GEOMETRIC_PUZZLES, *GRID_PUZZLES)}
OWN_ID_PREFIX = "own-"


class Page(NamedTuple):
    """One screen of the wall. `title` and `speech` are untranslated."""

    title: str
    speech: str
    icon: str
    puzzles: list[Puzzle]


def _list_puzzles(puzzle_ids: str) -> list[Puzzle]:
    return [PUZZLES_BY_ID[puzzle_id] for puzzle_id in puzzle_ids.split()]


_EASY = _list_puzzles("first-fence crowd strip corner lane cake den bow-tie island")
_TRICKY = _list_puzzles("sail stripes camps flag windmill castle piano crossroads house")
_TWISTS = _list_puzzles("old-gate old-wall old-road wanderer guest odd-one in-a-row criss-cross surrounded")
_CROWDS = _list_puzzles("two-islands checkerboard ring spiral")
PAGES = (
    Page(N_("Easy"), N_("Pick a puzzle! You lay the fences."), "workshop-one", _EASY),
    Page(N_("Tricky"), N_("These need more fences. Look for the gaps!"), "workshop-three", _TRICKY),
    Page(N_("Twists"), N_("Nails, lost animals and proofs. Each has a twist!"), "icon-hammer", _TWISTS),
    Page(N_("Crowds"), N_("Too crowded for hands! That is why machines learn."), "workshop-eight", _CROWDS),
)
PUZZLES = [puzzle for page in PAGES for puzzle in page.puzzles]


def find_puzzle(dataset: Dataset) -> Puzzle:
    """Return the wall's puzzle with `dataset`, or else a puzzle whose id holds the checksum of `dataset`."""
    if puzzle := next((puzzle for puzzle in PUZZLES if puzzle.dataset == dataset), None):
        return puzzle
    return Puzzle(f"{OWN_ID_PREFIX}{crc32(repr(dataset.rows).encode()):x}", N_("Your puzzle"), 0, dataset, kind="own")
