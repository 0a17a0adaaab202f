from itertools import pairwise, product
from math import dist, floor
from random import Random

import pytest
from scipy.sparse import lil_array
from scipy.sparse.csgraph import dijkstra

from pylab.world.pathfinding import FOOTPRINT_RADIUS, find_path, is_segment_clear
from pylab.world.tile_map import get_tile_centre, load_world

OPEN_TILES = set(product(range(9), range(9)))


def measure_path(start, waypoints):
    return sum(dist(a, b) for a, b in pairwise([start, *waypoints]))


def test_path_on_open_ground_is_one_segment():
    assert find_path(OPEN_TILES, (1.9, 1.2), (7.1, 4.9)) == [(7.5, 4.5)]


def test_path_passes_nearer_end_of_wall():
    waypoints = find_path(OPEN_TILES - {(4, y) for y in range(1, 7)}, (2.5, 2.5), (6.5, 2.5))
    assert waypoints[-1] == (6.5, 2.5)
    assert min(y for _x, y in waypoints) == 0.5
    assert len(waypoints) <= 3


def test_goal_outside_map_leads_to_nearest_tile():
    assert find_path(OPEN_TILES, (4.5, 4.5), (-50, 2.4))[-1] == (0.5, 2.5)


def test_is_segment_clear_matches_sampled_footprint():
    rng, results = Random(1), set()
    for _ in range(200):
        tiles = {tile for tile in OPEN_TILES if rng.random() > 0.06}
        (x0, y0), (x1, y1) = ends = [(rng.uniform(1, 8), rng.uniform(1, 8)) for _ in range(2)]
        touched = {
            (floor(x0 + (x1 - x0) * t / 1000 + i), floor(y0 + (y1 - y0) * t / 1000 + j))
            for t, i, j in product(
                range(1001), (-FOOTPRINT_RADIUS, FOOTPRINT_RADIUS), (-FOOTPRINT_RADIUS, FOOTPRINT_RADIUS)
            )
        }
        assert is_segment_clear(tiles, *ends) == (touched <= tiles)
        results.add(touched <= tiles)
    assert results == {True, False}


def test_path_is_no_longer_than_scipy_shortest_path():
    world = load_world()
    index = {tile: i for i, tile in enumerate(sorted(world.walkable_tiles))}
    graph = lil_array((len(index), len(index)))
    for (x, y), (dx, dy) in product(index, ((1, 0), (0, 1), (1, 1), (1, -1))):
        if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= world.walkable_tiles:
            graph[index[x, y], index[x + dx, y + dy]] = dist((0, 0), (dx, dy))
    shortest = dijkstra(graph.tocsr(), directed=False, indices=index[world.definition.spawn])
    start = get_tile_centre(world.definition.spawn)
    for tile in Random(2).sample(sorted(index), 60):
        waypoints = find_path(world.walkable_tiles, start, get_tile_centre(tile))
        assert waypoints[-1] == pytest.approx(get_tile_centre(tile))
        assert measure_path(start, waypoints) <= shortest[index[tile]] + 1e-6
        assert all(is_segment_clear(world.walkable_tiles, a, b) for a, b in pairwise([start, *waypoints]))
