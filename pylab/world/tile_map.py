"""The tile map: terrain, objects and walkable tiles. Positions are in tiles, y downwards."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from math import dist
from typing import Any, Literal

from pylab import files
from pylab.lab.dataset import Point
from pylab.storage.serializer import deserialize_value

Tile = tuple[int, int]
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def get_tile_centre(tile: Tile) -> Point:
    return tile[0] + 0.5, tile[1] + 0.5


@dataclass(frozen=True)
class Terrain:
    """One letter of the map. Each tile gets one of the upright `props` and one of the flat `decals`."""

    ground: str
    props: tuple[str, ...] = ()
    decals: tuple[str, ...] = ()
    solid: bool = False


@dataclass(frozen=True)
class MapObject:
    """A sprite anchored on `tile`. It blocks `size` tiles, centred on that one and extending upwards."""

    tile: tuple[int, int]
    sprite: str = ""
    size: tuple[int, int] = (1, 1)
    hosted_place: str = ""
    """The id of the place whose host this is. The place defines the sprite."""
    related_place: str = ""
    """The id of the place that this belongs or points to."""
    required_place: str = ""
    """The id of the place that must be finished before this appears."""
    sign_direction: Literal["", "here", "left", "right", "up", "down"] = ""
    """If set, this is a sign with the name of `related_place`, pointing in this direction."""
    y_offset: int = 0
    """Pixels above the anchor."""
    frame_rate: int = 2
    """Animation frames per second."""
    wander_range: tuple[float, float] | None = None
    """The maximum horizontal and vertical displacement, in tiles."""
    is_flying: bool = False

    def __post_init__(self) -> None:
        if self.blocked_tiles and (self.required_place or self.wander_range):
            raise ValueError(f"{self.sprite} is not always at {self.tile}, so it must have size [0, 0]")

    @property
    def blocked_tiles(self) -> set[Tile]:
        (x, y), (width, height) = self.tile, self.size
        return {(x - width // 2 + i, y - j) for i in range(width) for j in range(height)}

    @property
    def front_position(self) -> Point:
        """The position from which the player faces this object."""
        return get_tile_centre((self.tile[0], self.tile[1] + 1))

    def contains_point(self, point: Point) -> bool:
        """Return whether `point` is on a host's sprite, which extends above its tile."""
        x, y = get_tile_centre(self.tile)
        return dist((x, y - 0.5), point) < 1.2

    def serialize(self, sprite: str = "") -> dict[str, Any]:
        """Return the canvas item, with `sprite` overriding the object's own."""
        options = {
            "elevation": self.y_offset,
            "frame_rate": self.frame_rate,
            "roam_range": self.wander_range,
            "flies": self.is_flying,
        }
        extras = {name: value for name, value in options.items() if value}
        return {"name": sprite or self.sprite, "position": get_tile_centre(self.tile), **extras}


@dataclass(frozen=True)
class MapDefinition:
    legend: dict[str, Terrain]
    spawn: tuple[int, int]
    objects: list[MapObject]
    script_editor_place: str = ""
    """The id of the place that opens Python scripts."""


class World:
    def __init__(self, rows: list[str], definition: MapDefinition) -> None:
        self.rows, self.definition = rows, definition
        self.hosts = {
            map_object.hosted_place: map_object for map_object in definition.objects if map_object.hosted_place
        }
        self.terrain = {(x, y): definition.legend[letter] for y, row in enumerate(rows) for x, letter in enumerate(row)}

    @cached_property
    def walkable_tiles(self) -> set[Tile]:
        """The tiles reachable from the spawn point."""
        free = {tile for tile, terrain in self.terrain.items() if not terrain.solid}
        free.difference_update(*(map_object.blocked_tiles for map_object in self.definition.objects))
        visited = frontier = {self.definition.spawn}
        while frontier:
            frontier = ({(x + dx, y + dy) for x, y in frontier for dx, dy in DIRECTIONS.values()} & free) - visited
            visited |= frontier
        return visited


@cache
def load_world() -> World:
    rows = files.read_asset("assets/world/map.txt").decode().split()
    return World(rows, deserialize_value(MapDefinition, json.loads(files.read_asset("assets/world/plan.json"))))
