"""Renders the world's ground and lists its scenery, so that the page can show them before Python has started."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeVar

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from pylab.lessons import load_places
from pylab.world.tile_map import DIRECTIONS, Tile, World, get_tile_centre, load_world
from tools.sprites import load_palette, load_sprites

T = TypeVar("T")
TILE_SIZE = 16
_ANCHOR_OFFSET = 6
"""Pixels from the centre of a tile down to the bottom of a sprite on it."""
_BORDER_COLOURS = {
    "heath": "",
    "pasture": "PP",
    "swamp": "FP",
    "sand": "tc",
    "soil": "bT",
    "paving": "ds",
    "water": "BbbU",
}
"""The grounds drawn over the grass, lowest first, with the `border_colours` for `_paste_ground`."""
_SQUARE_EDGED_GROUNDS = ("soil", "paving")


def _choose_for_tile(choices: Sequence[T], tile: Tile) -> T:
    return Random(str(tile)).choice(choices)


def _render_tiled(world: World, name: str, size: tuple[int, int]) -> Image.Image:
    """Return an image filled with the ground tile `name`, mostly in its first frame."""
    image, frames = Image.new("RGBA", size), load_sprites()[name]
    for x, y in world.terrain:
        image.paste(
            _choose_for_tile([frames[0]] * 5 * (len(frames) - 1) + frames, (y, x)), (x * TILE_SIZE, y * TILE_SIZE)
        )
    return image


def _render_mask(world: World, name: str, size: tuple[int, int]) -> Image.Image:
    """Return the mask of ground `name`. Unless it is square-edged, its corners are rounded and its edge is noisy."""
    ground_tiles = {tile for tile, terrain in world.terrain.items() if terrain.ground == name}
    adjacent_tiles = {(x + dx, y + dy) for x, y in ground_tiles for dx, dy in DIRECTIONS.values()}
    higher_grounds = [*_BORDER_COLOURS][
        [*_BORDER_COLOURS].index(name) + 1 :
    ]  # The mask extends under these, to leave no gap.
    tiles = bytes(
        255 * (t in ground_tiles or (t in adjacent_tiles and terrain.ground in higher_grounds))
        for t, terrain in world.terrain.items()
    )
    mask = Image.frombytes("L", (size[0] // TILE_SIZE, size[1] // TILE_SIZE), tiles).resize(
        size, Image.Resampling.NEAREST
    )
    if name in _SQUARE_EDGED_GROUNDS:
        return mask
    noise_size = size[0] // 4, size[1] // 4
    noise = Image.frombytes("L", noise_size, Random(name).randbytes(noise_size[0] * noise_size[1]))
    noisy_mask = Image.blend(
        mask.filter(ImageFilter.GaussianBlur(7)), noise.resize(size, Image.Resampling.BILINEAR), 0.2
    )
    return noisy_mask.point(lambda level: 255 * (level > 120))


def _paste_ground(image: Image.Image, ground: Image.Image, mask: Image.Image, border_colours: str) -> None:
    """Paste `ground` through `mask`. `border_colours` are palette letters: the outline, then each row of the north
    edge.
    """
    image.paste(ground, mask=mask)
    for depth, letter in reversed(list(enumerate(border_colours))):
        inside = ImageChops.offset(mask, 0, depth + 1) if depth else mask.filter(ImageFilter.MinFilter(3))
        image.paste(tuple(load_palette()[letter]), mask=ImageChops.subtract(mask, inside))


def _iterate_props(world: World) -> Iterator[dict[str, Any]]:
    for tile, terrain in world.terrain.items():
        if terrain.props:
            (x, y), name = get_tile_centre(tile), _choose_for_tile(terrain.props, tile)
            x_offset = _choose_for_tile((-0.125, 0, 0.125), (tile[0], -tile[1])) if len(terrain.props) > 1 else 0
            yield {"name": name, "position": (x + x_offset, y)}
    yield from (thing.serialize() for thing in world.definition.objects if thing.sprite and not thing.required_place)


def _render_shadows(world: World, size: tuple[int, int]) -> Image.Image:
    """Return the props' shadows, for a light at the top left."""
    shadows = Image.new("RGBA", size)
    draw, shadow_colour = ImageDraw.Draw(shadows), tuple(load_palette()["x"])
    for prop in _iterate_props(world):
        x, y = prop["position"][0] * TILE_SIZE, prop["position"][1] * TILE_SIZE + _ANCHOR_OFFSET
        if (
            prop.keys() & {"elevation", "roam_range"}
            or world.terrain[int(x // TILE_SIZE), int(y // TILE_SIZE)].ground == "water"
        ):
            continue
        left, _top, right, _bottom = (frame := load_sprites()[prop["name"]][0]).getbbox() or (0, 0, 0, 0)
        left, right = x + left - frame.width / 2, x + right - frame.width / 2
        if frame.width > 3 * TILE_SIZE:
            draw.rounded_rectangle((left + 3, y - 24, right + 3, y + 2), 3, shadow_colour)
        else:
            depth = min(5, frame.height // 6)
            draw.ellipse((left + depth - 1, y - depth - 2, right - depth + 3, y + depth - 1), shadow_colour)
    return shadows


def render_ground() -> Image.Image:
    world = load_world()
    size = len(world.rows[0]) * TILE_SIZE, len(world.rows) * TILE_SIZE
    image = _render_tiled(world, "grass", size)
    for name, border_colours in _BORDER_COLOURS.items():
        _paste_ground(image, _render_tiled(world, name, size), _render_mask(world, name, size), border_colours)
    for (x, y), terrain in world.terrain.items():
        if terrain.decals:
            decal = load_sprites()[_choose_for_tile(terrain.decals, (x, y))][0]
            image.alpha_composite(decal, (x * TILE_SIZE + (TILE_SIZE - decal.width) // 2, y * TILE_SIZE))
    image.alpha_composite(_render_shadows(world, size))
    return image.convert("RGB").quantize(dither=Image.Dither.NONE)


def build_scenery() -> dict[str, object]:
    """Return the spawn point, the props sorted from north to south, and the hosts with their initial sprites."""
    world = load_world()
    return {
        "spawn": get_tile_centre(world.definition.spawn),
        "props": sorted(_iterate_props(world), key=lambda prop: prop["position"][1]),
        "hosts": [world.hosts[place.id].serialize(place.host.sprite) for place in load_places(world)],
    }
