"""Puzzles that are written as 7 × 7 character grids, with rows from the top and separated by spaces.

`S` and `Z` are a sheep and a zombie of the training set, and `s` and `z` of the test set. `X` is an outlier sheep and
`x` a position that corrects it; `Y` and `y` are the same for a zombie.
"""

from functools import partial

from pylab.animals import SHEEP, ZOMBIE
from pylab.i18n import N_
from pylab.lab import Dataset, ManualLine
from pylab.lessons.workshop.puzzles.puzzle import Puzzle

_FIXED_LINES = {
    "old-gate": (ManualLine(0.43, 0.5, 0),),
    "old-wall": (ManualLine(0.5, 0.29, 90),),
    "old-road": (ManualLine(0.64, 0.64, 45), ManualLine(0.36, 0.36, 45)),
}
_WITNESS_SIZES = {"in-a-row": 3, "criss-cross": 4, "surrounded": 4}


def _parse_grid(grid: str, symbols: str) -> Dataset:
    """Return a row for each cell of `grid` that holds one of `symbols`."""
    return Dataset.from_rows(
        (round(0.08 + 0.14 * column, 2), round(0.92 - 0.14 * row, 2), SHEEP if symbol in "SsXx" else ZOMBIE)
        for row, text in enumerate(grid.split())
        for column, symbol in enumerate(text)
        if symbol in symbols
    )


def _build_puzzle(puzzle_id: str, name: str, par: int, grid: str) -> Puzzle:
    """The kind follows from an entry in `_FIXED_LINES` or `_WITNESS_SIZES`, or from an outlier in `grid`."""
    dataset, test_set, corrected = (_parse_grid(grid, symbols) for symbols in ("SZXY", "sz", "SZxy"))
    create_puzzle = partial(Puzzle, puzzle_id, name, par, dataset, test_set)
    if puzzle_id in _FIXED_LINES:
        return create_puzzle("nailed", fixed_lines=_FIXED_LINES[puzzle_id])
    if puzzle_id in _WITNESS_SIZES:
        return create_puzzle("proof", witness_size=_WITNESS_SIZES[puzzle_id])
    return create_puzzle() if corrected == dataset else create_puzzle("move", corrected_dataset=corrected)


GRID_PUZZLES = (
    _build_puzzle("first-fence", N_("First Fence"), 1, "S.s..Z. .S..z.Z S....Z. .Ss.z.. S....ZZ .S..z.. S.s..Z."),
    _build_puzzle("lane", N_("Zombie Lane"), 2, "S.S.S.S .s...s. ..z...z Z.ZZ.Z. z...z.. .s...s. S.S.S.S"),
    _build_puzzle("cake", N_("Slice of Cake"), 2, ".S.S.S. ..sSs.. Z..S..Z .z...z. .Z...Z. ..z.z.. ..ZZZ.."),
    _build_puzzle("den", N_("Zombie Den"), 2, "Z.Zz.Ss .Z....S Z.Z..S. z.zZ..S ....... Ss.s.S. S.S.S.s"),
    _build_puzzle("sail", N_("Sail"), 3, "Z..Z.z. ....Z.. Z.S..Z. z.sS..Z Z.SsS.. ....... zZ.ZzZ."),
    _build_puzzle("camps", N_("Three Camps"), 3, "Zz...zZ Z..S..Z ..s.s.. .S.S.S. S..s..S ....... ..ZzZ.."),
    _build_puzzle("flag", N_("Flag"), 3, "S.S.Z.. .s..z.. S.Z...S ..z..s. Z...S.Z ..s..z. ..S.Z.Z"),
    _build_puzzle("piano", N_("Piano"), 4, "SZ.S.ZS s..s..s SZ.S.ZS .z...z. SZ.S.ZS ...s... SZ.S.ZS"),
    _build_puzzle("house", N_("Sheep House"), 5, "z.Z.Z.z ...S... Z.s.s.Z .S.S.S. Z..s..Z .S...S. Z.ZzZ.Z"),
    _build_puzzle("old-gate", N_("Old Gate"), 2, ".Z.ZzZ. ...Z... Z.z...S ..Z..s. Z...S.S .zZ..s. ..ZSs.S"),
    _build_puzzle("old-wall", N_("Old Wall"), 3, "..Z.Z.. .z...z. Z..S..Z ..sSs.. .S.s.S. .Z.z.Z. Z..Z..Z"),
    _build_puzzle("old-road", N_("Old Road"), 4, "Zz.Z..z .Z..Z.. ..sS.Z. Z.SsS.Z .Z.Ss.. ..Z..Z. z..Z.zZ"),
    _build_puzzle("wanderer", N_("Runaway"), 1, "Z.Z.z.Z .Z.X.Z. z.Z.Z.z ....... s..s..s .S.x.S. S.S.S.S"),
    _build_puzzle("guest", N_("Odd Guest"), 2, "Z..S..Z .z.s.z. Z.S.S.Z y..Y..Z Z.S.S.Z .z.s.z. Z..S..Z"),
    _build_puzzle("odd-one", N_("Odd One Out"), 2, "S.S.Z.z .s...Z. Sxs.Z.. s.S...Z ....Z.z Zz.Z.X. Z.Z.Z.Z"),
    _build_puzzle("in-a-row", N_("In a Row"), 2, "..S.S.. .s.S.s. ...s... Z..S..Z ....... .z.Z.z. Z..z..Z"),
    _build_puzzle("criss-cross", N_("Criss Cross"), 2, "Ss...Z. .S...zZ ..s.... ....... ....s.. Zz...S. .Z...sS"),
    _build_puzzle("surrounded", N_("Hemmed In"), 2, "S.S.s.. .s.S..Z S.s.... ....S.z .Z..... .z..Z.Z ..Z.z.."),
)
