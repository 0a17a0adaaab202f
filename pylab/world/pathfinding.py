"""Pathfinding on walkable tiles for a square footprint."""

from heapq import heappop, heappush
from itertools import product
from math import dist, floor, inf

from pylab.lab.dataset import Point
from pylab.world.tile_map import Tile, get_tile_centre

FOOTPRINT_RADIUS = 0.3
"""Half the footprint's side, in tiles."""


def get_tile(point: Point) -> Tile:
    return floor(point[0]), floor(point[1])


def is_segment_clear(tiles: set[Tile], start: Point, end: Point) -> bool:
    """Return whether the footprint stays on `tiles` along the segment from `start` to `end`."""
    (x0, y0), (x1, y1) = sorted((start, end))
    for column in range(floor(x0 - FOOTPRINT_RADIUS), floor(x1 + FOOTPRINT_RADIUS) + 1):
        entry_x, exit_x = max(x0, column - FOOTPRINT_RADIUS), min(x1, column + 1 + FOOTPRINT_RADIUS)
        ys = [y0 + (y1 - y0) * (x - x0) / (x1 - x0) for x in (entry_x, exit_x)] if x1 > x0 else [y0, y1]
        if any(
            (column, row) not in tiles
            for row in range(floor(min(ys) - FOOTPRINT_RADIUS), floor(max(ys) + FOOTPRINT_RADIUS) + 1)
        ):
            return False
    return True


def _find_shortest_path(tiles: set[Tile], start: Tile, end: Tile) -> list[Tile]:
    """Return the A* path from `start` to `end`, moving in eight directions without cutting corners."""
    cost, came_from, queue = {start: 0.0}, {start: start}, [(0.0, start)]
    while (tile := heappop(queue)[1]) != end:
        x, y = tile
        for neighbour in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if neighbour in tiles and (neighbour[0], y) in tiles and (x, neighbour[1]) in tiles:
                path_cost = cost[tile] + dist(tile, neighbour)
                if path_cost < cost.get(neighbour, inf) - 1e-9:
                    cost[neighbour], came_from[neighbour] = path_cost, tile
                    heappush(queue, (path_cost + dist(neighbour, end), neighbour))
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def find_path(tiles: set[Tile], start: Point, goal: Point) -> list[Point]:
    """Return waypoints from `start` to the centre of the tile nearest to `goal`. `tiles` must be connected."""
    end = get_tile(goal) if get_tile(goal) in tiles else min(tiles, key=lambda tile: dist(get_tile_centre(tile), goal))
    path = [get_tile_centre(tile) for tile in _find_shortest_path(tiles, get_tile(start), end)]
    waypoints = [start]
    while path:  # Smooth the path: skip to the farthest waypoint that a clear segment reaches.
        farthest_index = next(
            (i for i in range(len(path) - 1, 0, -1) if is_segment_clear(tiles, waypoints[-1], path[i])), 0
        )
        waypoints.append(path[farthest_index])
        del path[: farthest_index + 1]
    return waypoints[1:]
