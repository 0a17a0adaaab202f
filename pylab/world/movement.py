"""Player movement, by held directions or along a path."""

from math import dist, hypot

from pylab.lab.dataset import Point
from pylab.world.pathfinding import find_path, is_segment_clear
from pylab.world.tile_map import DIRECTIONS, MapObject, World, get_tile_centre

TILES_PER_SECOND = 5.0

TALK_DISTANCE = 2.3
"""The maximum distance to a host for talking, in tiles."""
_MAX_STEP_DISTANCE = 0.1
"""The maximum distance between two collision checks, in tiles."""
_SIDESTEP_OFFSETS = (0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.85, -0.85)
"""Lateral offsets tried, in order, to pass a corner."""


class Walker:
    def __init__(self, world: World, position: Point | None) -> None:
        self.world = world
        self.position = (
            position if position and self._is_walkable(*position) else get_tile_centre(world.definition.spawn)
        )
        self.facing = "down"
        self.held_directions: list[str] = []
        self.waypoints: list[Point] = []

    @property
    def is_moving(self) -> bool:
        return bool(self.waypoints) or any(self._held_vector)

    @property
    def nearby_host(self) -> MapObject | None:
        """The host within `TALK_DISTANCE`, if any."""
        return next(
            (h for h in self.world.hosts.values() if dist(self.position, get_tile_centre(h.tile)) <= TALK_DISTANCE),
            None,
        )

    @property
    def _held_vector(self) -> Point:
        return sum(DIRECTIONS[name][0] for name in self.held_directions), sum(
            DIRECTIONS[name][1] for name in self.held_directions
        )

    def set_held_directions(self, directions: list[str]) -> None:
        self.held_directions = [name for name in DIRECTIONS if name in directions]
        if self.held_directions:
            self.waypoints = []

    def move_to_host(self, host: MapObject) -> None:
        self.held_directions, self.waypoints = [], []
        self.position, self.facing = host.front_position, "up"

    def find_path_to(self, goal: Point) -> list[Point]:
        """Return waypoints to `goal` or the nearest walkable tile. A goal on a host maps to the tile in front."""
        goal = next((host.front_position for host in self.world.hosts.values() if host.contains_point(goal)), goal)
        return find_path(self.world.walkable_tiles, self.position, goal)

    def advance(self, seconds: float) -> None:
        step_distance = TILES_PER_SECOND * seconds
        while step_distance > 1e-9 and self.is_moving:
            step_distance -= (
                self._follow_path(step_distance)
                if self.waypoints
                else self._move_in_held_direction(min(step_distance, _MAX_STEP_DISTANCE))
            )

    def _set_facing(self, dx: float, dy: float) -> None:
        self.facing = ("left", "right")[dx > 0] if abs(dx) >= abs(dy) else ("up", "down")[dy > 0]

    def _follow_path(self, step_distance: float) -> float:
        """Move at most `step_distance` towards the next waypoint, and return the distance moved."""
        (x, y), waypoint = self.position, self.waypoints[0]
        dx, dy, distance = waypoint[0] - x, waypoint[1] - y, dist(self.position, waypoint)
        if distance:
            self._set_facing(dx, dy)
        if distance > step_distance:
            self.position = x + dx * step_distance / distance, y + dy * step_distance / distance
            return step_distance
        self.position = self.waypoints.pop(0)
        if not self.waypoints and self.nearby_host and self.nearby_host.front_position == waypoint:
            self.facing = "up"
        return distance

    def _move_in_held_direction(self, step_distance: float) -> float:
        """Move `step_distance`, sliding along walls and sidestepping corners except beside a host."""
        (x, y), (dx, dy) = self.position, self._held_vector
        self._set_facing(dx, dy)
        dx, dy = dx * step_distance / hypot(dx, dy), dy * step_distance / hypot(dx, dy)
        moves = [(dx, dy)]
        if dx and dy:
            moves += [(dx, 0), (0, dy)]
        elif not self._is_walkable(x + dx, y + dy) and not self.nearby_host:
            sidestep_x, sidestep_y = bool(dy), bool(dx)
            clear_offsets = (
                offset
                for offset in _SIDESTEP_OFFSETS
                if self._is_walkable(x + dx + sidestep_x * offset, y + dy + sidestep_y * offset)
            )
            moves = [
                (sidestep_x * step_distance * offset / abs(offset), sidestep_y * step_distance * offset / abs(offset))
                for offset in clear_offsets
            ]
        self.position = next(((x + i, y + j) for i, j in moves if self._is_walkable(x + i, y + j)), self.position)
        return step_distance

    def _is_walkable(self, x: float, y: float) -> bool:
        return is_segment_clear(self.world.walkable_tiles, (x, y), (x, y))
