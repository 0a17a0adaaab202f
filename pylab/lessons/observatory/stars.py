"""Thirty real stars, from published temperatures and sizes. docs/observatory.md gives each source in full."""

from math import log
from typing import NamedTuple

from pylab.i18n import N_
from pylab.lab import Dataset, Point

SUN_KELVIN = 5772
SUN_RADIUS_KM, AU_KM = 695_700, 149_597_870.7
KELVINS, SUNS = (2500, 30_000), (1e-4, 1e6)
"""The temperatures and luminosities at the edges of the chart. Both axes are logarithmic."""
SMALLEST_GIANT = 5
"""In radii of the Sun. No star here is near it: the dwarfs are under 2, and the giants over 8."""

BENCHMARK = "Soubiran et al. 2023; Hipparcos"
CELESTIA = "Celestia, stars-near.stc"


class Star(NamedTuple):
    """`name` is untranslated, and `radius` is in radii of the Sun."""

    name: str
    kelvin: int
    radius: float
    source: str

    @property
    def luminosity(self) -> float:
        """The luminosity, by the Stefan-Boltzmann law."""
        return self.radius**2 * (self.kelvin / SUN_KELVIN) ** 4

    @property
    def label(self) -> int:
        return int(self.radius >= SMALLEST_GIANT)

    @property
    def position(self) -> Point:
        """The position on the chart, which is a network's input."""
        return _scale_logarithmically(self.kelvin, *KELVINS), _scale_logarithmically(self.luminosity, *SUNS)


def _scale_logarithmically(value: float, low: float, high: float) -> float:
    return log(value / low) / log(high / low)


def _build_benchmark_star(name: str, kelvin: int, diameter: float, parallax: float) -> Star:
    """Angular diameter over parallax is the true diameter in astronomical units."""
    return Star(name, kelvin, diameter / parallax / 2 * AU_KM / SUN_RADIUS_KM, BENCHMARK)


_GIANTS = (
    _build_benchmark_star("Psi Phoenicis", 3362, 8.13, 9.54),  # HIP 8837
    _build_benchmark_star("Menkar", 3738, 12.2, 13.09),  # HIP 14135
    _build_benchmark_star(N_("Aldebaran"), 3921, 20.58, 48.94),  # HIP 21421
    _build_benchmark_star("Alula Borealis", 4187, 4.561, 8.17),  # HIP 55219
    _build_benchmark_star("Beta Arae", 4232, 5.997, 5.05),  # HIP 85258
    _build_benchmark_star(N_("Arcturus"), 4277, 21.05, 88.83),  # HIP 69673
    _build_benchmark_star("Theta Herculis", 4448, 3.15, 4.33),  # HIP 87808
    _build_benchmark_star(N_("Pollux"), 4810, 8.018, 96.54),  # HIP 37826
    _build_benchmark_star("Vindemiatrix", 4950, 3.318, 29.76),  # HIP 63608
    _build_benchmark_star("Epsilon Leonis", 5314, 2.643, 13.22),  # HIP 47908
    Star(N_("Canopus"), 7272, 72, "Bendjoya et al., ASP 404"),
    Star("Deneb", 8525, 203, "Schiller & Przybilla 2008"),
)
_DWARFS = (
    Star("Wolf 359", 2657, 0.159, CELESTIA),
    Star(N_("Proxima Centauri"), 2901, 0.154, CELESTIA),
    Star(N_("Barnard's Star"), 3238, 0.185, CELESTIA),
    Star("Lalande 21185", 3532, 0.387, CELESTIA),
    Star("61 Cygni B", 4025, 0.6010, CELESTIA),
    Star("61 Cygni A", 4399, 0.6611, CELESTIA),
    Star("Epsilon Indi", 4649, 0.713, CELESTIA),
    Star("Epsilon Eridani", 5052, 0.738, CELESTIA),
    Star("Tau Ceti", 5320, 0.793, CELESTIA),
    Star(N_("The Sun"), SUN_KELVIN, 1, CELESTIA),
    Star(N_("Alpha Centauri A"), 5795, 1.2175, CELESTIA),
    Star("Altair", 7594, (2.008**2 * 1.565) ** (1 / 3), CELESTIA),
    Star(N_("Sirius A"), 9845, 1.7144, CELESTIA),
    Star(N_("Van Maanen's Star"), 6130, 0.011, "Wikipedia, October 2023"),
    Star("Stein 2051 B", 7122, 7900 / SUN_RADIUS_KM, CELESTIA),
    Star(N_("Procyon B"), 7740, 0.01232, CELESTIA),
    Star("40 Eridani B", 17200, 0.01308, CELESTIA),
    Star(N_("Sirius B"), 25369, 0.008098, CELESTIA),
)

STARS = (*_GIANTS, *_DWARFS)
TEST_STARS = STARS[1::3]
"""Every third star is kept for the last test."""
TRAINING_STARS = tuple(star for star in STARS if star not in TEST_STARS)


def build_dataset(stars: tuple[Star, ...]) -> Dataset:
    return Dataset.from_rows((*star.position, star.label) for star in stars)


REAL_STARS, REAL_TRAINING_SET, REAL_TEST_SET = map(build_dataset, (STARS, TRAINING_STARS, TEST_STARS))
