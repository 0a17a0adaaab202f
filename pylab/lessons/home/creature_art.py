"""Rasterizes creatures and drawings. The canvas accepts the result of `encode_sprite` as a sprite name."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, floor, radians, sin
from string import ascii_lowercase

from pylab import ui
from pylab.lab.doodles.drawing import Drawing
from pylab.lessons.home.creatures import TRAITS, Species, get_level

Pixel = tuple[int, int]
Pixels = dict[Pixel, str]
"""Colours by (x, y). The ground is at y = 0, y increases downwards, and the centre line is at x = 0."""

SHADE_RAMPS: dict[Species, tuple[str, ...]] = {
    "sheep": ("#fff3dc", "#fbe5c4", "#f3d4ac", "#e2bf98", "#b19178", "#7c6464", "#64505a", "#4f404f", "#3b3146"),
    "fruit": ("#d9f7a0", "#bfe872", "#d2cc4c", "#fba03c", "#f47538", "#de4a3a", "#9c452f", "#6e3d2a", "#4a2f28"),
}
"""The luminance decreases at every level, so that the trait is also visible in greyscale."""
_PINK, _LEAF, _DARK_LEAF = "#f590ac", "#62b350", "#30764c"
_WOOL_ARC_DEGREES = (0, 0, 10, 22, 75, 122, 126, 128, 130)
_BODY_RADII = (4.4, 4.9, 5.4, 6.0, 7.4, 8.8, 9.4, 10.0, 10.6)
"""Both change fastest around the middle level, where rules have their border."""
_DRAWING_SIZE = 18


def _mix_colours(first: str, second: str, fraction: float) -> str:
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * fraction) for a, b in channels).hex()


def _iter_disc(x: float, y: float, radius: float) -> Iterator[Pixel]:
    for row in range(floor(y - radius), ceil(y + radius)):
        if (square := radius**2 - (row + 0.5 - y) ** 2) > 0:
            half_width = square**0.5
            yield from ((column, row) for column in range(ceil(x - half_width - 0.5), floor(x + half_width + 0.5)))


def _mirror_pixels(pixels: set[Pixel]) -> set[Pixel]:
    return pixels | {(-1 - x, y) for x, y in pixels}


def _paint_shape(pixels: Pixels, shape: set[Pixel], colour: str, outline: str = ui.INK) -> None:
    """Paint `shape` over `pixels`, with an outline and a shadow on its lower right."""
    neighbours = {pixel for x, y in shape for pixel in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))}
    pixels.update({pixel: ui.INK if pixels.get(pixel, ui.INK) == ui.INK else outline for pixel in neighbours - shape})
    shadow = _mix_colours(colour, ui.INK, 0.16)
    pixels.update({(x, y): colour if (x + 1, y + 1) in shape else shadow for x, y in shape})


def _paint_wool(pixels: Pixels, level: int, centre_y: float, radius: float, colour: str, scale: float) -> None:
    """Paint curls around the body: a tuft at level 1, and a ring that thickens from level 5."""
    arc_degrees, curl_radius = _WOOL_ARC_DEGREES[level], (2 + 0.24 * level) * scale
    distance = radius + (0.25 + 0.03 * level) * curl_radius
    gap_count = round(radians(arc_degrees) * distance / (1.55 * curl_radius))
    angles = [radians(arc_degrees * index / max(1, gap_count)) for index in range(gap_count + 1)] if level else []
    outline = _mix_colours(colour, ui.INK, 0.3)
    for angle in reversed(angles):
        curl = set(_iter_disc(distance * sin(angle), centre_y - distance * cos(angle), curl_radius))
        _paint_shape(pixels, _mirror_pixels(curl), colour, outline)


def _paint_face(pixels: Pixels, centre_y: float, radius: float, is_dark: bool) -> None:
    x, y = max(1, round(radius * 0.36)), round(centre_y) - 1
    eye_width, eye_height = (2, 3) if radius > 5.4 else (1, 2)
    for dx in range(eye_width):
        for dy in range(eye_height):
            pixels.update(dict.fromkeys(_mirror_pixels({(x + dx, y + dy - 1)}), ui.PAPER if is_dark else ui.INK))
    if is_dark and eye_width > 1:  # Light arches, since pupils on a dark face look like a frown.
        pixels.update(dict.fromkeys(_mirror_pixels({(x + 1, y), (x + 1, y + 1), (x, y - 1)}), pixels[0, y]))
        pixels.update(dict.fromkeys(_mirror_pixels({(x + 2, y), (x + 2, y + 1)}), ui.PAPER))
    mouth_y = y + eye_height
    mouth = {(0, mouth_y), (1, mouth_y - 1)} if x > 2 else {(0, mouth_y)}
    pixels.update(dict.fromkeys(_mirror_pixels(mouth), _PINK if is_dark else ui.INK))
    pixels.update(dict.fromkeys(_mirror_pixels({(x + dx + 1, mouth_y - 1) for dx in range(eye_width)}), _PINK))


@lru_cache(256)
def rasterize_creature(species: Species, creature: int, scale: float = 1.0) -> Pixels:
    """Return the front view of `creature`, at most 38 × 35 pixels at a `scale` of 1. The result is shared."""
    wool, shade, size, ears = (get_level(creature, trait) for trait in TRAITS)
    colour, radius = SHADE_RAMPS[species][shade], max(3.2, _BODY_RADII[size] * scale)
    centre_y = -round(radius + 2)
    pixels: Pixels = {}
    feet = {(round(radius * 0.3) + dx, dy) for dx in (0, 1) for dy in (-4, -3, -2)}
    _paint_shape(pixels, _mirror_pixels(feet), "#8a5a36")
    _paint_wool(pixels, wool, centre_y, radius, _mix_colours(colour, ui.PAPER, 0.55), scale)
    length = (1.2 + 1.35 * ears) * scale
    distances = [radius + length * index / 9 for index in range(10)]
    spine = [(0.62 * distance, centre_y - 0.78 * distance) for distance in distances]
    widths = [(1.3 + (0.3 + 0.09 * ears) * sin(index / 3.2)) * scale for index in range(10)]
    ear_shape = {pixel for (x, y), width in zip(spine, widths) for pixel in _iter_disc(x, y, width)}
    _paint_shape(pixels, _mirror_pixels(ear_shape), colour if species == "sheep" else _LEAF)
    inner_ear = _mirror_pixels({(floor(x), floor(y)) for x, y in spine[:-1]})
    pixels.update(dict.fromkeys(inner_ear, _PINK if species == "sheep" else _DARK_LEAF))
    _paint_shape(pixels, set(_iter_disc(0, centre_y, radius)), colour, _mix_colours(colour, ui.INK, 0.6))
    _paint_face(pixels, centre_y, radius, is_dark=shade > 4 + (species == "fruit"))
    offset = max(y for _x, y in pixels) + 1  # Thick wool on a small body reaches below the feet.
    return {(x, y - offset): colour for (x, y), colour in pixels.items()}


def rasterize_drawing(drawing: Drawing) -> Pixels:
    """Return `drawing` as ink on a paper cut-out with two feet."""
    ink = set()
    for stroke in drawing.strokes:
        points = [(x * _DRAWING_SIZE / 256, y * _DRAWING_SIZE / 256) for x, y in stroke]
        for (x0, y0), (x1, y1) in pairwise([points[0], *points]):
            step_count = ceil(max(abs(x1 - x0), abs(y1 - y0))) + 1
            fractions = [index / step_count for index in range(step_count + 1)]
            ink |= {(floor(x0 + (x1 - x0) * t) - _DRAWING_SIZE // 2, floor(y0 + (y1 - y0) * t)) for t in fractions}
    bottom = max((y for _x, y in ink), default=0) + 5
    ink = {(x, y - bottom) for x, y in ink}
    paper = {(x + dx, y + dy): ui.PAPER for x, y in ink for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    feet = _mirror_pixels({(2, -3), (2, -2), (2, -1), (3, -1)})
    return paper | dict.fromkeys(ink | feet, ui.INK)


def encode_sprite(pixels: Pixels) -> str:
    """Return `grid:COLOURS:ROWS`, centred on x = 0. Letters index the colours. Later rows omit trailing dots."""
    letters = dict(zip(sorted(set(pixels.values())), ascii_lowercase))
    half_width = max(max(x + 1, -x) for x, _y in pixels)
    rows = [
        "".join([letters.get(pixels.get((x, y), ""), ".") for x in range(-half_width, half_width)])
        for y in range(min(y for _x, y in pixels), 0)
    ]
    return f"grid:{','.join(letters)}:{'/'.join([rows[0], *(row.rstrip('.') for row in rows[1:])])}"


@lru_cache(512)
def get_creature_sprite(species: Species, creature: int, scale: float = 1.0) -> str:
    return encode_sprite(rasterize_creature(species, creature, scale))
