from itertools import product
from math import dist, floor
from random import Random

import pytest

from pylab.lessons import load_places
from pylab.world.movement import TILES_PER_SECOND, Walker
from pylab.world.pathfinding import FOOTPRINT_RADIUS
from pylab.world.tile_map import DIRECTIONS, MapDefinition, MapObject, Terrain, World, get_tile_centre, load_world
from tests.headless_driver import HeadlessDriver

PLACES = load_places(load_world())


def create_walker(*rows):
    """A walker at the @ of a small map."""
    spawn = next((row.index("@"), y) for y, row in enumerate(rows) if "@" in row)
    legend = {".": Terrain("grass"), "@": Terrain("grass"), "#": Terrain("grass", solid=True)}
    return Walker(World(list(rows), MapDefinition(legend, spawn, [])), None)


def hold_directions(walker, seconds, *directions):
    walker.set_held_directions(list(directions))
    walker.advance(seconds)
    return walker.position


def get_entity_names(driver):
    return [entity["name"] for entity in driver.updates["scene"]["entities"]]


def test_wall_stops_walker_for_any_tick_length():
    x, y = hold_directions(create_walker("@.#."), 5, "right")
    assert (x, y) == pytest.approx((2 - FOOTPRINT_RADIUS, 0.5), abs=0.11)


def test_diagonal_has_same_speed_and_slides_along_wall():
    assert dist((0.5, 0.5), hold_directions(create_walker("@..", "...", "..."), 0.2, "right", "down")) == pytest.approx(
        TILES_PER_SECOND * 0.2
    )
    assert hold_directions(create_walker("@....", "#####"), 3, "right", "down")[0] > 4


def test_walker_avoids_single_tile_and_stops_at_wall():
    assert hold_directions(create_walker(".....", "@.#..", "....."), 2, "right")[0] > 4
    assert hold_directions(create_walker("..#..", "@.#..", "..#..", "....."), 2, "right")[1] == 1.5


def test_walking_into_a_host_stops_there():
    walker, golem = Walker(load_world(), None), load_world().hosts["pasture"]
    walker.move_to_host(golem)
    hold_directions(walker, 3, "up")
    assert walker.nearby_host is golem


def test_opposite_keys_cancel():
    walker = create_walker(".@.")
    assert hold_directions(walker, 1, "left", "right") == (1.5, 0.5)
    assert not walker.is_moving


def test_path_starts_without_backward_step():
    walker = create_walker("@....")
    x, _y = hold_directions(walker, 0.08, "right")
    walker.set_held_directions([])
    walker.waypoints = walker.find_path_to((4.5, 0.5))
    walker.advance(0.01)
    assert walker.position[0] > x


def test_unreachable_saved_position_falls_back_to_spawn():
    world = create_walker("@#.").world
    assert [Walker(world, (x, 0.5)).position for x in (1.5, 2.5, -1e300)] == [(0.5, 0.5)] * 3


def test_random_walk_never_overlaps_solid_tile():
    rng, world = Random(3), load_world()
    solid = {tile for tile, terrain in world.terrain.items() if terrain.solid}
    solid = solid.union(*(entity.blocked_tiles for entity in world.definition.objects))
    walker = Walker(world, None)
    for _ in range(200):
        walker.set_held_directions(rng.sample(sorted(DIRECTIONS), rng.randrange(3)))
        if not walker.held_directions:
            walker.waypoints = walker.find_path_to((rng.uniform(-5, 60), rng.uniform(-5, 50)))
        for _ in range(rng.randrange(60)):
            before, seconds = walker.position, rng.uniform(0, 0.1)
            walker.advance(seconds)
            x, y = walker.position
            assert dist(before, (x, y)) <= TILES_PER_SECOND * seconds + 1e-9
            footprint_tiles = {
                (floor(x + i), floor(y + j))
                for i, j in product((1e-9 - FOOTPRINT_RADIUS, FOOTPRINT_RADIUS - 1e-9), repeat=2)
            }
            assert footprint_tiles <= world.terrain.keys() - solid


def test_new_player_reaches_first_host_within_five_seconds():
    driver = HeadlessDriver()
    assert driver.updates["scene"]["goal"] == list(get_tile_centre(load_world().hosts["pasture"].tile))
    driver.press("walk", wait=False)
    assert driver.wait_until_idle() < 5
    assert driver.updates["scene"]["nearby_host"] == driver.updates["scene"]["goal"]
    driver.press("talk")
    assert driver.runner.place.id == "pasture"


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.id)
def test_first_tap_on_host_walks_and_second_enters_lesson(place):
    driver, host = HeadlessDriver(), load_world().hosts[place.id]
    assert "talk" not in driver.action_names
    head = host.tile[0] + 0.5, host.tile[1] - 0.5
    driver.tap(*head)
    assert driver.updates["scene"]["destination"] == list(host.front_position)
    assert driver.wait_until_idle() < 15
    assert driver.updates["scene"]["player"] == {"position": list(host.front_position), "facing": "up", "moving": False}
    driver.tap(*head)
    assert driver.runner.place.id == place.id


def test_every_host_on_the_map_can_be_faced_and_has_a_sign():
    world = load_world()
    assert all((host.tile[0], host.tile[1] + 1) in world.walkable_tiles for host in world.hosts.values())
    assert {
        entity.related_place for entity in world.definition.objects if entity.sign_direction == "here"
    } == world.hosts.keys() - {"command-block"}


def test_key_cancels_path_and_position_is_saved():
    driver = HeadlessDriver()
    driver.press("walk", wait=False)
    driver.tick(0.2, {"held_directions": ["right"]})
    driver.tick(0, {"held_directions": []})
    stopped = driver.updates["scene"]["player"]["position"]
    assert stopped[0] > get_tile_centre(load_world().definition.spawn)[0]
    driver.reload()
    assert driver.updates["scene"]["player"]["position"] == stopped


@pytest.mark.parametrize("place", [place for place in PLACES if place.reward], ids=lambda place: place.id)
def test_earned_reward_appears_in_world(place):
    driver = HeadlessDriver()
    assert place.reward.sprite not in get_entity_names(driver)
    driver.game.session.progress.finished.append(place.id)
    driver.tick(0, {"held_directions": []})
    assert place.reward.sprite in get_entity_names(driver)
    assert (place.reward.host_sprite or place.host.sprite) in get_entity_names(driver)


def test_conditional_object_must_have_zero_size():
    with pytest.raises(ValueError, match="size"):
        MapObject((1, 1), "totem", required_place="pasture")
